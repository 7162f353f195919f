from random import Random
from typing import Any

from match3.course.questions.kinds import Order, Predict, Write

TEACHES = ["abs()"]


def overwrite(rng: Random) -> dict[str, Any]:
    """It looks like a swap, but the first assignment loses a gem."""
    one, other = rng.sample(range(3), 2)
    return {
        "code": f"""
gems = {rng.sample(range(3, 8), 3)}
gems[{one}] = gems[{other}]
gems[{other}] = gems[{one}]
""",
        "ask": ["gems"],
    }


TALLEST_LAST = Order(
    "tallest_last",
    "practice",
    "lists",
    answer="""
def tallest_last(heights):
    for i in range(len(heights) - 1):
        if heights[i] > heights[i + 1]:
            spare = heights[i]
            heights[i] = heights[i + 1]
            heights[i + 1] = spare
""",
    cases=[([170, 155],), ([155, 170],), ([180, 155, 162],), ([160, 175, 150, 168],), ([165],)],
    random_case=lambda rng: ([rng.randint(145, 190) for _ in range(rng.randint(2, 6))],),
    task={"changes": "heights"},
)


def beans_and_guesses(rng: Random) -> list[int]:
    beans = rng.randint(20, 300)
    return [beans, beans + rng.randint(-9, 9), beans + rng.randint(-9, 9)]


BEAN_JAR = Write(
    "bean_jar",
    "practice",
    "decisions",
    answer="""
beans = int(input("«beans» "))
ada = int(input("«ada» "))
can = int(input("«can» "))
if abs(ada - beans) < abs(can - beans):
    print("Ada «wins»")
elif abs(can - beans) < abs(ada - beans):
    print("Can «wins»")
else:
    print("«draw»")
""",
    cases=[[100, 90, 104], [100, 103, 80], [100, 95, 120], [100, 95, 105], [50, 50, 50]],
    random_case=beans_and_guesses,
    mistakes={
        "no_abs": (
            'abs(ada - beans) < abs(can - beans):\n    print("Ada «wins»")\nelif abs(can - beans) < abs(ada - beans)',
            'ada - beans < can - beans:\n    print("Ada «wins»")\nelif can - beans < ada - beans',
        ),
        "no_draw": (
            'elif abs(can - beans) < abs(ada - beans):\n    print("Can «wins»")\nelse:\n    print("«draw»")',
            'else:\n    print("Can «wins»")',
        ),
        "same_guess": """
beans = int(input("«beans» "))
ada = int(input("«ada» "))
can = int(input("«can» "))
if ada == can:
    print("«draw»")
elif abs(ada - beans) < abs(can - beans):
    print("Ada «wins»")
else:
    print("Can «wins»")
""",
    },
)


def playlist(rng: Random) -> tuple[list[str], int]:
    songs = rng.sample("ABCDEFGH", rng.randint(2, 7))
    return songs, rng.randrange(1, len(songs))


PLAY_NEXT = Write(
    "play_next",
    "challenge",
    "lists",
    answer="""
def play_next(songs, place):
    before = songs[1:place]
    after = songs[place + 1:]
    return [songs[0], songs[place]] + before + after
""",
    cases=[(list("ABCDE"), 3), (list("ABC"), 2), (list("ABC"), 1), (list("AB"), 1)],
    random_case=playlist,
    mistakes={
        "twice": ("songs[place + 1:]", "songs[place:]"),
        "one_lost": ("songs[1:place]", "songs[1:place - 1]"),
        "song_plus_list": ("[songs[0], songs[place]]", "songs[0] + songs[place]"),
        "swapped": """
def play_next(songs, place):
    result = songs[:]
    spare = result[1]
    result[1] = result[place]
    result[place] = spare
    return result
""",
    },
    others=[
        """
def play_next(songs, place):
    result = [songs[0], songs[place]]
    for i in range(1, len(songs)):
        if i != place:
            result.append(songs[i])
    return result
"""
    ],
)

QUESTIONS = [Predict("overwrite", "warm_up", "lists", overwrite), TALLEST_LAST, BEAN_JAR, PLAY_NEXT]
