lunches:
  text: >-
    `lunches(foods, drinks)` gets two lists of prices. It takes the foods in order, and tries each with every drink. It returns a
    list of the tuples `(food, drink)` that together cost {bound} {limit}.
  criteria:
    - Tries every food with every drink, each pair once.
    - Keeps a pair only if it costs {bound} {limit}.
    - Collects tuples in a list, and returns it after the loops.
  strings: {most: at most, least: at least}
rook_steps:
  text: >-
    `rook_steps(moves)` gets a list of rook moves in chess. A move is a tuple of two cells `(row, col)`: where it starts and where it ends.
    `(0, 0)` is at the top left. The function returns how many squares the moves go {way} in all; moves in other directions do not count.
  criteria:
    - Takes each move apart into two cells, and each cell into its row and column.
    - Counts only the moves that go {way}.
    - Adds up their lengths from 0, and returns the total after the loop.
  strings: {down: down, up: up, right: to the right, left: to the left}
fitting_gems:
  text: >-
    `fitting_gems(row)` tries every gem at index {place}, and returns a list of those that make all three gems alike.
    It must leave the row as it found it.
twin_cells:
  text: >-
    `twin_cells(board)` returns a list of all pairs of cells that are side by side in a row and both hold gem {gem}.
    A pair is a tuple of two cells, the left one first. The pairs come in reading order.
  criteria:
    - Tries each cell with its right neighbour, and never leaves the board.
    - Compares both gems with {gem}.
    - Adds each pair once, as a tuple of two cells, and returns the list after the loops.
try_packing:
  text: "`try_packing` tries each item in the bag by itself: it puts it in, prints the bag's weight, and takes it out."
  mistake: After the loop is too late to undo. Each item stays in the bag and spoils the next try.
  exit: A search of a 2 x 3 board looks right and down from each cell. How many pairs of neighbours does it find, and why need it not look left?
  exit_answer: "Seven: four across and three down. The cell on the left has already tried that pair."
