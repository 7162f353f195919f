pick_taxi:
  text: >-
    A taxi is a tuple `(start, rate)`. A ride costs `start`, which covers the first {free} km, plus `rate` for each further km.
    `pick_taxi(taxis, km)` returns the tuple of the {which} taxi for a ride of `km` kilometres; it measures the cost with an inner function.
    The list is never empty, and the ride is longer than {free} km.
  criteria:
    - Has an inner function that takes one taxi and uses the outer `km`.
    - Returns the right cost from it, with no rate for the first {free} km.
    - Chooses the {which} taxi by that cost, and returns its tuple.
  strings: {cheapest: cheapest, dearest: most expensive}
by_form:
  text: >-
    A team's form is a string with a letter for each game: `W` for a win (worth {win}), `D` for a draw (1) and `L` for a loss (0).
    There are two functions. `form_points(form)` returns a form's points. `by_form(forms)` uses it to return the string with the {which} points in a list,
    or `None` if the list is empty.
  criteria:
    - "`form_points` returns {win} for each win plus 1 for each draw."
    - Returns `None` for an empty list, before trying to choose.
    - Chooses the form with the {which} points, and returns the string itself.
  strings: {most: most, fewest: fewest, W: W, D: D, L: L}
closest_guess:
  text: "`closest_guess(guesses, secret)` returns the guess that is nearest to `secret`, above or below it, or `None` if there are no guesses."
pick_player:
  text: >-
    The dict `scores` holds each player's points, game by game. Of the players in the list `names`, `pick_player(scores, names)` returns the
    one with the {which} points in the first {games} games together, or `None` if the list is empty. It measures with an inner function.
  criteria:
    - Has an inner function that takes a name and adds up its first {games} games from `scores`.
    - Returns `None` for an empty list, before trying to choose.
    - Chooses the player with the {which} points by that measure, and returns the name.
  strings: {most: most, fewest: fewest}
by_last_digit:
  text: "`by_last_digit` returns the number whose last digit is the largest; of equals, the first."
  mistake: The brackets call `last_digit` at once, with no number. Hand over only its name, and `max` calls it for each item.
  exit: What does `max([[9], [1, 2, 3], [5, 5]], key=len)` give, and why is it neither `[9]` nor 3?
  exit_answer: "`[1, 2, 3]`. `max` compares the lengths, but gives the item itself."
