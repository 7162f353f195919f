latest_mark:
  text: >-
    `latest_mark(marks)` goes through a list of marks backwards, starting with the last. It returns the index of the first mark
    {side} {limit} that it meets, or -1 if there is none.
  criteria:
    - Counts down from the last index, 0 included.
    - Returns the index, not the mark, as soon as it meets one {side} {limit}.
    - Returns -1 only when it has looked at every mark.
  strings: {above: above, below: below}
keep_sizes:
  text: >-
    `keep_sizes(sizes)` picks out the numbers {side} {limit} from a list. It copies them, in their order, to the front of the same
    list: the first to index 0, the next to index 1, and so on. Then it returns that front part, as a slice.
  criteria:
    - Reads every number, and compares it with {limit}.
    - Writes at a second index, which starts at 0 and moves on only after a copy.
    - Returns the part that was written, after the loop.
  strings: {above: above, below: below}
right_to_left:
  text: "`right_to_left(row)` returns a list of all the gems of a row, from right to left."
push_down:
  text: >-
    `column` lists the gems of a column from the top down. `push_down(column)` moves every gem down by one cell, so that the
    lowest drops out, and puts gem {gem} at the top. It changes the list in place, and returns nothing.
  criteria:
    - Moves every gem down by one cell, without writing over one that has yet to move.
    - Puts gem {gem} at index 0.
    - Changes the list that it is given, which stays as long as it was.
landings:
  text: "`landings` prints the index at which each letter would stop if it slid to the right. A dot is a hole."
  mistake: "`range` ends before its stop. With a stop of 0, index 0 is never looked at; to include it, stop at -1."
  exit: A column has rows 0 to 4, and two gems somewhere in it. What is `landing` when the whole column has been read, and why?
  exit_answer: It is 2. It starts at 4 and moves only when a gem lands, so twice, wherever the holes are.
