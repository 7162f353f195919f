window_rows:
  text: >-
    A plane has {size} seats in each row. The seats are numbered from 0, left to right and row by row, and the rows from 0 too.
    `window_rows(seats)` goes through a list of seat numbers. For each seat at the {side} end of its row, it puts the row's
    number in a new list, which it returns.
  criteria:
    - Finds each seat's row and column by dividing by {size}.
    - Tests whether the column is the one at the {side} end.
    - Collects the rows in a list, and returns it after the loop.
  strings: {left: left, right: right}
camp_fee:
  text: >-
    A booking for a camp is a tuple `(age, days)`. A day costs {special} for ages {low} to {high}, both included, and {usual} for
    everyone else. `camp_fee(booking)` returns the price of the whole stay.
  criteria:
    - Takes the age and the days out of the tuple, in that order.
    - Tests both limits, and lets {low} and {high} in.
    - Returns the number of days times the right price.
cell_along:
  text: "`cell_along(cell)` takes a cell `(row, col)` and returns the cell {steps} columns to its {side}."
  strings: {left: left, right: right}
is_inner:
  text: >-
    A grid has {rows} rows and {cols} columns of buttons, numbered from 0 in reading order. `is_inner(number)` returns `False` if
    that button is on an edge of the grid, and `True` if it is not.
  criteria:
    - Finds the row and the column by dividing by {cols}.
    - Rules out the first and the last row.
    - Rules out the first and the last column too, and returns `True` or `False`.
in_weeks:
  text: "`in_weeks` splits a number of days into whole weeks and the days left over."
  mistake: "`divmod` gives the whole part first and the remainder second. Unpacking goes by position, not by what the names mean."
  exit: A grid is five buttons wide. In which cell is button 13, and what is the number of the button under it? How do you know?
  exit_answer: "`divmod(13, 5)` is `(2, 3)`. Under it is 18: one row down is five buttons on."
  strings: {weeks: weeks, days: days}
