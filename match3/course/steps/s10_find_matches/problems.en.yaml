cold_spell:
  text: >-
    `cold_spell(temps, start)` walks along a list of temperatures from the index `start`, for as long as they are below {limit}.
    It returns the index at which it stops: the length of the list, if it gets to the end.
  criteria:
    - Starts at `start` and moves on one day at a time.
    - Stops at the first temperature of {limit} or more.
    - Never reads past the end of the list.
remainders:
  text: "`remainders(numbers)` returns the set of the remainders that the numbers of a list leave when divided by {size}."
  criteria:
    - Makes an empty set before the loop.
    - Goes through every number, and works out `% {size}`.
    - Adds each remainder to the set, and returns it after the loop.
run_length:
  text: "`run_length(row)` returns the length of the run of equal gems at the start of a row."
cells_of:
  text: "`cells_of(board)` returns the set of all cells `(row, col)` that hold gem {gem}."
  criteria:
    - Visits every cell, on a board of any size.
    - Compares the cell's gem with {gem}.
    - Collects tuples in a set, and returns it after the loops.
to_edge:
  text: "`to_edge` counts the cells from `(r, c)` to the edge of a 3 x 3 board, in the direction `(dr, dc)`."
  mistake: Walking right, `r` never changes. With `or`, `r < 3` alone keeps the loop going.
  exit: An L has a run of three across and a run of three down. How many cells does the set of matches hold, and why?
  exit_answer: Five. The corner is added twice, but a set keeps each cell once.
