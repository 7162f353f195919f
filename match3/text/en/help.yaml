hint: "Hint {number} of {count} for `{name}`"
no_more: "Those were all the hints. Here they are together."
next_rungs: "Next, `step.puzzle()` gives you the answer's lines to put in order, and `step.solution()` explains the answer."
solution: "One way to write it, line by line"
after_solution: "Read it, then look away and write it in your own cell: that is how it sticks."
held: "The answer opens once you pass this step"
held_why: "Your teacher has set the workshop up this way. The hints and the scrambled lines are yours to use."
hint_button: Give me a hint
solution_button: Show the answer
without_buttons: "Help: step.hint(), step.puzzle(), step.solution()"
next_hint_button: Another hint
no_hint_button: No more hints
puzzle_button: Give me the lines, scrambled
hide_puzzle_button: Hide the lines
hide_solution_button: Hide the answer

# Scrambled lines
puzzle: "The lines of `{name}`, scrambled"
as_text: "The answer's lines, scrambled. Type them into your code cell in the right order, and indent them."
how: "Every line is needed. Drag a line up or down to place it, and sideways to indent it, or use its buttons."
how_keys: "Keyboard: up and down choose a line, Shift with up or down moves it, left and right indent it."
up: Move up
down: Move down
left: Indent less
right: Indent more
position: "{text}. Line {number} of {count}, indent {depth}."
try_button: Try this order
trying: Running it...
not_yet: Not yet
unreadable: "Python cannot read line {line} where it stands:"
right_so_far: "What is marked green can stay as it is. Which line comes next, and how far in?"
start_with: "Begin with the line that names the whole thing, `def` or `class`. It goes at the top, not indented."
solved: "That order works"
type_it: "Nothing is saved yet. Now type this into your own code cell, run it, and run the check: then it is yours."
