# What the JupyterLab extension shows.
title: Match 3 workshop
loading: Getting the workshop ready…
busy: One moment…
cancel: Cancel
close: Close
not_now: Not now
try_again: Try again
step_number: "Step {number}"
python_failed: Python did not answer.
python_failed_help: Try again. If that does not help, see that the window you started the workshop from is still open, or ask your teacher.
saving_failed: An open notebook could not be saved.
saving_failed_help: So this was not done, and the notebook is still open with what you typed.
reading_failed: That file could not be read.
reading_failed_help: If it is on a USB stick, see that the stick is plugged in, and choose the file again.

# The bar
home: Home
files: My files
change_pupil: Change pupil
sign_out: Sign out

# The home page
picture: A board full of gems
welcome: Make your own game
welcome_help: Swap two gems, line up three, watch them burst. You write the rules in Python, one small step at a time. No experience needed.
hello: "Hello, {name}"
hello_nameless: Welcome back
not_you: Not you? Change pupil
fix_name: Fix the spelling of my name
add_name: Add my name
progress: "Steps passed: {passed} of {count}"
start: Start
go_on: Go on
finished: Get your certificate
finished_help: You have passed every step. The game is yours!
how_it_works: How it works
steps: All steps
basics: The basics
basics_help: Start here if you have never programmed. If you know variables, if, loops and def, go straight to step 1.
ideas: What you know
ideas_help: An idea is firm after three right answers, if none of its questions was last answered wrongly.
idea_firm: firm
idea_shaky: go over it
idea_met: started
review: Review with fresh questions
state_next: Up next
state_passed: passed
state_started: started
state_new: "about {minutes} min"
state_outdated: new edition
hand_in: Hand in my work
hand_in_help: One file, for your teacher or your USB stick
restore: Bring my work back
restore_help: From a hand-in file that you made earlier
certificate: My certificate
certificate_help: A page to print, with the parts you wrote

# Names
who: Who is working?
who_help: Click your name in the list below, and you go on with your own notebooks.
new_name: Not in the list? Type your name
add: Add me
restore_mine: I have a hand-in file from another computer
passed: "steps passed: {passed}"
name: Your name
name_optional: Your name (if you like)
name_hint: first name and surname
someone_else: I am someone else
name_rename: This is me, but my name is spelt wrong
name_rename_help: Only the name changes, and all the work here goes under the new name.
name_rename_button: Fix my name
name_add: Put your name on this work
name_add_help: All the work here will go under this name.
name_add_button: This is my work
name_hand_in: What is your name?
name_hand_in_help: It goes in the file, so that your teacher knows whose work this is.
name_hand_in_button: Make my hand-in
name_certificate: What is your name?
name_certificate_help: Type it as it should stand on your certificate.
name_certificate_button: Make my certificate

# In a notebook
other_owner: "This notebook belongs to: {name}"
other_owner_help: What you do in it counts as their work, not yours.
back_to_mine: Back to my own work
i_am: "I am {name}"
unsure: Waiting for Python…
asleep: This part is asleep.
asleep_help: Python no longer has it. Waking it runs the cells from the top down to here.
wake: Wake it
waking: Running the cells from the top…
wake_stopped: A cell on the way did not run to its end.
wake_stopped_help: It is the selected one. Mend it, then go back and wake that part again.
crashed: Python stopped, and is being started again.
crashed_help: What you typed is still here. Run the cells again from the top.
missing_setup: The first code cell, which sets this step up, is missing.
missing_starter: "The cell where you write `{name}` is missing."
missing_check: The cell that checks your code is missing.
bring_back: Bring it back
outdated: This step has a new edition.
outdated_help: Your exercise code moves over to it, and this notebook is kept beside it.
renew: Use the new edition
reset: Start this step over
reset_question: Start this step over?
reset_help: You get a fresh copy of this notebook. The one you have now is kept in My files, and the steps you have passed stay passed.
reset_yes: Start over

# On the site
python_loading: Python is starting. You can begin to read.
restarted: Python was restarted to stop that.
restarted_help: What you typed is still here. Run the cells again from the top.
download: Take a copy of your work
download_help: Your work is only in this browser, which may be cleared. Before you leave, download it with "Hand in my work".

# JupyterLab's own toolbar
run: Run
stop: Stop

# JupyterLab's own words, by their English, where its language pack lacks them or would puzzle a beginner.
jupyterlab: {}
own_game: Make the game mine
own_game_help: Its name, gems, sounds, rules and levels
export: Take my game home
export_help: One file that plays in a browser
