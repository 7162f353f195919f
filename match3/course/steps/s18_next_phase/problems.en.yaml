buy_boxes:
  text: >-
    `buy_boxes(stock)` gets a dict of a shop's items and how many there are of each. For each item with fewer than {least}, one box of
    {box} is bought and added to its number in the dict. The function returns the number of boxes bought.
  criteria:
    - Goes through every item of the dict with its number.
    - Adds {box} in the dict itself, and only to numbers below {least}.
    - Counts the boxes from 0, and returns the count after the loop.
  strings: {pen: pen, glue: glue, ruler: ruler}
wash_step:
  text: >-
    `wash_step(tub)` moves a washing machine on by one step. It changes the dict in place and returns nothing. If `"phase"` is `"fill"`,
    it adds {flow} to `"water"`; if that makes {full} or more, the phase becomes `"wash"`. If the call starts in `"wash"`, the water
    becomes 0 and the phase `"done"`. In `"done"`, nothing changes.
  criteria:
    - In `"fill"`, adds {flow} to the water and only then compares it with {full}.
    - In `"wash"`, writes both the water and the next phase into the dict.
    - Does the work of only one phase in a call.
move_bonus:
  text: >-
    `move_bonus(move)` returns a move's bonus: {first} if `"gems"` is at least {gems}, and {second} if `"chain"` is at least {chain}.
    A move can earn both.
end_level:
  text: >-
    `end_level(game)` carries out one phase, changing the dict in place. If `"phase"` is `"bonus"`, it adds {worth} to `"won"` for each of
    the `"moves"` and goes to `"reset"`. In `"reset"`, it sets `"moves"` to {moves} and goes to `"play"`. In `"play"`, nothing changes.
  criteria:
    - Chooses by `game["phase"]`, and runs only one branch in a call.
    - Adds {worth} for each move to the points in one branch, and sets the moves to {moves} in the other.
    - Writes the next phase into the dict in both branches.
press_switch:
  text: "`press_switch` presses a lamp's switch `times` times. Each press turns it on if it was off, and off if it was on."
  mistake: The second `if` sees the `"on"` that the first has just written. So the same press turns the lamp off again.
  exit: '`n` is 1. One rule says "if it is 1, make it 2", the next "if it is 2, make it 3". What is `n` if the second begins with `if`, and what with `elif`? Why?'
  exit_answer: 3 with `if`, which sees the new value. 2 with `elif`, as only one branch runs.
