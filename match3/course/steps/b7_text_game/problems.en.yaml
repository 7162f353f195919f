letter_train:
  text: >-
    A train of three letters starts as `{start}`. The program keeps asking for a letter, and turns it into a small letter. `{stop}` ends the game.
    Any other letter joins the train on the {joins}, and the letter at the {leaves} end drops off. At the end the program prints one line:
    `Train:` and the three letters.
  criteria:
    - Asks again and again, and leaves the loop at `{stop}`, small or capital.
    - Adds the small letter on the {joins}, drops one on the {leaves}, and stores the result.
    - Starts from `{start}`, and prints the train once, after the loop.
  strings: {letter: "Letter:", train: "Train:", right: right, left: left}
secret_letters:
  text: >-
    A message is hidden in the string `code`: its letters are those that stand directly {side} a `{mark}`. `secret_letters(code)` returns
    them as one string, from left to right. A `{mark}` with nothing {side} it is skipped.
  criteria:
    - Goes through the string, and finds every `{mark}`.
    - Takes the letter directly {side} it, and never looks beyond either end.
    - Collects the letters in a string, and returns it after the loop.
  strings: {after: after, before: before}
drawn_gem:
  text: >-
    `drawn_gem(number)` gets a number that `random.randint({low}, {high})` has drawn, and returns a letter of `"{gems}"`: the first for the
    smallest number that can come up, the second for the next, and so on.
sweep_the_row:
  text: >-
    A game starts with the row `"{row}"`. The program asks for a gem's letter, small or capital, and takes all such gems out of the row.
    It goes on until the row is empty, and then prints only the number of answers, such as `Moves: 3`.
  criteria:
    - Keeps asking until the row is empty.
    - Turns the answer into a capital, takes those gems out, and stores the new row.
    - Counts every answer, and prints the count once, after the loop.
  strings: {gem: "Gem:", moves: "Moves:"}
cut_gem:
  text: "`cut_gem` returns the row without the gem at index `place`."
  mistake: A slice includes its start, so the gem is still in `right`. It is a logic error, and Python gives no message.
  exit: '`cut_gem("ABCD", 1)` wrongly gives `"ABCD"`, with no message. What kind of error is that, and what would you print to find it?'
  exit_answer: A logic error. Print `left` and `right`, and see which of them still holds the B.
