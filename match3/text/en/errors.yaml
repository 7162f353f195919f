# Which error gets which texts is in match3/tutor/explain/. An explanation may be several of them in a row.
title: What this error means

# Syntax
mended: >-
  Python can read it like this: `{line}`
syntax: >-
  Python cannot read this line. Look near the `^` mark, and at the line before, for a missing or extra sign,
  bracket or word.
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
  `{sign}` is not a quote that Python knows. Delete it and type a straight `"` or `'`.
doubled_quote: >-
  Two single quotes side by side do not make a double quote. Type the one sign `"` at each end of the text.
apostrophe: >-
  The `'` inside the text ends it too early. Put `"` around a text that has `'` in it.
inner_quotes: >-
  The `"` inside the text ends it too early. Put `'` around a text that has `"` in it.
mixed_quotes: >-
  The text opens with one kind of quote and closes with the other. Use the same kind at both ends.
backslash_quote: >-
  A `\` just before a quote keeps that quote from ending the text. For a real backslash, write `\\`.
backslash: >-
  In a text, `\` starts a special code, such as `\n` for a new line. For a real backslash write `\\`; in a
  file's path you can use `/` instead.
open_string: >-
  A quote on this line has no partner. A text needs the same kind of quote at its start and its end, on the
  same line.
open_triple: >-
  A text opens with three quotes and never ends. Close it with the same three quotes, or delete the extra
  ones.
no_quotes: >-
  These words have no quotes around them, so Python reads them as code. If they are a text, put quotes at both
  ends.
f_string: >-
  In an f-string, each `{{` needs its `}}`, with one name or calculation between them: `f"Score: {{score}}"`.
  A quote inside the braces should be of the other kind.
f_space: >-
  The `f` of an f-string must touch the quote. Delete the space between them.
invisible_character: >-
  This line holds an invisible character that Python cannot use. Delete the line and type it again by hand.
odd_character: >-
  Python cannot use `{sign}` outside a text. Delete it, or put it inside quotes.
comment_sign: >-
  In Python a comment starts with `#`.
prose: >-
  This line is words, not code. If it is a note, start it with `#`; to show it, write `print("…")` with the
  words inside the quotes.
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
bare_elif: >-
  `elif` needs a condition. For "in every other case", write `else`.
no_condition: >-
  `{name}` needs a condition before the colon, as in `{name} score > 0:`.
lone_else: >-
  Python cannot find the `if` that this `{name}` belongs to. Line the two up exactly, and indent everything
  between them further in. An `if` has at most one `else`, and that comes last.
lone_except: >-
  Python cannot find the `try` that this `{name}` belongs to. Line the two up exactly, and indent everything
  between them.
try_alone: >-
  A `try` block needs an `except` block straight after it, lined up with the `try`. Add one that says what to
  do after an error.
else_missing: >-
  An `if` in the middle of a line needs an `else` too: `a if condition else b`. Otherwise give the `if` a line
  of its own.
other_word: >-
  Python writes `{meant}` here, not `{typed}`.
extra_word: >-
  Python does not use the word `{name}` here. Delete it.
declaration: >-
  A variable needs no `{name}` before it in Python: write just its name, `=` and the value.
split_sign: >-
  `{first}{second}` is one sign. Delete the space in its middle.
backwards_sign: >-
  The two signs go the other way round: write `{sign}=`, not `={sign}`.
increment: >-
  Python has no `{sign}{sign}`. To change a number by one, write `{sign}= 1`.
equals: >-
  You probably meant `==` here. One `=` gives a name a value; two ask whether values are equal.
half_comparison: >-
  Each side of `and` or `or` must be a whole comparison. Write the name again on the second side.
colon: >-
  A colon is missing. A line that opens a block, such as `def`, `if`, `else`, `for` or `while`, ends in `:`.
block_end: >-
  A line that opens a block ends in `:`, not `{typed}`. The indented lines under it are the block.
extra_colon: >-
  There is a colon too many. One belongs only at the end of a line that opens a block, such as `if`, `for` or
  `def`.
