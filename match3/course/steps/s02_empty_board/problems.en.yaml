add_pens:
  text: >-
    Each row of `shelves` is a shelf with two boxes, and holds the number of pens in each. `add_pens(shelves)` looks at the {box} box
    of every shelf, and adds {more} pens to it if it has fewer than {limit}. It returns the changed table.
  criteria:
    - Goes through every row, and reads its {box} cell.
    - Adds {more} to that cell only if it is below {limit}.
    - Stores the new number in the table, and returns the table after the loop.
  strings: {first: first, second: second}
training_plan:
  text: >-
    A swimmer does {first} laps on the first day, and on each later day {step} {change} than the day before.
    `training_plan(days)` returns a list with the number of laps for each of the first `days` days.
  criteria:
    - Makes an empty list before the loop, and returns it after the loop.
    - The loop takes `days` turns, and adds one number on each.
    - The numbers start at {first}, and each is {step} {change} than the last.
  strings: {more: more, fewer: fewer}
bookends:
  text: "`bookends(count)` returns a row that starts with gem {first} and ends with gem {last}. Between them are `count` gems, counting up from 0."
score_sheet:
  text: >-
    `score_sheet(names)` returns a table with a row for each player in the list `names`. A row is a list of three items:
    the name, {lives} for the lives and {points} for the points.
  criteria:
    - Starts with an empty list, and goes through the names.
    - Makes a new list of three items for each name.
    - Adds each row whole, and returns the table after the loop.
take_seat:
  text: "`take_seat` makes two rows of two free seats (0), and marks one seat as taken (1)."
  mistake: "`* 2` does not copy the row. Both rows are the same list, so the change shows in both."
  exit: After `row = [0, 0]`, `board = [row, row]` and `board[0][1] = 5`, what is `board[1]`, and why?
  exit_answer: "`[0, 5]`. There is only one row list, and the board holds it twice."
