agreed_mark:
  text: >-
    Two teachers mark one essay, and either mark may be the higher. `agreed_mark(first, second)` returns the {which} mark if the two
    are less than {near} apart. If they are at least {near} and at most {far} apart, it returns their average, rounded down.
    If they are farther apart, it returns `None`.
  criteria:
    - Works out the gap so that it is never negative.
    - Treats gaps of exactly {near} and exactly {far} as the description says.
    - Returns the {which} mark, the average with `//`, or `None`, each in its own case.
  strings: {max: higher, min: lower}
drag_between:
  text: >-
    The cells of a timetable on a screen are {width} pixels wide and {height} high. A lesson is dragged from the cell `start` to the
    cell `end`; each is a tuple `(row, col)`. `drag_between(start, end)` returns how many pixels it moved, as `(dx, dy)`.
    Right and down are positive.
  criteria:
    - Takes the row and the column out of both tuples, row first.
    - Subtracts the start from the end, so that left and up are negative.
    - Gets `dx` from the columns and {width}, `dy` from the rows and {height}, and returns them in that order.
stars_won:
  text: "`stars_won(score)` follows this description: “{one} points or more earn one star, and {two} or more earn two. Fewer earn none.”"
page_after:
  text: >-
    `page_after(page, dx, dy)` returns the page of an e-book after a swipe. The page stays the same if the finger moved less than
    {least} pixels sideways, or farther up or down than sideways. Otherwise a swipe to the left (a negative `dx`) gives the next page,
    and one to the right the page before, but never less than 1.
  criteria:
    - Compares lengths without their signs; exactly {least} pixels, or a tie, turns the page.
    - Adds 1 for a negative `dx`, and takes off 1 for a positive one.
    - Never goes below page 1.
scroll_way:
  text: "`scroll_way` says which way a finger went, up or down. Less than 10 pixels does not count."
  mistake: Every negative number is less than 10, so even a long swipe upwards counts as short. A length has no sign.
  exit: The description says “children under 12 travel free”. Which one age would you test to tell `age < 12` from `age <= 12`, and why?
  exit_answer: 12, the boundary case. Only there do the two differ, and a child of 12 has to pay.
  strings: {stay: stay, down: down, up: up}
