quiz_bonus:
  text: >-
    `quiz_bonus(rows)` makes a numpy array from a list of rows of quiz points. It leaves out the {row_end} row and the {col_end} column,
    and adds {bonus} to every number that is left. It returns a tuple: the shape of the result, and the result as a list (`tolist()`).
  criteria:
    - Imports numpy and turns the list into an array.
    - Slices off the {row_end} row and the {col_end} column.
    - Adds {bonus} to every number, and returns the shape and the list.
  strings: {first: first, last: last}
price_alerts:
  text: >-
    `price_alerts(prices)` gets a list with one price for each day. It returns a list of the prices that are both {change} than the day
    before and {side} {limit}. The first day never counts. It uses numpy and no loop; `tolist()` turns an array into a list.
  criteria:
    - Makes an array, and compares two slices that are one day apart.
    - Joins that mask with the one for "{side} {limit}", using `&`.
    - Uses the mask on a slice of the same length, and returns a list.
  strings: {higher: higher, lower: lower, above: above, below: below}
beside_gem:
  text: >-
    `beside_gem(row)` gets a list of gems. It returns a list of the same length that is `True` where the left or right neighbour is
    gem {gem}, and `False` elsewhere. It uses numpy and no loop; `tolist()` turns an array into a list.
  criteria:
    - Makes an array, and a mask of the same shape that is `False` everywhere.
    - Compares with {gem}, and shifts the answers by one cell each way.
    - Keeps the marks from both sides, and returns a list.
pair_mask:
  text: "`pair_mask` marks both cells of every pair of equal neighbours."
  mistake: "`=` writes the `False` values too, and rubs out an earlier mark. `|=` only adds `True` ones."
  exit: A row has 8 gems. Which slices would you compare to find its threes, and how long is each?
  exit_answer: "`gems[:-2]`, `gems[1:-1]` and `gems[2:]`. Each has 6 items: a three can start in 6 places."
