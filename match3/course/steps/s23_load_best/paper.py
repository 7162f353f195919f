from random import Random
from typing import Any

from match3 import show

PICTURE = [show("AAB/CDA")]


def texts(rng: Random) -> dict[str, Any]:
    a, b, c = rng.sample(range(20, 100, 10), 3)
    asked = [f"str({a}) + str({b})", f'int("{a}") + int("{b}")', f'int("{c}\\n")', 'int("")', f'int("{c}!")']
    return {"ask": [*asked, f'"{c}" == {c}']}


def notes(rng: Random) -> dict[str, Any]:
    a, b, c = rng.sample(range(10, 100), 3)
    return {
        "code": f"""
with open("a.txt", "w", encoding="utf-8") as file:
    file.write("{a}")
with open("a.txt", "w", encoding="utf-8") as file:
    file.write("{b}")
    file.write("{c}")
with open("a.txt", encoding="utf-8") as file:
    text = file.read()
""",
        "ask": ["text"],
    }


TASKS = {"texts": texts, "notes": notes}
