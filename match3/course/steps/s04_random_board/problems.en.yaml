class_names:
  text: >-
    In years {low} and {high}, a school has one class for each letter of the string `letters`. A class's name is its year and then
    its letter, as in `"{low}A"`. `class_names(letters)` returns the list of all the names, {order}.
  criteria:
    - Two nested loops cover both years and every letter.
    - The names are {order}.
    - Joins year and letter into a string, adds it to a list, and returns the list after the loops.
  strings: {by_year: ordered by year and then by letter, by_letter: ordered by letter and then by year}
draw_counts:
  text: >-
    The list `draws` holds numbers that were drawn with `rng.randrange({size})`. `draw_counts(draws)` returns a list with a count for
    every number that this call can give, from the smallest to the largest: how often that number was drawn.
  criteria:
    - Has {size} counts, for the numbers from 0 to {top}.
    - Goes through all the draws, and counts each under its own number.
    - Returns the list after the loop, with 0 for a number that never came.
number_columns:
  text: "`number_columns(board)` numbers the columns from the left, starting at {first}. It puts its column's number into every cell, and returns the board."
high_gems:
  text: "`high_gems(board)` returns a list of all the gems on a board whose number is {limit} or more, in reading order."
  criteria:
    - Visits every cell in reading order, on a board of any size.
    - Takes only the gems of {limit} or more.
    - Collects them in one list, and returns it after the loops.
visit_all:
  text: "`visit_all` prints the row and column of every cell, in reading order."
  mistake: "`print` is now in the outer loop only. It runs once for each row, when `col` has reached the last column."
  exit: Two nested loops fill a board of 3 rows and 4 columns. How many numbers are drawn if the draw is in the outer loop only, and what does the board look like?
  exit_answer: Three, not twelve. Each row is one gem four times over.
