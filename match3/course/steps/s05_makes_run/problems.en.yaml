move_seat:
  text: >-
    A seat in a cinema is a tuple `(row, col)`, and the columns run from 0 to {last}. `move_seat(seat)` returns, as a tuple, the seat in the
    {way} column of the same row. From column {edge}, it goes to column {start} of the {way} row instead.
  criteria:
    - Reads the row and the column from the tuple.
    - Treats column {edge} as a case of its own, and goes to column {start} of the {way} row.
    - Otherwise changes only the column, and always returns a tuple with the row first.
  strings: {next: next, previous: previous}
bonus_rolls:
  text: >-
    In a dice game, a roll that comes straight after a {face} is a bonus roll; the first roll never is. `bonus_rolls(rolls)` gets the
    list of all the rolls, and returns a list of the numbers that the bonus rolls showed, in order.
  criteria:
    - For each roll, tests whether the one before it was a {face}.
    - Never takes the last roll for the one before the first, and never reads past the end.
    - Collects the rolls themselves in a list, and returns it after the loop.
same_as_next:
  text: "`same_as_next(row, {place})` says whether the gem at that index is the same as the next one to its right. At the end of the row it returns `False`."
is_between:
  text: >-
    `is_between(row, col)` gets one row of gems and an index in it. It returns `True` if the cells just left and just right of that index
    both hold gem {gem}. Otherwise, and at either end of the row, it returns `False`.
  criteria:
    - Compares each of the two neighbours with {gem}, and needs both.
    - Gives `False` at index 0, whatever the last gem is.
    - Gives `False` at the last index, with no error.
is_doubled:
  text: "`is_doubled` says whether the letter at index `i` is the same as the one before it."
  mistake: When `i` is 0, `i - 1` is -1. Python gives no error, and reads the last letter.
  exit: "`row` is `[4, 2, 4]` and `col` is 0. What does `col >= 1 and row[col - 1] == 4` give? What does it give without the guard, and why?"
  exit_answer: "`False`. Without the guard it is `True`, because `row[-1]` is the 4 at the far end."
  strings: {word: noon}
