help_out: the folder for the PDFs; PDFs of the same names are replaced
help_variants: "how many groups get boards of their own, 1 to 8 (default: 1)"
help_paper: "the paper size (default: a4)"
help_seed: "another number, 0 to 999999, gives other boards (default: 0)"
written: "{count} PDFs are in {folder}. Print the sheets on both sides. The answers are in {teacher} only."
locked: "These files in {folder} could not be replaced: {files}. They are probably open in a PDF viewer, or read-only. Close them and run the command again; until then they may not match the others, which are written."
not_a_folder: "{path} is a file. After --out, name a folder; it is made if need be."
# File names: ASCII, without .pdf
file_booklet: booklet
file_reference: python_reference
file_cutouts: cut_out_gems
file_teacher: teachers_copy
course: Candy Crush-style Match 3
booklet: Workbook
contents: Contents
name: "Name:"
class: "Class:"
date: "Date:"
variant: "Group {label}"
seed: "seed {seed}"
words: New words
answer: Answer
should_be: should be
but_is: but is
bug_line: "Wrong line:"
bug_right: "It should read:"
scratch: Room to try things out
# For a task, or a function, that the step has no text for
task_read: Work it out by hand, and fill in the gaps.
task_bug: One line is wrong. Find it and put it right.
any_order: Number the lines; any order that works is right.
task_order: Number the lines in the order that works.
write: "Complete {names}, as your notebook describes."
blank_board: A blank board
blank_board_about: "Lay the cut-out gems here and play a step by hand before you write it. A cell is `(row, col)`: first the number on the left, then the number on top. For a smaller board, cover the rest with a sheet of paper."
cutouts: Gems to cut out
cutouts_about: Cut along the dashed lines. Print this page on a sheet of its own.
teacher: Teacher's copy
teacher_about: "This copy holds the answers; do not hand it out. They fit the sheets that have the same seed and group at the foot of the page. The paper tasks need no computer: set them as a warm-up, as homework, or while pupils wait for a machine. The timings are for the lesson at the computer."
minutes: "about {minutes} minutes"
min: "{minutes} min"
outcomes: Learning outcomes
timing: Timing
demonstrate: What to demonstrate
mistakes: Common mistakes
mistake_say: What the check tells the pupil
mistake_ask: A question to ask
model: A model answer. Any code that does the same is right too.
answers: Answers
same_for_all: (The same in every group.)
typed: "The user types:"
prints: It prints
# Problems
input: "Input: {typed}"
endless: never ends
nothing: nothing
do_trace: Work the code through by hand. What does each case give?
do_trace_table: "Work the code through by hand. For the first case, fill in the values at the end of each turn of the loop. Then write what each case gives."
do_bug: One line is wrong. Find it and put it right.
do_order: Number the lines in an order that works.
do_write: Write the code.
