help_folder: a folder or zip file of hand-ins and learners' folders
help_out: the folder to write the page and the spreadsheet into
no_folder: "There is no such folder: {folder}"
written: "Learners: {learners}. Notes on files: {notes}. Open: {page}"
nobody: "No hand-in and no learner's folder was found in {folder}. The page lists what is there."
title: "Class report: {folder}"
counts: "Learners: {learners}. Notes on files: {notes}."
self_reported: "Progress is self-reported: it comes from files that learners can edit, and no code was run for this report."
section_stuck: Who is stuck where
section_mistakes: Commonest mistakes
section_code: Each learner's code
section_files: Notes on files
key_easy: passed, 1-2 checks
key_some: passed, 3-5 checks
key_hard: passed, 6 or more
key_stuck: "! stuck"
key_started: · started
legend_cells: "A number counts the checks; ! means not passed, and the latest check failed; · means started."
legend_help: "A letter is the furthest help taken: h hints, s scrambled lines, A the answer."
sign_hints: h
sign_puzzle: s
sign_solution: A
passed: passed
stuck: stuck
started: started
wrong: The code runs, but gives a wrong result.
crashed: The code stops with an error.
endless: The code does not come to an end.
nobody_stuck: Nobody is stuck.
no_mistakes: No known mistake has been recorded.
more_mistakes: "These are the first ten. The spreadsheet has all {count}."
made_by: "learners: {learners}, times: {times}"
last_attempt: Latest failed attempt
code_prints: Click a name to see the code. Only the ones you open are printed.
no_notes: Every file was read.
limits: "Limits: {most} MB a file; a zip file may unpack to {unpacked} MB and {entries} files, with zip files {depth} deep."
sheet_class: Class
sheet_steps: Steps
sheet_mistakes: Mistakes
sheet_code: Code
sheet_files: Files
learner: Learner
learners: Learners
learners_passed: Learners who passed
steps_passed: Steps passed
step: Step
state: State
attempts: Checks
hints: Hints
puzzle: Scrambled lines
solution: Answer read
updated: Last worked
source: File
trouble: Latest check
times: Times
mistake: The learner is told
ask: Ask the class
board: Board
call: Call
who: Who
part: Part
code: Code
cause: Note
older: "A duplicate or another copy of the same learner's work. It is joined with this one: {detail}"
dropped: "Read, except for entries that made no sense: {detail}"
no_work: A workshop folder with no saved work yet.
link: A link to somewhere else, which is not followed.
unreadable: It could not be opened. Check its permissions, and that no other program holds it.
zip_big: "This zip file unpacks to more than {unpacked} MB or {entries} files. Unpack the part you need."
zip_deep: "Zip files inside zip files are read only {depth} deep."
zip_locked: It has a password, or an unusual kind of compression. Unpack the zip file first.
other_name: "It has the same learner's id under quite another name, and is joined with their work. If these are two pupils, one took over the other's folder: {detail}"
