from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["list"]


def times(rng: Random) -> dict[str, Any]:
    """Multiplying each number, or repeating each on the spot, gives another list."""
    first, second = rng.sample(range(1, 8), 2)
    return {"code": f"pair = [{first}, {second}]", "ask": [f"pair * {rng.randint(2, 3)}"]}


CANTEEN = Order(
    "canteen",
    "practice",
    "lists",
    answer="""
queue = ["Ada", "Can"]
name = input("«who» ")
queue = queue + [name]
print("«served»", queue[0])
queue = queue[1:]
print("«waiting»", queue)
""",
    cases=[["Ece"], ["Ada"]],
    random_case=lambda rng: [rng.choice(["Efe", "Lale", "Mert", "Nil", "Omar"])],
)

LESSONS = 'lessons = ["«maths»", "«history»", "«music»", "«biology»", "«physics»"]'

TIMETABLE = Write(
    "timetable",
    "practice",
    "lists",
    starter=f"{LESSONS}\n...",
    answer=f"""
{LESSONS}
period = int(input("«which» "))
print("«now»", lessons[period - 1])
print("«later»", lessons[period:])
""",
    cases=[[2], [1], [5]],
    random_case=lambda rng: [rng.randint(1, 5)],
    mistakes={
        "counts_from_one": ("lessons[period - 1]", "lessons[period]"),
        "present_one_too": ("lessons[period:]", "lessons[period - 1:]"),
        "skips_one": ("lessons[period:]", "lessons[period + 1:]"),
    },
)


def playlist(rng: Random) -> tuple[list[str], int]:
    songs = rng.sample(["jazz", "pop", "rap", "rock", "salsa", "tango"], rng.randint(1, 6))
    return songs, rng.randrange(len(songs))


PLAY_FIRST = Write(
    "play_first",
    "challenge",
    "lists",
    answer="""
def play_first(songs, place):
    return [songs[place]] + songs[:place] + songs[place + 1:]
""",
    cases=[(["pop", "rap", "jazz", "rock"], 2), (["pop", "rap"], 0), (["pop", "rap", "pop"], 2)],
    random_case=playlist,
    mistakes={
        "no_brackets": ("[songs[place]]", "songs[place]"),
        "twice": ("songs[place + 1:]", "songs[place:]"),
        "loses_the_end": (" + songs[place + 1:]", ""),
    },
    others=[
        """
def play_first(songs, place):
    before = songs[0:place]
    after = songs[place + 1:len(songs)]
    return songs[place:place + 1] + before + after
"""
    ],
)

QUESTIONS = [Predict("times", "warm_up", "lists", times), CANTEEN, TIMETABLE, PLAY_FIRST]
