maze_points:
  text: >-
    The program asks how many minutes you took to get through a maze, a whole number. You start with {start} points.
    A time of {below} {fast} minutes wins {bonus} more, and one of more than {slow} minutes loses {penalty}. Whatever the time,
    it prints `Points:` and your points.
  criteria:
    - Converts the answer, and adds {bonus} for a time of {below} {fast} minutes.
    - Takes {penalty} away only for more than {slow} minutes.
    - Prints the points once for every time, those between the limits included.
  strings: {minutes: "Minutes?", points: "Points:", under: less than, at_most: at most}
attendance_bonus:
  text: >-
    The program asks for a mark, then for the days missed, as whole numbers. There are two conditions for a bonus: a mark of at
    least {least}; fewer than {days} days missed. {needed} With the bonus, it prints `New mark:` and the mark plus {bonus}.
    Otherwise it prints `No bonus`.
  criteria:
    - Converts both answers, and compares them so that the limits are right.
    - "Combines the two conditions as the rule says. {needed}"
    - Prints just one line, either the mark plus {bonus} or `No bonus`.
  strings:
    mark: "Mark?"
    missed: "Days missed?"
    new: "New mark:"
    none: No bonus
    and: Both must hold.
    or: Either one is enough.
nickname_rules:
  text: >-
    The program asks for a nickname. With fewer than {least} characters it is `Too short`. If it is long enough but has `{sign}`
    in it, it is `Not allowed`. Otherwise the program prints `Saved:` and the nickname.
  strings: {name: "Nickname?", short: Too short, sign: Not allowed, saved: "Saved:"}
league_points:
  text: >-
    In a school league, a win is worth {win} points, a draw {draw} and a defeat 0. The program asks for {first} goals, then for
    {second} goals. It prints `Points:` and the points that our team gets.
  criteria:
    - Converts both answers to numbers before it compares them.
    - Tells a win, a draw and a defeat apart, with `==` for any test of equality.
    - Prints just one line, with the right points.
  strings: {ask_ours: "Our goals?", ask_theirs: "Their goals?", ours: our, theirs: the other team's, points: "Points:"}
low_battery:
  text: The program gives at most one warning, `Charge now` below 10 or else `Getting low` below 30. Then it prints what is left.
  mistake: A second `if` starts a new decision, so 5 gets both warnings. `elif` is asked only if the condition above was false.
  exit: "`if x < 30:` prints `A`, and the `elif x < 10:` after it prints `B`. Is there an `x` for which `B` is printed? Why?"
  exit_answer: No. Whatever is below 10 is below 30 too, and only the first true condition counts.
  strings: {battery: "Battery?", charge: Charge now, low: Getting low, left: "Left:"}
