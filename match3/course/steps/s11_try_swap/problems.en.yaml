move_books:
  text: >-
    The list `books` says how many books are on each shelf. `move_books(books, shelf)` {change} the shelf at that index, in place, and
    returns `True`. But if the index is negative or past the end, or if the shelf holds {refusal}, it changes nothing and returns `False`.
  criteria:
    - Refuses an index that is negative or past the end, before reading the list.
    - Refuses a shelf with {refusal}, before changing anything.
    - Otherwise changes the number in the list by {count}, and returns `True`.
  strings:
    take: takes {count} books off
    add: puts {count} more books on
    cannot_take: fewer than {edge} books
    cannot_add: more than {edge} books
try_hours:
  text: >-
    The list `hours` holds your hours of training on three days. `try_hours(hours, day, new)` puts `new` at the index `day`, in place.
    If the three then add up to {bound} {limit}, the change stays and it returns `True`. If not, the list ends up as it was and it
    returns `False`.
  criteria:
    - Tests whether the total with the new value is {bound} {limit}.
    - If so, leaves the new value in the list and returns `True`.
    - If not, leaves the list with its old value and returns `False`.
  strings: {most: at most, least: at least}
trial_gem:
  text: >-
    `trial_gem(row)` tries gem {gem} at index {place} of a row of three, and returns whether that makes them all alike.
    It leaves the row as it was.
copy_with_gem:
  text: "`copy_with_gem(board, row, col)` returns a copy of the board with gem {gem} in that cell. `board` itself must not change."
  criteria:
    - Builds a new board, with a copy of every row.
    - Writes {gem} into the cell of the copy, not of `board`.
    - Returns the copy.
try_load:
  text: "`try_load` tries a box on a trolley that carries at most 10 kg, and returns the load that stays on it."
  mistake: Saying no does not undo the try. The box stays on until a line of code takes it off.
  exit: A function swaps two gems and finds no match. Its next lines are `return False` and then the swap back. What happens to the board, and why?
  exit_answer: The gems stay swapped. `return` ends the function, so the undo must stand above it.
  strings: {heavy: Too heavy}