extra_sign: >-
  Nothing follows one `{sign}` here. Delete it, or write what belongs after it.
print_brackets: >-
  `{name}` is a function: put what it should show in round brackets.
call_brackets: >-
  `{name}` is a function: put what you give it in round brackets.
def_brackets: >-
  A `def` line needs round brackets after the function's name, even when there is nothing in them.
def_missing: >-
  A line that defines a function starts with `def`.
def_values: >-
  The brackets of a `def` line hold names, not values: `def greet(name):`. You give the values when you call
  the function.
default_order: >-
  In a `def` line, parameters with a default value come last. Move those with `=` to the end.
keyword_order: >-
  A value without a name comes after one with a name, such as `end=""`. Move the named ones to the end of the
  call.
twice: >-
  `{name}` is given twice in the same brackets, by its name or by its place. Keep just one.
global_late: >-
  `{name}` is used before its `global` line. Move `global {name}` to the top of the function; outside a
  function you do not need it.
global_parameter: >-
  `{name}` cannot be both a parameter and `global`. Delete one of the two.
reserved: >-
  `{name}` is one of Python's reserved words, so it cannot be a name. Choose another name.
name_space: >-
  A name cannot have a space in it. Join its words with `_`; if they are separate names, put a comma between
  them.
name_hyphen: >-
  A name cannot have `-` in it: Python reads that as minus. Use `_`.
name_digit: >-
  A name cannot start with a digit. Start it with a letter.
name_sign: >-
  A name cannot have `{sign}` in it. Use only letters, digits and `_`.
name_quoted: >-
  Quotes make a text, and a text cannot be given a value. Write the variable's name without quotes.
no_space: >-
  A space is missing: Python reads `{name}` as one word.
assign_backwards: >-
  The two sides of `=` are the wrong way round: the name goes on the left, its value on the right. To compare
  them, write `==`.
assign_round: >-
  Round brackets make a call, and a call cannot be given a value. To change an item of a list or dictionary,
  use square brackets.
assign_target: >-
  What stands left of a `=` here cannot be given a value. Put just a name there, and give each assignment its
  own line. To compare, write `==`.
equals_missing: >-
  Nothing stands between the name and the value. To give the name that value, put `=` there.
two_statements: >-
  Two instructions share this line. Give each a line of its own.
no_value: >-
  A value is missing after `{sign}`. Write it on the same line, or delete the `{sign}`.
comma: >-
  Two values stand side by side with nothing between them. Separate them with a comma, or join them with a
  sign such as `+`.
side_by_side: >-
  Nothing stands between `{first}` and `{second}`. Put a sign or a comma there; if they are one name, join
  them with `_`.
no_operator: >-
  Two values stand side by side with nothing between them. Put the sign you meant there, such as `+`, `=` or
  `==`.
no_value_before: >-
  A value is missing before `{sign}`. This sign needs one on each side.
separator: >-
  Inside brackets, values are separated by `,` and not by `;`.
dict_colon: >-
  Each entry of a dictionary is a key, a colon and a value: `{{"name": "Ada", "age": 14}}`.
dot_index: >-
  An item's position goes in square brackets, not after a dot.
for_in: >-
  A `for` line has a name, then `in`, then what to go through: `for row in range(8):`.
for_range: >-
  Python counts with `range`, which stops just before its second number.
import_order: >-
  The module comes first: `from`, the module, `import`, then the name.
import_plain: >-
  `import` takes a bare name, without quotes or brackets: `import random`, or `from random import randint`.
with_as: >-
  In a `with` line, `as` comes before the name.
unknown_block: >-
  Python has no `{name}` block. Repeat with `for i in range(5):` or `while`; choose with `if` and `elif`.
def_name: >-
  The function has no name. Write one after `def`, as in `def greet():`.
comprehension: >-
  What goes into the list comes before `for`: `[gem for gem in row]`.
empty_index: >-
  The square brackets after this name are empty. Put an index in them, such as `[0]`; to add an item, use
  `append`.
two_signs: >-
  `{first}` and `{second}` stand side by side. Delete one, or put a value between them.
