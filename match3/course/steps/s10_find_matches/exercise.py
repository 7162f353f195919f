from random import Random

from match3 import find_matches, parse_board
from match3.course.samples import any_board
from match3.tutor.task import Case, Task

BOARDS = [
    "AAA",
    "A/A/A",
    "AAB",
    "BCCC",
    "ABCA/BCCC",
    "AB/CB/AB",
    "AAAAB",
    "AAAAA",
    "AAA/ABC/ACB",
    "AAA/BAC/CAB",
    "AABA",
    "A/A/B/A",
    "AAABA",
    "BCA/AAB",
    ".../ABC",
    "AAABBB",
    "ABC/BAB/CBA",
    "BBBBBBBBB/ACACACACA",
]


def random_case(rng: Random) -> Case:
    return (any_board(rng, most=9, holes=rng.choice([0, 0, 0.3])),)


TASKS = [Task(find_matches, [(parse_board(text),) for text in BOARDS], random_case)]
