# Instead of a replay
not_started: "There is nothing to watch yet. Write `{name}` in its code cell, run that cell with Shift+Enter, then run this one again."
not_a_function: "Give `step.watch` a function written in this notebook, with no brackets or quotes after its name: `step.watch({name})`"
needs_arguments: "To watch `{name}`, put a value for each of its parameters after its name: `{call}`"

# Around the replay
title: Watch it run
failing: This is the case that the last check found.
first: To the start
back: Back
play: Play
pause: Pause
forward: Next
last: To the end
slider: Position in the run
code: Code
variables: Variables
printed: Printed
keys: "The marked line has just run. The left and right arrow keys step too."
to_jump: Go to the negative index

# What a line did
line: "Line {line}:"
starts: "`{name}` starts."
read: "Read `{place}`: it holds {value}."
read_many: "Read {count} cells."
wrote: "Wrote to `{place}`: it now holds {value}."
wrote_many: "{count} cells changed."
jump: "`{asked}` is outside the board, but Python counts a negative index from the far end and uses `{real}`, without any error."
outside: "There is no `{asked}`."
holds: The condition is true.
fails: The condition is false.
now: "`{name}` is now `{value}`."
changed: "Changed: `{names}`."
loop_over: This loop has no turns left.
ends: "`{name}` ends without a `return`."
returned: "`{name}` gives back `{value}`."
raised: "An error: `{error}`."
key_read: read
key_wrote: written

# The end
done: "Finished. The result:"
done_without_result: "Finished, with no value returned (`None`)."
crashed: It stopped with an error
endless: It does not finish
cut: "The run was too long to show whole, so the replay holds only its beginning."