one_of: >-
  `==` compares with one value. To ask whether it is one of several, use `in`.
dict_braces: >-
  Keys and values make a dictionary, and a dictionary needs curly brackets.
comma_in_number: >-
  Python writes a decimal number with a dot, not a comma.
leading_zero: >-
  A whole number cannot start with 0. Leave the zero out; if it matters, as in a phone number, make it a text
  with quotes.
thousands: >-
  In Python the dot is the decimal point. Write a large number without dots.
percent: >-
  In Python `%` gives the remainder of a division; it does not mean per cent. Divide by 100 instead.
unit: >-
  A number is written without its unit. Delete `{name}`, or put both in quotes to make a text.
times: >-
  To multiply, Python always needs `*`: write `2 * x` and `2 * (a + b)`.

# Spelling
letter: >-
  `{name}` and `{likely}` differ in a Turkish or accented letter; you probably meant `{likely}`. To Python,
  `ı`, `İ` and `i` are different letters, as are `ö` and `o`.
capitals: >-
  To Python, capital and small letters are different. It knows `{likely}`, but not `{name}`.
misspelt: >-
  `{name}` looks like a slip for `{likely}`. Correct the spelling.

# Values
is_value: >-
  `{code}` is {kind}, `{value}`.
is_kind: >-
  `{code}` is {kind}.
is_none: >-
  `{code}` is `None`, which means "nothing".
kind_int: a whole number
kind_float: a decimal number
kind_str: a text
kind_bool: a truth value
kind_list: a list
kind_tuple: a tuple
kind_dict: a dictionary
kind_set: a set
kind_function: a function
kind_module: a module
kind_type: a class
kind_ndarray: an array
kind_other: an object of type `{name}`

# Names
set_up: >-
  Python does not know `{name}` yet: the set-up cell has probably not been run since this notebook was opened
  or restarted. Run the first code cell, then the others down to here.
part: >-
  `{name}` is a part of the game, but the code cell that defines or fetches it has probably not been run yet.
  Run the cells from the top down to here; a part from an earlier step comes from a `step.parts(...)` line.
name: >-
  Python does not know the name `{name}` here: nothing has given it a value yet. Check its spelling, and set
  it on an earlier line or run the code cell that sets it.
name_likely: >-
  Python does not know the name `{name}` here; did you mean `{likely}`? If not, run the code cell that gives
  it a value first.
name_or_text: >-
  Nothing has given the name `{name}` a value yet. If you meant the word itself, put it in quotes: `"{name}"`.
  If it is a variable, set it first, or run the code cell that sets it.
unknown_function: >-
  Python knows no function or class called `{name}` yet. Check the spelling, and run the code that defines or
  imports it before you call it.
set_later: >-
  `{name}` is used here, but it is defined only further down. Python runs from top to bottom: move the
  definition above this line.
set_skipped: >-
  A line further up sets `{name}`, but it has no value now. If that line is inside an `if` or a loop that was
  skipped, give `{name}` a starting value before it.
start_value: >-
  This line needs the old value of `{name}`, and there is none yet. Give it a starting value first, such as
  `{name} = 0`.
compares_only: >-
  `==` only compares, and `{name}` has no value yet. To give it one, write a single `=`.
only_inside: >-
  `{name}` has no value here. The `{name}` in `{function}` exists only inside that function. Hand a value out
  with `return`, or in as a parameter, or set it here.
unset: >-
  `{name}` is read before the function has given it a value. Set it earlier in the function, on every path
  that leads here, or pass it in as a parameter.
unset_global: >-
  The function assigns to `{name}`, so it has a `{name}` of its own, apart from the one outside, and that has
  no value yet. Pass the value in as a parameter and `return` the new one, or start the function with `global
  {name}`.
self_dot: >-
  `{name}` belongs to the object. Inside a method, write `self.{name}`.
self_unknown: >-
  `self` exists only inside a method whose `def` line has `self` as its first parameter. Add it there; outside
  the class, use the object's own name.
method_alone: >-
  `{name}` is a method of a class. Call it on an object: the object's name, a dot, then `{name}(…)`.
