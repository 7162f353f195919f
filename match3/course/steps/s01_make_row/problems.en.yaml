half_team:
  text: >-
    `half_team(shirts)` takes a list of shirt numbers, whose length is even. The {half} half of the list is a team, and the {end} number
    of the whole list is its goalkeeper. The function returns one list: the team, with the goalkeeper added at the {side}.
  criteria:
    - Finds the middle with `len` and `//`, and takes the {half} half with a slice.
    - Picks the {end} item with an index.
    - Joins it on at the {side} as a list of one, and returns the result.
  strings: {first: first, second: second, last: last, front: front, back: back}
running_plan:
  text: >-
    `running_plan(km, times)` returns a list with a runner's distance for each day. A block is {days} days of `km` kilometres, with one day
    of rest, a 0, {rest} them. The plan is that block `times` times over, and then one race day of {race} kilometres.
  criteria:
    - Builds the block as a list, with `km` {days} times and a 0 {rest} them.
    - Repeats the whole block `times` times.
    - Adds {race} at the end as a list of one, and returns the result.
  strings: {after: after, before: before}
first_two:
  text: "`first_two` returns a list of the first two gems of a row."
lone_gem:
  text: >-
    `lone_gem(left, right)` returns a row as a list. It holds one gem {gem}, with `left` gems before it and `right` gems after it.
    All of those are gem {other}.
  criteria:
    - Repeats a list of gem {other}, once `left` times and once `right` times.
    - Joins the pieces with `+`, with `[{gem}]` between them.
    - Returns one list, with no list inside it.
echo_row:
  text: "`echo_row` returns a row with the gems `a` and `b`, twice over."
  mistake: Without square brackets there is no list. `+` and `*` then just add and multiply numbers.
  exit: What do `[2] * 3` and `[2 * 3]` give, and why do they differ?
  exit_answer: "`[2, 2, 2]` and `[6]`. The first `*` repeats a list; the second multiplies two numbers."
