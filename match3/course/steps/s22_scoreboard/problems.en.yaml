speaker_volume:
  text: >-
    An object of the class `Speaker` is made with `Speaker(volume)`, and keeps that number in its attribute `volume`.
    The method `press()` turns the volume {turns} by {step}. If that takes it {past} {limit}, the volume becomes {limit}.
  criteria:
    - "`__init__` takes `self` and the volume, and keeps it in `self.volume`."
    - "`press` takes `self`, and turns `self.volume` {turns} by {step}."
    - The volume is never left {past} {limit}.
  strings: {up: up, down: down, above: above, below: below}
prize_for_lead:
  text: >-
    An object of the class `Player` is made with `Player(score)`, and keeps that number in its attribute `score`.
    The method `prize(other)` is handed another player. If its own player's score is {better} than the other's, it returns
    {rate} times the difference, a positive number. Otherwise it returns 0.
  criteria:
    - "`__init__` takes `self` and the score, and keeps it in `self.score`."
    - "`prize` takes `self` and `other`, and asks whether `self.score` is {better} than `other.score`."
    - Returns {rate} times the positive difference in that case, and 0 otherwise.
  strings: {higher: higher, lower: lower}
forgetful_lamp:
  text: "A new lamp's `light` is 0. `switch_on()` makes it {full}, and each `dim()` takes {step} off it."
phone_battery:
  text: >-
    An object of the class `Phone` starts with its attribute `charge` at 100. `play(minutes)` takes {rate} off the charge for
    each minute. `is_low()` returns `True` if the charge is below {low}, and `False` otherwise.
  criteria:
    - "`__init__` sets `self.charge` to 100."
    - "`play` lowers `self.charge` by `{rate} * minutes`."
    - "`is_low` changes nothing, and returns whether the charge is below {low}."
team_goals:
  text: "A new `Team` has 0 `goals`. Each `score()` adds one goal to that team."
  mistake: Without `self.`, `goals` is a local variable, and is lost when `__init__` ends. The object never gets the attribute.
  exit: After `a = Team()`, `b = a` and `c = Team()`, we call `score()` once through each name. What are `a.goals` and `c.goals`, and why?
  exit_answer: 2 and 1. `a` and `b` are two names for one object; `c` is another object.