took_builtin: >-
  This variable hides Python's own `{name}`. Run `del {name}` once to get that back. Then change the line that
  gave `{name}` a value: call the function without `=`, or give your variable another name.
took_local: >-
  Inside this function, your variable `{name}` hides the `{name}` that this line needs. Give the variable
  another name.
took_function: >-
  This value has taken the name of the function `{name}`. Give the variable another name, then run the code
  cell that defines or fetches the function again.
took_set_up: >-
  The workshop needs the name `{name}`, and your code has given it another value. Give your variable another
  name, then run the set-up cell at the top again.
took_module: >-
  So the name `{name}` does not stand for the module here. If you used it for something of your own, rename
  that. Then run `{line}` to get the module.

# Modules
not_imported: >-
  `{name}` is a module that has not been imported yet. Run `{line}` first.
imported_as: >-
  You imported `{name}` under the name `{alias}`. Write `{alias}` here.
in_module: >-
  `{name}` is inside the module `{module}`. Run `from {module} import {name}` first, or `import {module}` and
  write `{module}.{name}`.
not_in_module: >-
  The module `{module}` has nothing called `{name}`. `dir({module})` lists what it has.
no_module: >-
  Python cannot find a module called `{name}`. Check the spelling. A file of your own must be in the
  notebook's folder; a package has to be installed first.
module_alias: >-
  `{name}` is only a short name for a module. Write `{line}`.
import_py: >-
  Leave out the `.py` when you import: `import {name}`.
own_file_hides: >-
  Python loaded the file `{name}.py` in this folder in place of the real `{name}`. Rename that file, then
  restart the kernel.
own_file_hidden: >-
  The file `{name}.py` in this folder has the same name as a library, and Python is using the library. Rename
  the file, and import it by its new name.

# After a dot
attribute: >-
  What stands before the dot has nothing called `{name}`. Check the spelling, and print that value to see
  whether it is what you expect.
attribute_likely: >-
  What stands before the dot has nothing called `{name}`. Did you mean `{likely}`?
other_method: >-
  `.{name}` does not work on this value. Write `{right}`.
method_of: >-
  `.{name}` works on {kind}, not on this kind of value. Check what stands before the dot, or convert it first.
dict_add: >-
  A dictionary has no `add`: it grows with `name[key] = value`. If you wanted a set, start with `set()`,
  because `{{}}` makes an empty dictionary.
attribute_own: >-
  `{owner}` has nothing called `{name}`. Set `self.{name}` in `__init__`; if it is a method, indent its `def`
  inside the class. After changing a class, make the object again.
attribute_late: >-
  This object has no `{name}` yet. It gets one only when the line that sets it in `{function}` runs. Give
  `self.{name}` a value at the start of `__init__`, and make the object again.
attribute_not_stored: >-
  In `{function}`, `{name}` is a plain variable, which is gone when the method ends. To keep it in the object,
  write `self.{name} = …` there.
attribute_private: >-
  A name that starts with two underscores, like `{name}`, can be reached only inside its class. Read it
  through a method, or drop the underscores.
method_nested: >-
  The `def` of `{name}` is indented inside `{function}`, so it is not a method. Line the two `def` lines up.
no_super: >-
  This class has its own `__init__`, which does not run its parent's. If the parent sets this value, call
  `super().__init__(…)` there.
class_not_object: >-
  This is the class `{name}` itself, not an object made from it. Make an object first, with round brackets:
  `{name}(…)`.
init: >-
  The class has `{name}`, but Python looks for `__init__`, with two underscores on each side. Correct it, and
  make the object again.
no_init: >-
  The class `{name}` has no `__init__` to take these values. Write `def __init__(self, …):` indented inside
  it, or leave the brackets empty.
init_returns: >-
  `__init__` must not return a value. Delete its `return`, and keep the value in `self`.
str_returns: >-
  `__str__` and `__repr__` must give back a text with `return`. Printing it is not enough; make a number a
  text with `str`.

# Signs and kinds of value
dots: >-
  A `...` is probably still in the code, and this line tried to use it as a value. The dots mark a gap: put
  your own code in their place.
