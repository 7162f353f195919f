last_finalist:
  text: >-
    The list `results` holds a contest's {best}. The best go on to the final, which has one place for every {part} results, rounded down.
    `last_finalist(results)` returns the worst result that gets into the final, or `None` if there are no places.
  criteria:
    - Sorts the results, and counts from the better end.
    - Works out the places with `// {part}`, and returns `None` if there are none.
    - Returns the last finalist's result, with no slip of one in the index.
  strings: {times: "times, and lower is better", points: "points, and higher is better"}
mean_pull:
  text: >-
    The list `amounts` holds the pocket money of three friends or more, in any order. `mean_pull(amounts)` returns a tuple: first the mean
    of all the amounts, then the mean without {dropped}.
  criteria:
    - Leaves out {dropped}, whatever the order of the list.
    - Divides each sum by its own number of amounts, with `/`.
    - Returns both means, the one of all the amounts first.
  strings:
    highest_1: the highest amount
    highest_2: the two highest amounts
    lowest_1: the lowest amount
    lowest_2: the two lowest amounts
hit_rate:
  text: "`hit_rate({good}, {bad})` returns the share of {share}."
  strings:
    hits: tries that were hits
    goals: shots that were goals
    wins: games that were won
    right: answers that were right
next_target:
  text: >-
    A bot has tried a level, and `scores` lists its scores. A game wins if it reaches `target`. If the win rate is above {rate},
    `next_target(scores, target)` returns the target raised by {change}; otherwise it returns the target as it is.
  criteria:
    - Counts the games that reach the target, those equal to it included.
    - Works out the win rate, and asks whether it is above {rate}.
    - Returns the raised target in one case, and the old one in the other.
win_rates:
  text: "`win_rates` tries each score as the target, and prints the win rate that it gives. No two scores are equal."
  mistake: The winners are the games with the highest scores. Counted from the lowest, the easiest target looks like the hardest.
  exit: Five games score 10, 20, 30, 40 and 400. With their mean as the target, what is the win rate? Why is it so far from half?
  exit_answer: It is 0.2. One lucky game pulls the mean up to 100, and no other game reaches that.
