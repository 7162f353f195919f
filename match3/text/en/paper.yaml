help_out: the folder for the PDFs; PDFs of the same names are replaced
help_variants: "how many groups get boards of their own, 1 to 8 (default: 1)"
help_paper: "the paper size (default: a4)"
help_seed: "another number, 0 to 999999, gives other boards (default: 0)"
written: "{count} PDFs are in {folder}. Print the sheets on both sides. The answers are in {teacher} only."
written_compact: "{count} PDFs are in {folder}. Each page is a sheet of its own. The answers are in {teacher} only."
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
model: A model answer to the notebook's task
answers: Answers
same_for_all: (The same in every group.)
typed: "The user types:"
prints: It prints
# Problems
input: "Input: {typed}"
endless: never ends
asks_again: asks again
nothing: nothing
do_trace: Work the code through by hand. What does it print or return in each case?
do_trace_table: "Work the code through by hand. For the first case, fill in the values at the end of each turn of the loop (the inner one, if there are two). Then write what it prints or returns in each case."
do_bug: One line of the code is wrong. Find it and put it right.
do_order: Number the lines in an order that works.
do_write: Write the code.
indented: "Only its indentation is wrong. Spaces before it: {spaces}"
other_orders: "These work too:"
help_compact: fit each step on one side, with its tasks alone
# Exams
help_quiz: a ten-minute quiz of two questions
help_exam_variants: "how many groups, 1 to 8 (default: 2)"
help_exam_seed: "another number, 0 to 999999, gives other questions (default: 0)"
exam_written: "Print {paper}. The answers are in {key} only. Anyone who has the workshop can make the same paper from the same --seed, so for a real exam choose a seed of your own."
too_few: "Too few questions for steps {steps}: they have {count}, and this paper needs {needed}. Each step has two. Choose more steps, or add --quiz."
too_alike: "The questions for steps {steps} could not be put on one paper without one giving another away. Choose more steps."
file_exam: exam
file_quiz: quiz
file_key: key
exam: Written exam
quiz: Quiz
key: Key
school_number: "School number:"
covers: "Steps {steps}"
groups: "groups: {count}"
time: "{minutes} minutes"
question: Question
points: Points
total: Total
earned: Earned
worth: "({points} points)"
kind: Kind
tests: The outcome that it tests
step: Step
outcome_table: What each question tests
asks_trace: trace
asks_bug: find the bug
asks_order: order
asks_write: write
key_about: "Do not hand this out. It fits the paper that has the same steps, number of groups and seed at its foot. Unless a question names a method, any mend or code that always gives the right results earns all its points, a mend of another line too. A slip that is carried on correctly costs points once."
credit_table: "The table: {each} for each row that was blank."
credit_case: "The result of case {number}."
credit_line: Names the wrong line.
credit_mend: Mends it.
credit_two_off: Moving at most two lines would make it work.
credit_one_off: Moving at most one would.
credit_in_order: It works as it is.
credit_whole: "Runs as written, and gives what is asked for: its `def` or `input` line, its indentation, and its `return` or `print` are right."
# Slides
slides_written: "{count} PDFs of slides are in {folder}. Show them full screen; each answer is on the slide after its question."
file_slides: slides
slide_idea: The idea
slide_predict: Predict
slide_predicted: What Python does
slide_why: Why?
slide_trace: Follow it by hand
slide_mistake: A common mistake
slide_exit: Before you leave