none: >-
  A value here is `None`. Look at where it comes from: a function gives `None` when it ends without `return`,
  and so do `append` and `sort`.
none_no_return: >-
  It comes from `{name}`, which has no `return` with a value. Add one: `print` only shows a result, and does
  not hand it back.
none_sometimes: >-
  It comes from `{name}`, which gave back no value this time. See that every path through it ends in a
  `return` with a value, or check for `None` first.
none_in_place: >-
  It comes from `{name}`, which changes the thing itself and gives back `None`. Call it on a line of its own,
  without `=`.
none_print: >-
  It comes from `print`, which only shows things and gives back `None`. Do the work inside its brackets, or
  keep the value in a variable before you print it.
none_get: >-
  It comes from `get`, which gives `None` for a key that is missing. Check the key, or give a fallback:
  `get(key, 0)`.
from_input: >-
  `input()` always gives a text, even when digits are typed. Make it a number first: `int(input(…))`, or
  `float(input(…))` for decimals.
decimal_comma: >-
  The comma made it two numbers. If you meant a decimal number, write it with a dot: `{right}`.
text_and_number: >-
  `+` cannot join a text and a number. Make the number a text with `str(score)`, or the text a number with
  `int(text)`.
text_and_value: >-
  `+` joins a text only to another text. Make the other value a text with `str(…)`, or separate the two with a
  comma in `print`.
text_in_sum: >-
  A text is used here as if it were a number. Even `"5"` is a text: make it a number with `int(…)` or
  `float(…)`.
text_minus: >-
  `-` does not work on texts. To take a piece out of a text, use `.replace(piece, "")`.
list_plus: >-
  `+` joins a list only to another list. To add an item, use `append`; to calculate with an item, pick it
  first with `[…]` or a loop.
whole_for_item: >-
  A whole list or tuple stands where one number is needed. Pick an item with `[…]` or a loop, or count the
  items with `len(…)`.
mixed_kinds: >-
  `{sign}` does not work between these two kinds of value: `{left}` and `{right}`. Pick out the part you need,
  or convert one side.
mixed_items: >-
  This call has to add or compare values, and it met a text together with another kind of value. Make them all
  the same kind, for example with `int(…)`.
kinds_inside: >-
  This call has to calculate with values or compare them, and their kinds do not allow it. Give it plain
  numbers, or pick the numbers out first.
wrong_kind: >-
  This sign does not work on a value of this kind. Pick out the number you need, or convert the value first.
power: >-
  In Python `^` is not "to the power of". Write `**`, as in `x ** 2`.
percent_format: >-
  There are more values after `%` than places for them in the text. Give each value a `%s`, or use an
  f-string.
not_called: >-
  A function stands here in place of a value. To get its result, call it: round brackets after its name, with
  what it needs inside them.
float: >-
  A whole number is needed here, but this one has a decimal point. Make it whole with `int(…)` or `round(…)`;
  to divide, use `//`.
float_division: >-
  A whole number is needed here, but `/` always gives a decimal one: even `8 / 2` is `4.0`. Divide with `//`
  instead.
whole_number: >-
  A whole number is needed here. Make a text of digits a number with `int(…)`; for the length of something,
  use `len(…)`.
zero: >-
  The code divides by zero. Look at the value after `/`, `//` or `%`, or the second one in `divmod`.
zero_value: >-
  `{code}` is 0 here, and nothing can be divided by zero. Check first with `if {code} != 0:`, or find out why
  it is 0.
zero_length: >-
  `{code}` is empty, so this divides by zero. Fill it first, or check with `if len({code}) > 0:`.
too_large: >-
  A number or a list has grown too large for Python. Look for a huge power, or a loop that keeps growing it.
math_domain: >-
  This function has no answer for this number: `sqrt` takes no negative number, and `log` only numbers above
  0. Check the number with an `if` first.

# Square brackets and loops
index: >-
  The code asks for a position that does not exist: counting starts at 0, so the last index is one less than
  the length. Print the index and the length just before this line.
