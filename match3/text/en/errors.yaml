# Which error gets which text is in match3/tutor/explain.py.
title: What this error means
tabs: >-
  Some lines here are indented with tabs and others with spaces. Delete the indentation and type it again with
  spaces, four for each level.
indent_missing: >-
  After a line that ends in `:`, Python expects at least one line that starts further in. Indent what belongs
  there by four more spaces; a comment alone does not count.
indent_extra: >-
  This line starts further in than Python expects. Line it up with the lines it belongs with: only a line
  ending in `:` opens a deeper level.
indent_uneven: >-
  This line does not line up with any of the blocks it could belong to. Count the spaces at its start and on
  the lines above: use four for each level.
curly_quote: >-
  `{sign}` is not a quote that Python knows; it probably came with pasted text. Delete it and type a straight
  `"` or `'`.
odd_character: >-
  This line holds a character that Python cannot use ({code}), perhaps an invisible one. Type the line again
  by hand instead of pasting it.
open_string: >-
  A text starts with a quote but never ends. Close it with the same kind of quote; a text with `'` inside
  needs `"` around it.
open_bracket: >-
  A `{sign}` is opened here and never closed. Count the brackets: each needs its partner.
extra_bracket: >-
  This `{sign}` has nothing to close. Delete it, or add the opening bracket that is missing.
wrong_bracket: >-
  A bracket opens with `{open}` but closes with `{close}`. One of them is the wrong kind, or a bracket is
  missing.
outside_function: >-
  `return` works only inside a function. Indent it so that it stands under its `def`, in the same code cell.
outside_loop: >-
  `{name}` works only inside a `for` or `while` loop. Check its indentation; to leave a function, use
  `return`.
else_if: >-
  Python writes "else if" as one word: `elif`.
else_condition: >-
  `else` takes no condition. Write just `else:`, or use `elif` with the condition.
and_or: >-
  Python uses words here: `and` for `&&`, `or` for `||`, and `not` for `!`.
backwards_sign: >-
  The two signs go the other way round: write `{sign}=`, not `={sign}`.
equals: >-
  You probably meant `==` here. One `=` gives a name a value; two ask whether values are equal.
colon: >-
  A colon is probably missing. A line that starts with `def`, `if`, `elif`, `else`, `for`, `while` or `class`
  ends in `:`.
comma: >-
  Two values stand side by side with nothing between them. A comma is probably missing, or else a sign such as
  `+` or a closing bracket.
lone_else: >-
  Python cannot find the `if` that this `else` belongs to. Line the two up exactly, and indent everything
  between them further in.
syntax: >-
  Python cannot read this line. Look near the `^` mark, and at the line before, for a missing or extra sign,
  bracket or word.
letter: >-
  `{name}` has a Turkish or accented letter in it; you probably meant `{likely}`. To Python, `ı`, `İ` and `i`
  are different letters, as are `ö` and `o`.
set_up: >-
  Python does not know `{name}` yet: the set-up cell has probably not been run since this notebook was opened
  or restarted. Run the first code cell, then the others down to here.
part: >-
  `{name}` is a part of the game, but the code cell that defines or fetches it has probably not been run yet.
  Run the cells from the top down to here; a part from an earlier step comes from a `step.parts(...)` line.
not_imported: >-
  Python does not know `{name}` yet; it is probably a module whose `import` line has not been run. Run the
  code cell with that line, or add the line.
name: >-
  Python does not know the name `{name}` here: nothing has given it a value yet. Check its spelling. Inside a
  function, use a parameter or set it on an earlier line; outside, run the code cell that sets it.
name_likely: >-
  Python does not know the name `{name}` here; did you mean `{likely}`? If not, run the code cell that gives
  it a value first.
attribute: >-
  What stands before the dot has nothing called `{name}`. Check the spelling, and print that value to see
  whether it is what you expect.
attribute_likely: >-
  What stands before the dot has nothing called `{name}`. Did you mean `{likely}`?
dots: >-
  A `...` is probably still in the code, and this line tried to use it as a value. The dots mark a gap: put
  your own code in their place.
unset: >-
  `{name}` is read before the function has given it a value. Set it earlier in the function, on every path
  that leads here, or pass it in as a parameter.
index: >-
  The code asks for a position that does not exist: counting starts at 0, so the last index is one less
  than the length.
  Print the index just before this line. Is it the variable you meant, and does it go one step too far?
empty: >-
  The code tries to pick an item from something that is empty. Check for the empty case first, for example
  with `if len(items) == 0:`.
