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
