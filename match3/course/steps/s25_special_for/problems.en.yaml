bonus_marks:
  text: >-
    A teacher adds {bonus} points to every mark of a quiz; the pass mark is {limit}. `bonus_marks(marks)` returns a list of the new
    marks that {which}, in their original order. It uses list comprehensions, with no `append`.
  criteria:
    - Builds its lists with comprehensions, and returns a list.
    - Adds {bonus} to every mark.
    - Compares the new marks with {limit}, and keeps only those that {which}.
  strings: {reach: are at least the pass mark, miss: are still below the pass mark}
raffle_prize:
  text: >-
    `raffle_prize(ticket)` returns the prize for a ticket's number: {for_a} if it is a multiple of {a}, and {for_b} if it is a multiple
    of {b}. A multiple of both wins {for_both} instead, and any other number 0.
  criteria:
    - Tests for a multiple with `%` and `== 0`.
    - A multiple of both gets {for_both}, and is not caught by a smaller prize's rule first.
    - Returns the right prize for a multiple of only one, and 0 for the rest.
size_word:
  text: '`size_word(count)` returns `"small"` below {medium}, `"medium"` from {medium} and `"big"` from {big}. Mind which question comes first.'
  strings: {big: big, medium: medium, small: small}
edge_cells:
  text: >-
    `edge_cells(cells)` gets a shape as a list of one or more cells `(row, col)`. It returns a list of the cells in the shape's
    {side}, in their original order. It uses list comprehensions, with no `append`.
  criteria:
    - Collects the row or column numbers with a comprehension.
    - Finds the {side} with `min` or `max`.
    - Sifts the cells with an `if` in a comprehension, and returns that list.
  strings: {top: top row, bottom: bottom row, left: leftmost column, right: rightmost column}
repeats_in:
  text: "`repeats_in` classifies a word by how often its commonest letter comes."
  mistake: "`len` counts all the letters, alike or not. How often the commonest one comes is the `max` of the counts."
  exit: Someone asks `>= 2` before `>= 3` in `repeats_in`. What does `"banana"` get now, and why?
  exit_answer: '`"double"`. It fits both rules, and the first `return` ends the function.'
  strings:
    triple: triple
    double: double
    single: single
    two_alike: book
    three_alike: banana
    none_alike: gem
    short: up
