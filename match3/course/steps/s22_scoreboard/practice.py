from random import Random
from typing import Any

from match3.course.questions.kinds import Fix, Predict, Write
from match3.game.parts import Part

TEACHES = ["class"]


def pouring(rng: Random) -> dict[str, Any]:
    """The method is called through a second name, and is handed the other object."""
    giver, taker = rng.sample(["red", "blue"], 2)
    red, blue = rng.sample(range(50, 100, 10), 2)
    return {
        "code": f"""
class Jug:
    def __init__(self, water):
        self.water = water

    def pour(self, other, amount):
        self.water -= amount
        other.water += amount

red = Jug({red})
blue = Jug({blue})
mine = {giver}
mine.pour({taker}, {rng.choice([5, 15, 25])})
""",
        "ask": ["red.water", "blue.water"],
    }


def use_lift(answer: Part, limit: int, arrivals: int) -> Any:
    lift = answer(limit)
    for _ in range(arrivals):
        lift.enter()
    return lift.people, lift.is_full()


def lift_as_code(limit: int, arrivals: int) -> str:
    return "\n".join([f"lift = Lift({limit})", *["lift.enter()"] * arrivals, "lift.people, lift.is_full()"])


LIFT = Fix(
    "Lift",
    "practice",
    "classes",
    answer="""
class Lift:
    def __init__(self, limit):
        self.limit = limit
        self.people = 0

    def is_full(self):
        return self.people == self.limit

    def enter(self):
        if not self.is_full():
            self.people += 1
""",
    slip=("self.is_full():", "self.is_full:"),
    cases=[(2, 1), (2, 0), (2, 2), (2, 3)],
    random_case=lambda rng: (rng.randint(1, 6), rng.randint(0, 8)),
    mistakes={
        "not_removed": ("if not self.is_full():", "if self.is_full:"),
        "without_self": ("self.is_full():", "is_full():"),
        "self_twice": ("self.is_full():", "self.is_full(self):"),
    },
    task={"trial": use_lift, "shown": lift_as_code},
)


def use_card(answer: Part, top_ups: list[int], fares: list[int]) -> Any:
    card = answer()
    for amount in top_ups:
        card.top_up(amount)
    paid = [card.pay(fare) for fare in fares]
    return (*paid, card.balance) if paid else card.balance


def card_as_code(top_ups: list[int], fares: list[int]) -> str:
    readings = [*(f"card.pay({fare})" for fare in fares), "card.balance"]
    loads = [f"card.top_up({amount})" for amount in top_ups]
    return "\n".join(["card = TravelCard()", *loads, ", ".join(readings)])


def journeys(rng: Random) -> tuple[list[int], list[int]]:
    top_ups = [10 * rng.randint(1, 5) for _ in range(rng.randint(0, 3))]
    return top_ups, [5 * rng.randint(1, 8) for _ in range(rng.randint(1, 4))]


TRAVEL_CARD = Write(
    "TravelCard",
    "practice",
    "classes",
    answer="""
class TravelCard:
    def __init__(self):
        self.balance = 0

    def top_up(self, amount):
        self.balance += amount

    def pay(self, fare):
        if fare > self.balance:
            return False
        self.balance -= fare
        return True
""",
    cases=[([], []), ([50], []), ([50, 20], []), ([50], [30]), ([50], [30, 30]), ([30], [30]), ([], [10])],
    random_case=journeys,
    mistakes={
        "top_up_replaces": ("self.balance += amount", "self.balance = amount"),
        "exact_fare": ("fare > self.balance", "fare >= self.balance"),
        "pays_first": (
            "        if fare > self.balance:\n            return False\n        self.balance -= fare\n",
            "        self.balance -= fare\n        if self.balance < 0:\n            return False\n",
        ),
        "no_self": ("def __init__(self):\n        self.balance", "def __init__(self):\n        balance"),
    },
    others=[
        """
class TravelCard:
    def __init__(self):
        self.balance = 0

    def top_up(self, money):
        self.balance = self.balance + money

    def pay(self, money):
        enough = self.balance >= money
        if enough:
            self.top_up(-money)
        return enough
"""
    ],
    task={"trial": use_card, "shown": card_as_code},
)

COMMANDS = ("wipe", "undo")  # any other action is a string to write


def use_editor(answer: Part, actions: list[str]) -> Any:
    editor = answer()
    for action in actions:
        if action in COMMANDS:
            getattr(editor, action)()
        else:
            editor.write(action)
    return editor.text


def editor_as_code(actions: list[str]) -> str:
    calls = [f"e.{action}()" if action in COMMANDS else f'e.write("{action}")' for action in actions]
    return "\n".join(["e = Editor()", *calls, "e.text"])


EDITS = [
    "",
    "Py thon",
    "Py thon undo",
    "Py wipe",
    "Py wipe undo",
    "Py th on undo undo",
    "Py undo",
    "undo",
    "Py undo undo on",
    "Py wipe wipe undo",
]

EDITOR = Write(
    "Editor",
    "challenge",
    "classes",
    answer="""
class Editor:
    def __init__(self):
        self.text = ""
        self.history = []

    def write(self, letters):
        self.history.append(self.text)
        self.text += letters

    def wipe(self):
        self.history.append(self.text)
        self.text = ""

    def undo(self):
        if len(self.history) > 0:
            self.text = self.history.pop()
""",
    cases=[(actions.split(),) for actions in EDITS],
    random_case=lambda rng: (rng.choices(["a", "bc", "xyz", "wipe", "undo", "undo"], k=rng.randint(2, 9)),),
    mistakes={
        "notes_too_late": (
            "        self.history.append(self.text)\n        self.text += letters",
            "        self.text += letters\n        self.history.append(self.text)",
        ),
        "wipe_not_noted": ("def wipe(self):\n        self.history.append(self.text)\n", "def wipe(self):\n"),
        "nothing_to_undo": ("        if len(self.history) > 0:\n    ", ""),
        "stays_in_the_list": ("self.history.pop()", "self.history[-1]"),
    },
    others=[
        """
class Editor:
    def __init__(self):
        self.text = ""
        self.versions = [""]

    def change(self, text):
        self.text = text
        self.versions.append(text)

    def write(self, letters):
        self.change(self.text + letters)

    def wipe(self):
        self.change("")

    def undo(self):
        if len(self.versions) > 1:
            self.versions.pop()
        self.text = self.versions[-1]
"""
    ],
    task={"trial": use_editor, "shown": editor_as_code},
)

QUESTIONS = [Predict("pouring", "warm_up", "classes", pouring), LIFT, TRAVEL_CARD, EDITOR]
