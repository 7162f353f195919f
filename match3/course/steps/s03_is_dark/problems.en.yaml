pill_times:
  text: >-
    A pill is taken every {gap} hours, the first at `hour`. Hours run from 0 to 23, and then start over at 0.
    `pill_times(hour, count)` prints the hours of `count` pills and then the word `done`, all on one line with spaces between.
  criteria:
    - Prints `count` hours, starting with `hour` itself.
    - Moves on by {gap} hours, and starts over at 0 after 23.
    - Keeps everything on one line, with `done` once at the end.
  strings: {done: done}
is_gym_day:
  text: >-
    Ada goes to the gym every {gap} days: on days {first}, {second}, {third} and so on. The function `is_gym_day(day)` returns `True` for
    those days and `False` for the others. The program asks for the last day. Using the function, it prints the gym days from day 1
    up to and including that day, on one line with spaces between.
  criteria:
    - The function returns `True` just when dividing by {gap} leaves {first}.
    - Reads a whole number, and goes through the days from 1 up to and including it.
    - Calls the function for each day, and prints only the gym days, on one line.
  strings: {last: "Last day?"}
stripe_colour:
  text: '`stripe_colour(col)` returns `"black"` for columns {gap}, {second}, {third} and so on, and `"white"` for those between them.'
  strings: {black: black, white: white}
has_lamp:
  text: >-
    On a tiled ceiling there is a lamp wherever one of the rows {rows}, ... crosses one of the columns {cols}, ...
    `has_lamp(row, col)` returns `True` for a tile with a lamp, and `False` for any other.
  criteria:
    - Tests whether the row divides by {down} with no remainder.
    - Tests whether the column divides by {across} with no remainder.
    - Returns `True` when both hold, and otherwise `False`.
in_threes:
  text: "`in_threes` says whether a class can be split into groups of three with nobody left over."
  mistake: "`%` is done before `+`. Without brackets, only `boys` is divided."
  exit: Columns 1, 5, 9, 13 and so on are to be painted. Which comparison is `True` for just those, and why?
  exit_answer: "`col % 4 == 1`. The pattern repeats every 4 columns, and each of them leaves 1."