last_index: >-
  The length of `{code}` is {count}, so its indexes go from 0 to {last}.
no_index: >-
  `{code}` is empty, so it has no index at all, not even 0.
index_keep: >-
  Keep the index within those limits: counting starts at 0, so the last one is the length minus 1.
index_grow: >-
  `[…] =` can only replace an item that is there already. Check the index, or add a new item with
  `{code}.append(…)`.
empty: >-
  The code tries to pick an item from something that is empty. Find out why it is empty there. If it is allowed
  to be, check for that first, for example with `if len(items) == 0:`.
already_item: >-
  `for {name} in {whole}` gives you the items themselves, not their positions. Use `{name}` directly; for
  positions, write `for {name} in range(len({whole}))`.
tuple_index: >-
  Each pair of square brackets takes one number: `board[row][col]`, not `board[row, col]`. If you have a pair,
  split it first with `row, col = cell`; for a stretch of items, use a colon: `[1:3]`.
text_index: >-
  Its items are reached by a whole number, such as `[0]`, not by a text. Only a dictionary takes texts as
  keys. A text of digits becomes a number with `int(…)`.
slice_colon: >-
  A part of a text is taken with a colon, not a comma: `word[0:3]`.
index_literal: >-
  Square brackets come straight after another value here, so Python reads them as an index. If these are two
  items, put a comma between them.
index_number: >-
  Square brackets follow a number here, and a number has no items. There may be one pair too many, or a number
  where you expected a list. To get at its digits, use `str(…)`.
index_function: >-
  Square brackets follow a function here. Call it with round brackets, as in `len(board)`.
index_set: >-
  A set has no order, so it has no first or second item. Go through it with `for`, or make a list of it with
  `sorted`.
index_view: >-
  This value can be gone through with `for`, but it has no indexes. Make a list of it first with `list(…)`.
index_other: >-
  Square brackets do not work on this value. What belongs to an object is reached with a dot, as in
  `player.name`.
text_change: >-
  A text cannot be changed in place. Make a new one, with `replace` or from slices: `"A" + word[1:]`.
tuple_change: >-
  A tuple cannot be changed once it is made. Make a new one, or use a list, with square brackets.
unhashable: >-
  A `{kind}` can change, so it cannot be an item of a set or a key of a dictionary. Use a tuple, such as
  `(row, col)`; to add many items to a set, use `update`.
key: >-
  `{key}` is not in the dictionary or set. Check the spelling, or ask first with `in`.
no_key: >-
  `{code}` has no key `{key}`; it holds `{value}`.
key_likely: >-
  A key must match letter for letter. Did you mean `{likely}`?
key_kind: >-
  `{key}` and `{likely}` are different keys: one is a text, the other a number. Convert with `int(…)` or
  `str(…)`.
key_start: >-
  This line needs an old value for that key. Give it a starting value first, or read it with
  `{code}.get({key}, 0)`.
key_ask: >-
  A dictionary is read by its keys, which stand left of the colons. Add the key first, ask with `in`, or use
  `get`.
not_in_list: >-
  What you are looking for is not in there. Ask first with `in`. `remove` and `index` take the item itself; to
  remove by position, use `pop`.
changed_in_loop: >-
  The loop adds to or removes from the dictionary or set that it is going through. Go through a copy: `for key
  in list(…):`.
loop_number: >-
  A loop cannot go through a single number. To repeat that many times, write `range({code})`.
not_collection: >-
  This needs something that holds items, such as a list or a text, but it got {kind}. Give it the list itself,
  or put the values in square brackets.
len_number: >-
  A number has no length. Give `len` a list or a text; to count digits, write `len(str(…))`.
range_list: >-
  `range` needs a number, not a list. You probably want the list's length: `range(len(board))`.
range_step: >-
  The third number is the step, and it cannot be 0. Leave it out, or use 1 or -1.
unpack_count: >-
  The names here expect {count} values, but a different number arrived. Use as many names as there are values;
  for a dictionary's pairs, go through `.items()`.
unpack_single: >-
  The code tries to share one single value among several names. Give one value for each name, as in `row, col
  = 2, 3`; in a loop, `enumerate` gives an index with each item.

