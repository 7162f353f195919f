prize_points:
  text: >-
    At a fair, you throw balls into a grid of boxes. The prize cells are `{a}` and `{b}`, and the code keeps them in a set. Each ball in
    a prize cell earns {times} times the cell's {part} number; others earn nothing. `prize_points(throws)` takes a list of the cells
    `(row, col)` that were hit, and returns the total points.
  criteria:
    - Writes the two prize cells as a set of tuples.
    - Goes through the throws, and tests whether each is a prize cell.
    - Adds {times} times the {part} number for each hit, and returns the total after the loop.
  strings: {row: row, col: column}
level_prices:
  text: >-
    `level_prices(prices)` changes every price in the list that is {side} {limit} to {limit}, in place. It returns how many prices it
    has changed.
  criteria:
    - Goes through every price, and tests whether it is {side} {limit}.
    - Writes {limit} into the list by index, not into the loop's variable.
    - Counts the changes, and returns the count after the loop.
  strings: {below: below, above: above}
paint_ends:
  text: "`paint_ends(gems)` puts gem {gem} at both ends of a row, in place."
recolour:
  text: >-
    `recolour(board, cells)` looks at each cell `(row, col)` of the set `cells`. If it holds gem {old}, it gets gem {new} instead.
    The board changes in place, and nothing is returned.
  criteria:
    - Loops over `cells`, and unpacks each into a row and a column.
    - Tests whether that cell of the board holds {old}.
    - Writes {new} into `board[row][col]`, and changes no other cell.
tally_cells:
  text: "`tally_cells` counts how often each cell of a 2 x 2 grid is in a list."
  mistake: "`count` is only a name for a number read from the grid. The grid changes when `grid[row][col]` stands on the left of `=`."
  exit: "`gems` is `[3, 5]`. What does it hold after `for gem in gems: gem = 0`, and why? How would you make both gems 0?"
  exit_answer: "Still `[3, 5]`: only the name `gem` changes. Loop over the indexes, and write `gems[i] = 0`."
