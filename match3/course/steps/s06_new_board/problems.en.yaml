second_card:
  text: >-
    A program asks for the numbers on two cards, one at a time. As long as their total is {wrong} {limit}, it asks for the second card
    again; the first stays. At the end it prints `Total:` and the total of the two cards.
  criteria:
    - Reads two whole numbers before the loop.
    - Repeats for as long as the total is {wrong} {limit}.
    - Reads only the second card again, and prints the total once, after the loop.
  strings: {first: "First card?", second: "Second card?", again: "Another card?", total: "Total:", above: above, below: below}
catch_up:
  text: >-
    Ada has `ada` coins and Mert has `mert`. Every week Ada saves {fast} more, and Mert {slow}. This goes on for as long as Ada has fewer
    than Mert. `catch_up(ada, mert)` returns how many coins Ada has at the end.
  criteria:
    - Repeats while Ada has fewer, and stops when she draws level or gets ahead.
    - Updates both amounts on every turn, by {fast} and by {slow}.
    - Returns Ada's amount after the loop.
wait_for_gem:
  text: The user types the gems that are drawn. The program asks until gem {gem} comes, and then prints how many draws that took.
  strings: {draw: "Draw:", again: "Again:"}
all_different:
  text: >-
    `all_different(draws)` takes gems from the list `draws` in order, and skips any that it has taken already. As soon as it has {size}
    gems, it returns them as a list. `draws` always has enough.
  criteria:
    - Moves on through the draws, also after a gem that it skips.
    - Adds a gem only if it is not in the new list yet.
    - Stops at {size} gems, and returns the list.
skip_zeros:
  text: "`skip_zeros` goes through a list of draws, and returns the first that is not 0."
  mistake: "`if` asks only once. Nobody checks the second draw, and that can be 0 too."
  exit: A loop starts with `while gem != 5:` and draws `gem = rng.randrange(5)` on every turn. `gem` is 0 at first. When does it end, and why?
  exit_answer: Never. `randrange(5)` gives only 0 to 4, so the condition stays true.