# Calls
self: >-
  The `def` line of `{name}` does not start with `self`. Python hands a method its own object first, so write
  `self` as the first parameter.
many_arguments: >-
  `{name}` got more values than its `def` line has names for: it takes {most} and got {given}. Take the extra
  ones out of the call, or add parameters.
few_arguments: >-
  `{name}` got too few values: none was left for `{missing}`. Add what is missing inside the brackets of the
  call.
argument_count: >-
  `{name}` cannot work with this number of values: it got {count}. Check the commas and brackets of the call,
  and add or remove values.
no_parameter: >-
  `{function}` has no parameter called `{name}`. Use a name that it has, or give the value without `{name}=`.
one_argument: >-
  `{name}` takes one item at a time. Call it once for each; to add a pair as one item, give it brackets of its
  own: `{name}((first, second))`.
one_text: >-
  Unlike `print`, `{name}` takes just one text. Join the pieces with `+` or in an f-string, not with commas.
needs_list: >-
  `{name}` takes one list, not separate values. Put them in square brackets: `{name}([1, 2, 3])`.
needs_text: >-
  A text is needed here, and another kind of value was given. Make it a text with `str(…)`.
one_character: >-
  `ord` takes exactly one character. Pick one with `[0]`, or go through the text with `for`.
join: >-
  `join` joins only texts, and one of the items is not a text. Convert them first: `" ".join(str(item) for
  item in items)`.
call_list: >-
  Round brackets call a function. To read an item, use square brackets: `{right}`.
method_assigned: >-
  `{name}` cannot be given a value with `=`. If it is a method, call it with round brackets: `.{name}(…)`.
raise_text: >-
  `raise` needs an error, not a plain value. Write, for example, `raise ValueError("…")`.
call_value: >-
  Round brackets call a function, but what stands before them is {kind}. Take the brackets away, or check the
  name before them.
call_needless: >-
  `{code}` is a value, not a function. Write it without the round brackets.
call_literal: >-
  Round brackets come straight after a value here, so Python tries to call it. Put a comma or a sign such as
  `+` between them.
call_module: >-
  `{name}` is a module, and cannot be called. Call a function inside it: `{name}`, a dot, then the function's
  name.
call_argument: >-
  This call expects a function, but it got {kind}. Give just the function's name, with no brackets after it.
recursion: >-
  A function probably keeps calling itself, directly or through another one. Take that call out, or give the
  function a case in which it stops.
interrupted: >-
  The code cell was stopped before it finished. If it seemed to run for ever, look for a `while` loop whose
  condition never becomes false.

# Texts into numbers, and back
not_a_number: >-
  `{name}` needs a text that spells just a number, such as `"120"`, but it got `{text}`. Give it digits; if
  the text is typed in, catch this with `try` and `except ValueError`.
typed_comma: >-
  `{text}` has a comma in it, and Python writes decimals with a dot: `{right}`. Type it that way and read it
  with `float`, or use `float(text.replace(",", "."))`.
typed_decimal: >-
  `{text}` has a decimal point, and `int` reads only whole numbers. Use `float(…)`.
typed_nothing: >-
  `{name}` got an empty text, so there is no number to read. If it is typed in, type a number before pressing
  Enter; otherwise skip empty texts with an `if`.
typed_several: >-
  `{text}` holds several numbers, and `{name}` reads one at a time. Separate them with `split`, and convert
  each.
typed_several_names: >-
  `input()` gives one single text. To share it among several names, split it: `input().split()`.
quoted_name: >-
  With quotes, `"{name}"` is just a word. To use the variable `{name}`, leave the quotes out.
convert_whole: >-
  `{name}` converts one value, not a whole list or tuple. Convert the items one by one: `[{name}(item) for
  item in items]`.
format_kind: >-
  The format `{code}` does not fit this kind of value: `f` needs a number, and `d` a whole number. Convert it
  first with `float(…)` or `int(…)`.
format_spec: >-
  Python cannot read the format after the colon. For two decimals, write `{{price:.2f}}`.
