# Why code was stopped
steps: "The code went round far more times than this job needs, so it was stopped. Does something change on every turn that brings the loop nearer to its end?"
time: "The code was still working when its time ran out, so it was stopped. If there is a loop, does something change on every turn that brings it nearer to its end?"
memory: "The code asked for too much memory, so it was stopped before it could slow the computer down. Does a list or a text keep growing, or is a size far too big?"
sleep: "The code wanted to wait too long with `sleep`, so it was stopped. `sleep` counts in seconds. Is the number too big, or is it in a loop that never ends?"
number: "The code tried to make a number with more than a million digits, so it was stopped. Does a number keep growing, or is there a `**` where you meant `*`?"
files: "The code wrote so much to files that it was stopped before it could fill the disk. Is a `write` in a loop that never ends?"
widgets: "The code kept making new widgets, such as buttons and boards, so it was stopped. Are they made in a loop that never ends?"

# In a code cell
stopped: "The workshop stopped this code cell."
line: "It was on line {line}:"
line_in_function: "It was in `{function}`, on line {line}:"
removed: "To free the memory, these variables were removed: {names}"
lift: "If you really mean it, put this line at the top of the code cell and run it again:"
output_cut: "This code cell wrote or drew so much that the rest is not shown. The code itself goes on. To see everything, put this line at the top of the code cell:"

# Beside the box of input()
input_label: "Type an answer and press Enter: "
input_label_in_function: "{function} is waiting at input(). Type an answer and press Enter: "
input_in_function: "`{function}` has an `input()` on line {line}, and is waiting for you. Type in the box below and press Enter; until then no other code cell can run. To stop instead, press the square stop button above the notebook."
