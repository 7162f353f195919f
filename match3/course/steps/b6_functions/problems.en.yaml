quiz_result:
  text: >-
    `quiz_result(answers)` takes a string with a `+` for each right answer and a `-` for each wrong one. A player starts with {start} points,
    gains {gain} for a right answer and loses {loss} for a wrong one. The function returns the points at the end.
  criteria:
    - Has a `def` line with a parameter, and uses that parameter instead of `input`.
    - Starts from {start}, adds {gain} for each `+` and takes off {loss} for each `-`.
    - Gives the result back with `return`, once every answer has been counted.
short_label:
  text: >-
    The constant `LIMIT` is set to {limit} above the function `short_label(name)`, which uses it. A name of at most `LIMIT` letters is
    returned as it is. For a longer one, the function returns its {end} `LIMIT` letters with a `*` {side} them.
  criteria:
    - Sets `LIMIT` outside the function, and uses its name inside.
    - Returns a name of up to and including {limit} letters unchanged.
    - Otherwise returns the {end} {limit} letters, with a `*` {side} them.
  strings: {first: first, last: last, after: after, before: before}
change_due:
  text: >-
    A pencil costs {price}. `cost(count)` returns the price of `count` pencils. `change_due(paid, count)` calls it, and returns the change
    for someone who hands over `paid`.
pad_row:
  text: >-
    `pad_row(gems)` takes a string of at most {width} gems. It adds as many `{gem}` gems on the {side} as it takes to make the row
    {width} long, and returns that row.
  criteria:
    - Has a `def` line with a parameter, and uses that parameter instead of `input`.
    - Adds just as many `{gem}` gems as are missing, on the {side}.
    - Gives the new row back with `return`, not `print`.
  strings: {right: right, left: left}
triple_it:
  text: "`triple_it` returns three times a number."
  mistake: "`print` only shows the number. The call gives nothing back, so there is nothing to add to."
  exit: After `x = triple_it(5)`, you run `print(x)` and then `print(result)`. What happens each time, and why?
  exit_answer: "15, then a `NameError`. `result` is local: only its value comes out, through `return`."
