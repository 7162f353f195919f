team_chant:
  text: >-
    The program asks for a team. Its chant is the team's name with the word `{cheer}` {side} it, and a space between them.
    The first line of output is the chant. Then `{mark}` is joined to the chant's end, and the second line shows this new
    chant twice, with a space between.
  criteria:
    - Asks for the team, and keeps the answer in a variable.
    - Prints `{cheer}` {side} the team's name.
    - Prints the chant twice on the second line, each time with `{mark}`.
  strings: {team: "Team?", go: Go, bravo: Bravo, super: Super, before: before, after: after}
school_login:
  text: >-
    The program asks for a first name, then for a surname. A user name is the {left}, the sign `{sign}` and the {right}, with
    no spaces. The first line of output is `User:` and the user name. The second is the user name with `@{place}` joined to its end.
  criteria:
    - Keeps the two answers in two different variables.
    - Joins the {left}, `{sign}` and the {right}, in that order.
    - Prints both lines, with quotes round the fixed text only.
  strings:
    ask_first: "First name?"
    ask_last: "Surname?"
    first: first name
    last: surname
    user: "User:"
    school: school
    club: club
    room: class
new_captain:
  text: >-
    The team's captain is {captain}. The program asks who the new captain is. It prints `Old:` and the old captain's name,
    and under that `New:` and the new one's.
  strings: {who: "New captain?", old: "Old:", new: "New:"}
door_sign:
  text: >-
    The program makes a notice for a door. It asks for a name, then for a sign such as `*`. It prints the name with {count} of
    those signs on each side and no spaces. The line {side} the name says `{notice}`.
  criteria:
    - Keeps the two answers in two different variables.
    - Joins {count} signs to each side of the name with `+`.
    - Prints `{notice}` on a line of its own, {side} the name.
  strings: {name: "Name?", sign: "Sign?", knock: Please knock, quiet: Quiet please, come: Come in, below: below, above: above}
gem_sandwich:
  text: The program asks for a gem's letter, and prints a row with `B` between two such gems.
  mistake: In quotes, `"row"` is a string, and is printed as it stands. Only without quotes is it the variable.
  exit: 'Three lines run in turn: `a = "X"`, `b = a`, `a = "Y"`. What does `print(a, b, "b")` show, and why?'
  exit_answer: '`Y X b`. `b` keeps the value that `a` had before, and `"b"` is only a string.'
  strings: {gem: "Gem?"}
