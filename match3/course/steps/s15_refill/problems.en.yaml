sale_price:
  text: >-
    A shop has three functions. `halve(price)` returns half of a price, rounded down. `coupon(price)` returns the price less {coupon}.
    `sale_price(price)` gives the price to `{first}`, gives that result to `{second}`, and returns what comes out.
  criteria:
    - "`halve` and `coupon` each return the right value."
    - "`sale_price` calls both, rather than doing their sums again."
    - The result of `{first}` goes into `{second}`, whose result is returned.
level_off:
  text: >-
    `level_off(marks)` changes a list of marks in place: every mark {side} {limit} becomes {limit}.
    It returns how many marks it changed.
  criteria:
    - Looks at every mark, and picks just those {side} {limit}.
    - Writes {limit} into the list that it is given.
    - Counts the changes, and returns the count after the loop.
  strings: {above: above, below: below}
painted:
  text: "`paint(row)` puts gem {gem} at index {place} of a row, in place. `painted(row)` uses it on a copy of the row, and returns the copy."
copy_left:
  text: >-
    `copy_left(board)` fills the holes (-1) of a board in place, going along each row from left to right. A hole in column 0 gets
    gem {gem}. Any other hole gets the same gem as the cell on its left. It returns nothing.
  criteria:
    - Visits every cell, and changes only the holes.
    - Gives a hole in column 0 gem {gem}, and any other the gem on its left.
    - Writes into the board that it is given.
fill_from:
  text: "`fill_from` fills the holes (-1) of a row in place. Each gets the next of the gems that were `drawn`."
  mistake: Setting a variable does not change the list. The new gem has to be written into `row[col]`.
  exit: A friend writes `board = refill(board, 6, rng)`. What is in `board` afterwards, and why?
  exit_answer: "`None`. `refill` changes the board in place and returns nothing, so call it without `board =`."
