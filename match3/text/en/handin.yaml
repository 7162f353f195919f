name: "Your name:"
name_hint: first name and surname
hand_in_button: Make my hand-in
restore_button: Restore from a hand-in
certificate_button: Make my certificate
without_buttons: "Run this cell in JupyterLab to get the button: {button}"
no_name: Type your name first, then press the button again.
hand_in_ready: Your hand-in is ready.
holds: "It holds your name ({name}), your progress, your saved parts ({count}) and the notebooks that you have typed in ({notebooks}), as they were last saved. Keep it on your USB stick, and give it to your teacher."
where: "A copy is kept here: `{path}`"
whose: Is this work yours too?
whose_named: "There is work here under the name {owner} (saved parts: {count}). The name you are bringing is {name}."
whose_nameless: "There is already work here, without a name (saved parts: {count}). The name you are bringing is {name}."
whose_choices: "If it is yours, the two are joined. If it is someone else's, it stays theirs and you get notebooks of your own. Nothing is lost either way."
mine_button: Yes, it is mine
not_mine_button: No, it is someone else's
restore_ready: Your work is back.
restored: "Restored: {names}"
kept: "Kept as they are here, because they have changed since. The file's versions are in `my_game/earlier`: {names}"
same: "Already here: {names}"
scores: "Best scores restored: {count}"
dropped: "Some entries made no sense and were skipped: {entries}"
after_restore: "If a step's notebook is open, close it without saving and open it again. Run this page's first code cell to see your progress."
not_restored: This file cannot be restored. Nothing has changed.
stopped: That could not be finished.
disk: "Your folder could not be written ({cause}). Nothing is lost. Try again once that is put right."
foreign: It is not a hand-in. A hand-in's name starts with match3 and ends in .json.
empty: The file is empty.
damaged: The file is damaged or cut short.
damaged_at: "The file is damaged or cut short; it cannot be read beyond line {detail}."
no_format: The file is damaged; its format number is missing, or is not a whole number.
newer: It comes from a newer version of the workshop. Update the workshop to read it.
too_big: "It is larger than {most} MB, the limit for one file."
no_parts: A certificate lists the parts you have written. Pass one step, and come back for it.
certificate_ready: Your certificate is ready.
print: Open the downloaded file and print it.
certificate_title: Certificate
certificate_all: "passed all {count} steps of this Python workshop, and wrote these parts of a working game."
certificate_some: "passed {passed} of the {count} steps of this Python workshop, and wrote these parts of a working game."
certificate_studied: Studied the model answer on the way to passing this step.
certificate_teacher: Teacher
certificate_date: "{date:%Y-%m-%d}"
other_button: I am someone else
nameless: (no name yet)
name_taken: "{name} is already on this computer's list."
tell_apart: If that is you, choose it. If it is a namesake, add something that tells you apart, such as your class.
own_folder: "{name} has their own notebooks."
open_own: "Open your own notebooks: {path}"
no_copy: "No copy could be kept in your folder ({cause}), so keep the downloaded file safe."
joined: "You had worked on these in two places, so they now hold both versions: {names}"
notebooks: "Notebooks restored: {count}"
parts_too_big: "Your saved parts are larger than {most} MB together, which is too much for a hand-in. Look in `my_game` for a file that has grown."
no_step: This notebook is not one of the workshop's steps in its own place, so it is left as it is.
fresh: Here is a fresh notebook.
old_kept: "Your old one is kept among your files as `{name}`. What you have passed stays passed."
