money_left:
  text: >-
    You go shopping with {money} lira. `money_left(prices)` goes through a list of prices in order. You buy each thing that costs
    {rule} the money you have at that moment, and pass over the others. It returns the money that is left at the end.
  criteria:
    - Starts the money at {money}, before the loop.
    - Compares each price with the money left, and buys only if it is {rule} that.
    - Takes off the price of what is bought, and returns the rest after the loop.
  strings: {at_most: no more than, less: less than}
off_target:
  text: >-
    `table` has a row for each swimmer, with the laps swum each day. The target is {target} laps a day. `off_target(table)` returns a new
    table of the same size, which says for each number how many laps {side} the target it is. `table` does not change.
  criteria:
    - Visits every number, and works out how far {side} {target} it is.
    - Makes a new list for the answers of each row.
    - Returns the rows in a new table, and leaves `table` as it is.
  strings: {over: over, under: under}
gems_per_row:
  text: "`gems_per_row(board)` returns a list with one number for each row: how often gem {gem} is in that row."
weight_above:
  text: >-
    `column` lists the cells of a column from the top down; -1 is a hole. A gem weighs {grams} grams. `weight_above(column)` returns
    a new list: for each gem, the weight of all the gems above it, and for each hole, 0. The column does not change.
  criteria:
    - Starts an accumulator at 0, and adds {grams} for each gem, but not for a hole.
    - Notes a gem's answer before adding its own weight.
    - Returns a new list with an answer for each cell, and 0 for the holes.
move_up:
  text: "`move_up` prints how many chairs each pupil can move forward. The front is on the left, and a dot is an empty chair."
  mistake: "`= 1` forgets the gaps that were counted before. An accumulator grows with `+=`."
  exit: In `fall_distances`, a friend sets the count of holes to 0 just once, above both loops. What goes wrong, and why?
  exit_answer: One column's holes are carried into the next, so its distances are too big. The count must start from 0 in each column.
