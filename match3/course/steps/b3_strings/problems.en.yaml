band_name:
  text: >-
    The program asks for two words, one at a time, and makes a name for a band. The name is the first {head} letters of the
    {front} word, joined to the last {tail} letters of the {back} word. It prints `Band:` and the name.
  criteria:
    - Asks for both words, and takes the first {head} letters of the {front} one.
    - Takes the last {tail} letters of the {back} word, however long it is.
    - Prints `Band:` and the two pieces, with no space between the pieces.
  strings: {ask_first: "First word?", ask_second: "Second word?", first: first, second: second, band: "Band:"}
missing_letter:
  text: >-
    The program makes a puzzle. It asks for a word, turns it into {case}, and puts `{sign}` in place of every `{letter}`.
    On one line it prints the puzzle, a space, and in round brackets how many letters were hidden.
  criteria:
    - Turns the word into {case}, and uses the result.
    - Counts the letters that are hidden, whether they were typed as capitals or not.
    - Replaces each with `{sign}`, and prints the puzzle and the count on one line.
  strings: {word: "Word?", upper: capitals, lower: small letters}
three_pieces:
  text: >-
    The program asks for a word and prints it in three pieces, with `{sign}` between them: the first letter, all the letters in
    the middle, and the last letter.
  strings: {word: "Word?"}
club_notice:
  text: >-
    The program asks for a club's name, then for its time as four digits, such as `0945`. With an f-string it prints one line:
    {order}, with a space between. The name is in {case}, and the time has `{sign}` between the hours and the minutes.
  criteria:
    - Keeps the time as a string, and slices it into hours and minutes.
    - Turns the name into {case}.
    - Prints {order} with an f-string.
  strings:
    club: "Club?"
    time: "Time?"
    chess: Chess
    upper: capitals
    lower: small letters
    club_first: the name and then the time
    time_first: the time and then the name
short_day:
  text: The program asks for a day. It prints the first three letters in capitals, and the length of the whole word.
  mistake: Indexes start at 0, so a slice from 1 misses the first letter.
  exit: '`word = "python"` runs, and then `word.upper()`. What does `print(word[1:4])` show, and why?'
  exit_answer: "`yth`: indexes 1, 2 and 3. The letters are still small, as the result of `upper` was not kept."
  strings: {day: "Day?", monday: Monday, thursday: Thursday, tuesday: Tuesday, sunday: Sunday}
