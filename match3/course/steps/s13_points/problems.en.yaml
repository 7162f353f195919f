radar:
  text: >-
    `radar(speeds, limit)` gets a list of cars' speeds, and returns how many of the cars are {side} than `limit`.
    If a call leaves `limit` out, it is {limit}.
  criteria:
    - Gives `limit` the default {limit} in the `def` line.
    - Compares every speed with `limit`, and does not count one that equals it.
    - Counts from 0, and returns the count after the loop.
  strings: {faster: faster, slower: slower}
all_fines:
  text: >-
    A late library book costs {fixed} lira, plus {daily} for each day. `fine(days)` returns the fine for one book.
    `all_fines(delays)` gets a list of how many days late each book is, calls `fine` for each, and returns the total.
  criteria:
    - "`fine` returns the fine for one book, and keeps no total."
    - "`all_fines` calls `fine` for every number in the list."
    - Adds the results up from 0, and returns the total after the loop.
bordered:
  text: "`bordered(row, gem)` returns the row with `gem` added at both ends. If a call names no gem, gem {gem} is used."
time_bonus:
  text: >-
    A player finishes a level in `seconds`. `time_bonus(seconds, limit)` returns {each} points for each second that is left
    of `limit`, and 0 if the player took longer than that. If a call leaves `limit` out, it is {limit}.
  criteria:
    - Gives `limit` the default {limit} in the `def` line.
    - Returns the seconds that are left, times {each}.
    - Returns 0, not a negative number, when the limit is passed.
wage:
  text: "`wage` works out the pay for some hours of work. An hour earns 50, unless the call gives another `rate`."
  mistake: "`wage(2)` gives `rate` no value. Only a default in the `def` line lets a call leave it out."
  exit: "`score` is 0. We call `points(3)` twice, each time on a line by itself. What is `score` now, and why?"
  exit_answer: Still 0. `points` only returns 30; the caller has to add it, with `score += points(3)`.
