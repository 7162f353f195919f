first_offer:
  text: >-
    You are haggling over a ball, and will accept a price of {bound} {limit}. `first_offer(offers)` goes through a list of prices
    and returns the first that you would accept. If there is none, it returns `None`.
  criteria:
    - Goes through the offers, and tests for {bound} {limit}.
    - Returns the first offer that passes, at once.
    - Gives `None` only when all the offers have been tried.
  strings: {least: at least, most: at most}
dice_bonus:
  text: >-
    In a dice game, a throw earns {bonus} points if it is {rule} the throw just before it. {first} `dice_bonus(throws)` returns the
    total points for a list of throws.
  criteria:
    - Compares each throw with the one just before it.
    - Treats the first throw as the rule says.
    - Adds {bonus} for each throw that earns it, and returns the total after the loop.
  strings:
    same: the same as
    other: different from
    first_same: The first throw never earns any.
    first_other: The first throw always earns them.
sweets_each:
  text: >-
    You keep {kept} sweets and share the rest equally. `sweets_each(sweets, children)` returns how many whole sweets each child gets,
    or `None` if there are 0 children.
next_bid:
  text: >-
    At an auction, `highest` is the leading bid, or `None` if nobody has bid yet. The first bid always takes the lead; a later one
    must be at least {rise} more than `highest`. `next_bid(highest, bid)` returns the leading bid after the new `bid`.
  criteria:
    - Tests for `None` before any sum, and returns `bid` then.
    - Returns `bid` if it is higher by {rise} or more.
    - Returns `highest` in every other case.
next_ticket:
  text: "`next_ticket` gives the next number in a queue, starting from 1. `last` is `None` until someone has taken one."
  mistake: Assigning to a parameter hands nothing back. A function that reaches no `return` gives `None`.
  exit: Nothing is selected. A player clicks `(0, 0)` three times. What is selected after each click, and why can `(0, 0)` not stand for "nothing"?
  exit_answer: "`(0, 0)`, `None`, `(0, 0)`. It is a real cell, so the game could not tell it from no selection."
