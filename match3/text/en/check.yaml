# Headings
passed: "Passed: {names}"
not_started: "Not started: `{name}`"
not_checked: "Not checked: `{name}`"
wrong: "Not yet: `{name}` gets a case wrong"
crashed: "Not yet: `{name}` stopped with an error"
endless: "Not yet: `{name}` does not finish"
borrowed: "That is the library's work"

# Around the verdict
right_on: "`{name}` was right on all {count} cases."
saved: "It is saved as `my_game/{name}.py`, and your game uses it from now on."
borrowed_why: "`{name}` gives the right results because it calls the library's own `{name}`. So it is not saved as yours. Write the steps yourself; a hint will get you going."
gaps: "There is still a `...` to replace on line: {lines}"
known_mistake: "This looks like a common slip. {say}"
known_pattern: "The wrong cases follow a pattern. {say}"
look_at_line: "Look at line {lines}:"
look_at_lines: "Look at lines {lines}:"
repair_works: "The check tried mending just this on a copy of your code, and every case came right."
stand_ins: "For {names}, the check used the library's version."
right_with_theirs: "With your saved {names} this case comes right, but the check uses the library's. `{name}` should work with any right version, so check that part again in its own step."
outside_value: "`{variable}` gets no value inside your function, so Python took the one that another code cell left behind: `{value}`. Is that what you meant?"
then: "{heading}. You will see why once the first is mended."
earlier_pass: "The `{name}` that passed earlier is still saved."
watch: "To see it run line by line on this case: `step.watch({name})`"

# The case
tried: "The check tried this:"
given: Given
expected: Expected
afterwards: "`{argument}` after the call"
got: What came back
missed: "Missed (blue dashes): {cells}"
extra: "Extra (red dots): {cells}"
printed: "Your code printed:"
line: "In `{function}`, line {line}:"
line_in_file: "In `{function}`, line {line} of `my_game/{part}.py`:"
asked_for_input: "`input()` waits for someone to type, but the game calls your function by itself. Everything it needs arrives in its parameters."
exited: "`exit()` tries to close Python altogether. To leave a function, use `return`."

# Problems
differs: "That is not what was expected."
left_differently: "The result is right, but `{argument}` is not left as it should be."
changed: "`{name}` should leave `{argument}` as it found it, but changed it."
no_return: "`{name}` gave back `None`, which is what happens when no `return` is reached. It should return {kind}. (`print` shows a value but does not give it back.)"
wrong_type: "`{name}` should return {kind}. It returned `{value}`."
returned_new: "`{name}` should change the `{argument}` it is given. It returned something instead and left `{argument}` as it was."
shared_rows: "Some rows are one and the same list, so a gem put in one would appear in the others. Each row needs a list of its own."
should_raise: "No right answer exists here, so `{name}` should raise `{error}`. It returned `{value}`."
remembers: "This case goes right when it is tried alone and wrong after other calls: `{name}` remembers something from one call to the next. A list or set that is made outside it, or as a default, is shared by all calls. Make it afresh inside; in a class, in `__init__`."
own_random: "The same seed gave two different results. Draw every random number from `rng`, not from the `random` module."
ignores_rng: "Two different seeds gave the very same result. Draw from the `rng` that is passed in, without making or seeding one yourself."
rows_not_lists: "Some rows are no longer lists. `zip`, for one, gives tuples, which cannot be changed; `list(row)` makes a list of one."
wrong_size: "The board should have {rows} row(s) of {cols} cell(s)."
holes: "Some cells are still empty."
bad_gem: "Every cell should hold a whole number from 0 to {last}."
has_match: "The board has a match on it."
one_gem: "Every new gem is the same. Draw a new one for each cell."
unused_gem: "Gem {gem} never turns up, even among this many. Every colour should have the same chance."
uneven: "One colour turns up far more often than the others. Every colour should have the same chance."
pattern: "Gems repeat their neighbours far more often than chance would have it. Draw a new one for each cell."

# What a function should return
kind_bool: "`True` or `False`"
kind_int: a whole number
kind_row: "a list of gems, like `[2, 2, 2]`"
kind_grid: "a list of rows, each a list of whole numbers, like `[[0, 1], [2, 3]]`"
kind_cell: "a cell: a tuple of two whole numbers, like `(2, 3)` (not `2.0`)"
kind_cell_or_none: "`None`, or a cell: a tuple of two whole numbers, like `(2, 3)` (not `2.0`)"
kind_cells: "a set of cells, like `{{(0, 1), (0, 2)}}`, or `set()` if there are none"
kind_moves: "a list of moves, like `[((0, 0), (0, 1))]`"
kind_move_or_none: "a move, like `((0, 0), (0, 1))`, or `None`"
kind_text_or_none: "text in quotes, or `None`"
kind_mask: "a numpy array of `True` and `False`"
kind_other: the kind of value that the task describes
other_name: "This step checks `{name}`, so `{other}` was tried in its place. The attempt is not recorded."
kind_number: a number
kind_str: a string
kind_list: a list
kind_tuple: a tuple
kind_set: a set
kind_dict: a dict

# Programs
typed: "The check ran your program and typed: {typed}"
your_program: Your program
program_line: "Line {line}:"
unreadable: "Python cannot read line {line}:"
asks_more: "The program asks too often. Answers that it should ask for on this case: {count}"
asks_less: "The program ends without asking for everything. Answers that it should ask for on this case: {count}"
prints_nothing: "On this case the program prints nothing. A value shows only if a `print` runs for it."
prints_more: "Every expected line is there, but the program prints other lines too. Take those out. If one is a question, put it inside the brackets of `input`."
prints_other_words: "The numbers are right, but the words or the lines differ. Print them as shown; only your questions may have words of your own."
prints_differently: "The program prints something else. Your questions may have words of your own, but the printed lines should match."
