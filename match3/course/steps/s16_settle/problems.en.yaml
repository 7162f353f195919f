lighten:
  text: >-
    `bag` lists the weights of the things in a bag. As long as they add up to more than {limit}, `lighten(bag)` takes the {end}
    one out of the list. Then it returns the list.
  criteria:
    - Repeats as long as the total is more than {limit}.
    - Takes out the {end} item on each turn.
    - Brings the total up to date on each turn, and returns the list after the loop.
  strings: {first: first, last: last}
hoop_score:
  text: >-
    In a basketball contest, a hit is worth {first} points in the first round, and in each later round {gap} {way} than in the one before.
    `hoop_score(rounds)` gets a list of the number of hits in each round, and returns the total points.
  criteria:
    - Multiplies each round's hits by what a hit is worth in that round.
    - A hit is worth {first} at first, and {gap} {way} after each round.
    - Adds the rounds up from 0, and returns the total after the loop.
  strings: {more: more, less: less}
grow_row:
  text: "`grow_row(row)` adds gem {gem} to the end of a row until it has {size} gems, and returns the row."
peel_ends:
  text: >-
    As long as a row has two gems or more, and the gems at its two ends are equal, `peel_ends(row)` takes both out. The first pair
    wins {prize} points, the second {double}, the third {triple}, and so on. It returns the total.
  criteria:
    - Repeats while two gems or more are left and the ends are equal.
    - Takes out both end gems on each turn.
    - Scores each pair {prize} higher than the last, and returns the total.
drop_zeros:
  text: "`drop_zeros` takes the zeros off the end of a number above 0: look at the last digit, drop it, look again."
  mistake: "`last` does not update itself. Unless the loop looks again on every turn, it stays 0 and the loop never ends."
  exit: A cascade lasts three rounds. How many times does `settle` have to look for matches, and why?
  exit_answer: Four. Once before the loop and once after each round; the last look finds nothing, and ends the loop.
