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


RIFFLE = Write(
    "riffle",
    "challenge",
    "lists",
    answer="""
def riffle(cards):
    half = (len(cards) + 1) // 2
    top = cards[:half]
    bottom = cards[half:]
    mixed = []
    for i in range(len(bottom)):
        mixed = mixed + [top[i], bottom[i]]
    return mixed + top[len(bottom):]
""",
    cases=[([1, 2, 3, 4, 5, 6],), ([1, 2, 3, 4, 5],), ([1, 2],), ([1],), ([],)],
    random_case=lambda rng: (rng.sample(range(1, 14), rng.randint(3, 10)),),
    mistakes={
        "last_card_lost": (" + top[len(bottom):]", ""),
        "one_slash": ("// 2", "/ 2"),
        "short_top": """
def riffle(cards):
    half = len(cards) // 2
    top = cards[:half]
    bottom = cards[half:]
    mixed = []
    for i in range(len(top)):
        mixed = mixed + [top[i], bottom[i]]
    return mixed + bottom[len(top):]
""",
        "second_name": """
def riffle(cards):
    half = (len(cards) + 1) // 2
    top = cards[:half]
    bottom = cards[half:]
    mixed = cards
    for i in range(len(bottom)):
        mixed[2 * i] = top[i]
        mixed[2 * i + 1] = bottom[i]
    if len(top) > len(bottom):
        mixed[-1] = top[-1]
    return mixed
""",
    },
    others=[
        """
def riffle(cards):
    half = len(cards) - len(cards) // 2
    result = []
    for i in range(half):
        result.append(cards[i])
        if half + i < len(cards):
            result.append(cards[half + i])
    return result
"""
    ],
)

QUESTIONS = [Predict("overwrite", "warm_up", "lists", overwrite), TALLEST_LAST, BEAN_JAR, RIFFLE]