format_values: >-
  The text has more places to fill than it was given values. Give one value for each place.
random_range: >-
  There is no number between these limits to choose. Put the smaller one first, as in `randint(1, 6)`;
  `randrange` needs a limit above its start.
sample: >-
  `sample` never picks an item twice, so it takes a number from 0 up to the length. If an item may come up again,
  pick each one with `choice` instead.

# Files
file: >-
  Python cannot find `{path}`. Check the name and the folder; if the file may not exist yet, catch that with
  `try` and `except FileNotFoundError`.
file_likely: >-
  Python cannot find `{path}`, but that folder has `{likely}`. If that is the one, write its name exactly.
no_folder: >-
  There is no folder `{path}`. Check its name, or make the folder first.
file_closed: >-
  The file is closed already. Use it inside the `with` block, indented, or before `close()`.
file_not_writable: >-
  The file was opened only for reading. To write, open it with `"w"`, which empties it first, or with `"a"`,
  which adds to its end.
file_not_readable: >-
  The file was opened only for writing. To read it, close it and open it again with `"r"`.
file_mode: >-
  The second value of `open` says how to open the file: `"r"` to read, `"w"` to write or `"a"` to add. Use one
  of these.
file_exists: >-
  A file or folder of this name is there already. Choose another name, or use the one that exists.
file_refused: >-
  The computer refused to open this path. Check that it names a file and not a folder, that no other program
  has it open, and that you are allowed to use it.
encoding: >-
  The encoding in use does not fit some of the letters. Name it in `open`: `encoding="utf-8"`, or
  `encoding="cp1254"` for an older Turkish file.
json: >-
  This text is not valid JSON. See that it is not empty, that its quotes are `"`, and that no comma follows
  the last item.

# Arrays
array_truth: >-
  An array holds many answers, but `if`, `and`, `or` and `not` need just one. Combine arrays with `&` and `|`,
  each comparison in brackets, or get one answer with `.any()` or `.all()`.
array_shapes: >-
  The shapes of two arrays do not fit: `{a}` and `{b}`. Print the `.shape` of each; slices that you combine
  must be equally long.
array_index: >-
  Axis {axis} of the array has size {size}, so there is no index {index}. Counting starts at 0: the last index
  is the size minus 1.
array_indices: >-
  The array got more indexes than its number of dimensions, which is {count}. Give one index for each;
  `.shape` shows them.
array_reshape: >-
  {size} items do not fill the shape `{shape}` exactly. Choose sides that multiply to {size}.
array_product: >-
  For a matrix product, the first array needs as many columns as the second has rows. Check each `.shape`; to
  multiply item by item, use `*`.
array_single: >-
  One number is needed here, but this is a whole array. Pick an item, or use numpy's own way, such as
  `np.sqrt(…)` or `.astype(int)`.
array_axis: >-
  The array has no axis {axis}: its number of dimensions is {count}, and axes are counted from 0. Check its
  `.shape`.
array_condition: >-
  Python works out `&` before `<` and `>`, and here it met values that are not true or false. Put each
  comparison in brackets: `(a > 0) & (a < 5)`.
array_ragged: >-
  The rows of an array must all be equally long, and these are not. Give each row the same number of items.
array_brackets: >-
  These values need brackets of their own, so that numpy gets them as one: `np.zeros((3, 4))`, `np.array([[1,
  2], [3, 4]])`.
array_text: >-
  This calculation met texts where it needs numbers. Convert an array with `.astype(float)`, and a single text
  with `float(…)`.

# Warnings
warning_title: Python has a warning
dots_left: >-
  A `...` is still in the code. The dots mark a gap: delete them, so that only your own code stands there.
is_literal: >-
  `is` asks whether two things are the very same object. To compare values, write `==` for `is`, and `!=` for
  `is not`.
assert_brackets: >-
  With brackets around both the condition and the message, `assert` never fails. Take those brackets away.
number_touches: >-
  A number touches the word after it. Put a space between them.
finally_leaves: >-
  `return`, `break` or `continue` inside `finally` hides any error. Move it out of that block.
