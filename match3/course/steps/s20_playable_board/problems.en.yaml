dice_race:
  text: >-
    `dice_race(rolls)` adds up a list of dice rolls from its start, but at most {limit} of them; the list is always long enough. As soon as the
    total is {goal} or more, it returns the total. If {limit} rolls are not enough, it raises a `ValueError` with any message.
  criteria:
    - Adds up the rolls from the first, and no more than {limit}.
    - Returns the total as soon as it is {goal} or more.
    - Raises `ValueError` only after all the tries have failed.
  strings: {short: fell short}
out_of_hundred:
  text: >-
    `out_of_hundred(marks)` gets the marks of a test out of {top}, and returns a new list with each multiplied by {factor}.
    If any mark is below 0 or above {top}, it raises a `ValueError` with any message.
  criteria:
    - Tests every mark against both limits, and lets 0 and {top} through.
    - Uses `raise ValueError` for a bad mark.
    - Collects each mark times {factor} in a new list, and returns it after the loop.
  strings: {bad: no such mark}
safe_row:
  text: "`safe_row(gem, length)` returns a row of `length` equal gems. Asked for fewer than {least} cells, it must stop with a `ValueError`."
  strings: {least: at least}
clean_deal:
  text: >-
    `clean_deal(deals)` gets a list of rows that were dealt, and returns the first one without gem {gem}. It looks at no more than
    {limit} rows, and the list may be shorter. If it finds none, it raises a `ValueError` with any message.
  criteria:
    - Looks at no more than {limit} rows, and never past the end of the list.
    - Returns the first row without gem {gem} at once.
    - Raises `ValueError` after the loop, not inside it.
  strings: {gave_up: gave up}
wait_for_six:
  text: "`wait_for_six` returns which of three tries first rolled a six. If none did, it raises an error."
  mistake: Inside the loop, `raise` runs as soon as one try fails. It belongs after the loop, lined up with `for`.
  exit: A function tries 50 times to roll a 7 with one die. What does it give with no `raise` after its loop, and why is an error better?
  exit_answer: "`None`, which makes other code fail later. The error stops at once and says what went wrong."
  strings: {no_six: no six}
