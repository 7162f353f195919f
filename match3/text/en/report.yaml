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
# The class list
help_roster: "the class list: CSV, .xlsx or .xls"
help_counted: "the steps that count for the marks (default: those that half the class has begun)"
listed: "On the list: {count}. Nothing handed in: {absent}. Hand-ins that match nobody: {strangers}. Undecided: {doubts}."
whose: "Whose work is \"{name}\" ({place}; parts passed: {count})?"
not_listed: nobody on the list
choose: "Type a number, or Enter to decide later:"
absent: Handed nothing in
strangers: Hand-ins that match nobody on the list
doubts: "Undecided: run the command in a terminal, and it asks"
list_remarks: Passed over in the list
may_be: "{name} ({place}) may be: {who}"
in_doubt: A hand-in may be theirs, and is not counted until you say so.
handed_in_as: "Handed in as \"{name}\"."
nothing: Handed nothing in.
# Practice and marks
section_ideas: Ideas that the class is weak in
section_marks: Practice and suggested marks
ideas_about: "Shaky: their latest answer to one of its practice questions was wrong. Firm: three right answers or more, and none of that."
no_practice: No practice question has been answered yet.
idea: Idea
shaky: Shaky
firm: Firm
met: Have tried
marks_method: "Steps {steps} count: their main tasks weigh {tasks}, their practice {practice}. What was solved after reading its answer counts {aided}%. Challenges are a bonus. The spreadsheet lets you change all of this."
nothing_counts: "No step has been begun by half the class, so no mark is suggested. Name the steps with --steps."
marks_about: "The yellow cells here and on the sheet Weights are yours to change. Making the report again replaces this file, so save your changes under another name."
sheet_marks: Marks
sheet_weights: Weights
sheet_counts: Counts
sheet_ideas: Ideas
place: "No."
school_number: School number
mark: Mark
share_tasks: "Tasks %"
share_practice: "Practice %"
all_solved: Practice solved
own_mark: Your own mark
remark: Remark
change_yellow: Change the yellow cells, and the marks follow.
weight_tasks: Weight of the main tasks
weight_practice: Weight of the practice
weight_own: Weight of your own mark, where you have typed one
weight_aided: "Credit for what was solved after reading its answer, in %"
counted_in_all: Counted in all
notebook: Notebook
is_counted: "Counts (1 or 0)"
tasks: Main tasks
expected: Practice expected
task: Task passed
task_aided: "Task passed, answer read"
solved: Practice solved
solved_aided: "Practice solved, answer read"
