trade_cards:
  text: >-
    Two friends hold equally long lists of number cards. `trade_cards(mine, yours)` exchanges each card of `mine` that is {side} {limit}
    with the card at the same index of `yours`. It changes both lists in place, and returns nothing.
  criteria:
    - Goes through every index, and tests whether the card in `mine` is {side} {limit}.
    - Keeps a card safe before overwriting it, so that none is lost.
    - Writes into both of the lists that it is given.
  strings: {below: below, above: above}
taxi_fare:
  text: >-
    On a town map, a place is a cell `(row, col)`. A taxi goes the shortest way, in steps of one cell up, down, left or right.
    A ride costs {base}, plus {rate} for each step. `taxi_fare(start, end)` returns the price of a ride.
  criteria:
    - Takes the row and the column out of both cells.
    - Adds the gap between the rows to the gap between the columns, with neither negative.
    - Returns {base} plus {rate} for each step.
turn_three:
  text: "`turn_three(gems)` moves each of three gems one place to the {side}, in place; {round}."
  strings: {left: left, right: right, round_left: the first goes round to the end, round_right: the last goes round to the front}
can_jump:
  text: >-
    `can_jump(a, b)` takes two cells `(row, col)`. It returns `True` if they are in the same {line} and exactly {gap} steps apart,
    in either direction, and `False` otherwise.
  criteria:
    - Unpacks both cells, and tests that they are in the same {line}.
    - Measures the gap so that it works in both directions.
    - Returns `True` only if the {line} is the same and the gap is {gap}.
  strings: {row: row, col: column}
swap_ends:
  text: "`swap_ends` exchanges the first and the last gem of a row, in place."
  mistake: By the last line, `gems[0]` has been overwritten. Its old gem is only in `spare`.
  exit: "`row` is `[1, 2, 3]`. Ada writes `row = swap_ends(row)`. What is in `row` now, and what should she have written?"
  exit_answer: "`None`: the function changes the list and returns nothing. `swap_ends(row)` on its own is enough."
