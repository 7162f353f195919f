bar_heights:
  text: >-
    The list `pages` says how many pages each pupil read. A histogram has three bars, for {bar1}, {bar2} and {bar3} pages; nobody read more.
    `bar_heights(pages)` returns a list of how many pupils fall into each bar.
  criteria:
    - Starts three counts at 0, before the loop.
    - Finds the right bar for every number, at the ends of the ranges too.
    - Adds 1 to that bar's count, and returns the list after the loop.
clear_lead:
  text: >-
    The lists `a` and `b` hold two players' results. Each player's confidence interval runs from {margin} below their mean to {margin} above it.
    `clear_lead(a, b)` returns `None` if the two intervals overlap or touch. Otherwise it returns the {which} mean.
  criteria:
    - Works out each list's mean, with its own length.
    - Returns `None` when the means are at most 2 × {margin} apart, whichever is ahead.
    - Otherwise returns the {which} mean.
  strings: {higher: higher, lower: lower}
card_bot:
  text: >-
    In a card game, you may play only a card that is at least {gap} {side} than the number `table`. `card_bot(hand, table)` returns the
    {which} such card in the list `hand`, or `None` if there is none.
  criteria:
    - Finds the cards that are at least {gap} {side} than `table`.
    - Returns `None`, with no error, when no card may be played.
    - Otherwise returns the {which} of them.
  strings: {higher: higher, lower: lower, highest: highest, lowest: lowest}
pick_move:
  text: "`pick_move` picks a move, or `None` if there is none. `luck` was drawn at random: at least 0, and below 1."
  mistake: An empty list is not `None`. The bot gets past the `if`, and picks from a list with nothing in it.
  exit: Two bots play five games each, and yours has the higher mean. Is it the better bot? How could you find out?
  exit_answer: We do not know yet; it may be luck. Play many more games, and see whether the confidence intervals come apart.
