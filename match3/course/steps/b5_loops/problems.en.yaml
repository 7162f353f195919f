speed_camera:
  text: >-
    The program asks for the speeds of five cars, one at a time, as whole numbers. It counts the cars whose speed is {side} {limit};
    exactly {limit} does not count. At the end it prints one line with the count, such as `Cars: 2`.
  criteria:
    - Asks for a speed five times in a loop, and turns each answer into a number.
    - Sets a counter to 0 before the loop, and adds 1 only for a speed {side} {limit}.
    - Prints the count once, after the loop.
  strings: {speed: "Speed:", cars: "Cars:", above: above, below: below}
up_to_the_mark:
  text: >-
    The program asks for a text and collects its characters with a loop, which it leaves at the first `{mark}`. The `{mark}` itself is {kept}.
    If there is none, all of the text is collected. It then prints one line: `Start:` and what it has collected.
  criteria:
    - Reads the text, and goes through its characters with a loop.
    - Leaves the loop at the first `{mark}`, which is {kept}.
    - Builds a string up from an empty one, and prints it once, after the loop.
  strings: {text: "Text:", start: "Start:", with_it: collected too, without_it: left out}
track_flags:
  text: >-
    A track has a flag every {gap} metres, but none at the start. The program asks for the track's length and prints how far along
    each flag is, one at the very end included. Then it prints `Finish` once.
  strings: {length: "Length:", finish: Finish}
bouncing_ball:
  text: >-
    The program asks for the height of a bouncing ball, a whole number. As long as the height is {least} or more, it prints the height
    and then divides it by {share}, dropping the remainder. At the end it prints `Stopped`.
  criteria:
    - Reads a whole number, and loops as long as it is {least} or more.
    - On each turn prints the height, then makes it smaller with `// {share}`.
    - Prints `Stopped` once, after the loop.
  strings: {height: "Height:", stopped: Stopped}
one_to_last:
  text: The program asks for a number, and adds up the numbers from 1 up to and including it.
  mistake: A range leaves out its end. `range(1, last)` stops one short, so `last` is never added.
  exit: "`total = 0` is moved into the loop, as the first line of its block. What is printed for 4, and why?"
  exit_answer: "4. Every turn sets the total back to 0, so only the last number is left."
  strings: {last: "Last number:"}