unhashable: >-
  A `{kind}` can change, so it cannot go into a set. Write a cell as a tuple, `(row, col)`; to add many cells
  to a set, use `update`. The same holds for the keys of a dict.
tuple_index: >-
  A list takes one number in each pair of square brackets: `board[row][col]`, not `board[row, col]` or
  `board[cell]`. Take a cell apart first with `row, col = cell`.
float: >-
  A whole number is needed here, but this one has a decimal point. It probably comes from `/`, which gives
  `2.0` even for `4 / 2`; `//` gives a whole number.
tuple_change: >-
  A tuple cannot be changed once it is made. Make a new one, such as `(row + 1, col)`, or use a list.
none: >-
  A value here is `None`, which means "nothing". It probably comes from a function that ended without
  `return`, or from a line like `x = x.append(1)`: `append` changes the list and gives back `None`.
unpack_count: >-
  The names here expect {count} values, but a different number arrived. Print the value that is being taken
  apart and count what is in it.
unpack_single: >-
  The code tries to share one single value among several names. `row, col = cell` works only when `cell` is a
  pair, such as `(2, 3)`.
self: >-
  The `def` line of `{name}` is probably missing `self`. Python hands a method its own object first, so write
  `def {name}(self):`.
method_arguments: >-
  `{name}` got more values than its `def` line has names for. The object itself counts as one, so check that
  `self` comes first there, then count the rest.
many_arguments: >-
  `{name}` got more values than its `def` line has names for. Compare the call with that line; a cell in its
  own brackets, `(row, col)`, counts as one value.
few_arguments: >-
  `{name}` got too few values: none was left for `{first}`. Compare the call with its `def` line.
one_argument: >-
  `{name}` takes one item at a time. To add a pair, give it brackets of its own: `{name}((first, second))`.
call_list: >-
  Round brackets call a function, but this is a `{kind}`. To read an item use square brackets, as in
  `board[0]`; otherwise look for a missing comma, or a variable that took a function's name.
call_value: >-
  Round brackets call a function, but this value is of type `{kind}`. Perhaps a `*` is missing, the brackets
  are not needed, or a variable took a function's name, as in `max = 3`.
index_number: >-
  Square brackets follow a number here, and a number has no items. There may be one pair too many, or a number
  where you expected a list or a cell.
index_function: >-
  Square brackets follow a function here. Call it with round brackets, as in `len(board)`.
index_set: >-
  A set has no order, so it has no first or second item. Go through it with `for`, or make a list of it with
  `sorted`.
loop_number: >-
  A loop cannot go through a single number. `range` is probably missing: write `for row in range(rows):`.
not_collection: >-
  This needs something that holds items, such as a list, but it got a single number. Print the value to see
  what it is.
range_list: >-
  `range` needs a number, not a list. You probably want the list's length: `range(len(board))`.
text_and_number: >-
  `+` cannot join a text and a number. Make the number a text with `str(score)`, or the text a number with
  `int(text)`.
not_called: >-
  A function stands here in place of a value. To get its result, call it: round brackets after its name, with
  what it needs inside them.
mixed_kinds: >-
  `{sign}` does not work between these two kinds of value: `{left}` and `{right}`. Print both sides; one may
  be a whole list or cell where you meant one number from it.
set_append: >-
  This is a set, and a set grows with `add`. `append` is for lists.
list_add: >-
  This is a list, and a list grows with `append`. `add` is for sets.
dict_add: >-
  This is a dictionary, and `add` is for sets. `{{}}` makes an empty dictionary; an empty set is `set()`.
key: >-
  `{key}` is not in the dictionary or set. Check the spelling, or ask first with `in`.
zero: >-
  The code divides by zero. Look at the value after `/`, `//` or `%`, or the second one in `divmod`.
recursion: >-
  A function probably keeps calling itself, directly or through another one. Take that call out, or give the
  function a case in which it stops.
file: >-
  Python cannot find `{path}`. Check the name and the folder; if the file may not exist yet, catch that with
  `try` and `except FileNotFoundError`.
not_a_number: >-
  `int` needs a text that spells a whole number, such as `"120"`, but it got `{text}`.
array_truth: >-
  An array holds many answers, but `if`, `and`, `or` and `not` need just one. Combine arrays with `&` and `|`,
  each comparison in brackets, or get one answer with `.any()` or `.all()`.
array_shapes: >-
  The shapes of two arrays do not fit: `{a}` and `{b}`. Print the `.shape` of each; slices that you combine
  must be equally long.
interrupted: >-
  The code cell was stopped before it finished. If it seemed to run for ever, look for a `while` loop whose
  condition never becomes false.
