saw_planks:
  text: >-
    `saw_planks(planks)` takes the {end} plank off a list of lengths, again and again, until the list is empty. A plank longer than
    {limit} is sawn in half (`// 2`), and both halves join the end of the list. Otherwise its length is printed on a line of its own.
  criteria:
    - Takes the {end} plank off the list in each turn, until the list is empty.
    - Adds the halves of a plank longer than {limit} as two separate items.
    - Prints only the planks that are not sawn.
  strings: {first: first, last: last}
tile_score:
  text: >-
    In a word game, the dict `values` gives the points of some letters. Any other letter {does} {points}.
    `tile_score(values, word)` returns the total for all the letters of a word.
  criteria:
    - Starts a total at 0, goes through the letters, and returns the total after the loop.
    - Makes sure that a letter is a key before reading its points, and adds them.
    - A letter that is not in the dict {does} {points}.
  strings: {earns: earns, costs: costs}
ball_game:
  text: >-
    The dict `passes` says to whom each player passes. The ball starts with `first`, and play stops when someone gets it a second time.
    `ball_game(passes, first)` returns how many players have had the ball.
frog_stones:
  text: >-
    Stones are numbered from 0 to `last`. A frog starts on stone 0, and each jump takes it {short} or {long} stones forward.
    `frog_stones(last)` returns the set of all stones that it can be on.
  criteria:
    - Starts from stone 0, which is in the result too.
    - Tries both jumps, {short} and {long}, from every stone that is reached.
    - Goes no further than `last`, and returns a set.
set_off:
  text: "`hits` says which gems each gem hits. `set_off` sets off the gems in `waiting`, and returns all that go off."
  mistake: Nothing asks whether a gem has gone off already. So 1 and 2 put each other back on the list for ever.
  exit: "With `{1: [2, 3], 2: [3], 3: [1]}`, gem 1 is waiting. How many turns does the loop take, and why does it end?"
  exit_answer: Five. Gems 1 and 3 come up twice, but a gem in `seen` adds nothing to the list.
