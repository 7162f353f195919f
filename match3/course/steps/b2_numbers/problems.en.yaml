hotel_room:
  text: >-
    The program asks for a floor, then for a door: one digit each. Side by side, in that order, the two digits are the number
    of your hotel room. It prints `Room:` and that number. Under that it prints `Friend:` and your friend's room number, which
    is {gap} {way}.
  criteria:
    - Asks for the two digits, and makes the two-digit number from them.
    - Converts with `int` before it calculates.
    - Prints the room, and under it the number that is {gap} {way}.
  strings: {floor: "Floor?", door: "Door?", room: "Room:", friend: "Friend:", higher: higher, lower: lower}
comic_savings:
  text: >-
    The program asks for Ece's weekly pocket money, a whole number. Each week she {verb} {extra} lira and saves all that she
    then has. The program prints `Saved:` and what she saves in {weeks} weeks. Under that it prints `Comics:` and how many whole
    comics this buys, at {price} lira each.
  criteria:
    - Converts the answer with `int`.
    - Works out one week's saving first, and then {weeks} weeks'.
    - Finds the whole number of comics, and prints both lines.
  strings: {money: "Pocket money?", saved: "Saved:", comics: "Comics:", earns: earns another, spends: spends}
square_garden:
  text: >-
    The program asks for the side of a square garden, in whole metres. It prints the garden's area, then the length of its
    fence. The fence goes all the way round, except for one gate of {gate} m.
  strings: {side: "Side?", area: "Area:", fence: "Fence:"}
shared_taxi:
  text: >-
    A taxi costs {start} lira to start, and {rate} lira for each kilometre. The program asks for the kilometres, which may have a
    decimal point, then for the number of people. They share the fare equally. It prints `Each:` and one person's share,
    rounded to two decimal places.
  criteria:
    - Converts both answers, the kilometres with `float`.
    - Divides the whole fare, with the {start} lira in it, by the number of people.
    - Prints the share, rounded with `round` to two places.
  strings: {km: "Kilometres?", people: "People?", each: "Each:"}
free_throws:
  text: A free throw is worth 1 point, and a basket 2. The program asks how many of each you scored, and prints your points.
  mistake: "`input` gives strings. Without `int`, `*` repeats the digits and `+` joins them."
  exit: You type 4 for `x = input()`. What are `x * 2`, `int(x) * 2` and `int(x) / 2`, and of which types?
  exit_answer: '`"44"`, a `str`; `8`, an `int`; `2.0`, a `float`.'
  strings: {throws: "Free throws?", baskets: "Baskets?", points: "Points:"}
