from random import Random

from match3 import EMPTY, makes_run, parse_board
from match3.course.samples import any_board, any_cell
from match3.tutor.task import Case, Problem, Run, Task, same_as_model

# A board of one row, the column asked about, and the gem. Each is also tried standing on end.
ROWS = [
    ("BB.", 2, 1),
    ("CB.", 2, 1),
    ("BC.", 2, 1),
    ("BB.", 2, 2),
    ("AA.", 2, 0),
    ("A.BA", 1, 0),
    (".BAA", 0, 0),
    ("AABA", 1, 0),
    (".BB", 0, 1),
    ("B.BC", 1, 1),
    ("BBC", 2, 1),
    ("BBB", 2, 2),
    ("BBB", 2, 1),
    ("...", 2, 0),
    ("BBC.", 3, 1),
    ("BBB.", 3, 1),
    (".", 0, 0),
    ("ABABABABHH.", 10, 7),
]
CORNERS = [("CDB/DCB/BB.", 1), ("CDB/DCB/CD.", 1), ("CDC/DCD/BB.", 1), ("BDC/DBB/CB.", 1), ("CDA/DCA/BB.", 0)]

CASES: list[Case] = [
    *(
        case
        for text, at, gem in ROWS
        for case in ((parse_board(text), 0, at, gem), (parse_board("/".join(text)), at, 0, gem))
    ),
    *((parse_board(text), 2, 2, gem) for text, gem in CORNERS),
]


def random_case(rng: Random) -> Case:
    board = any_board(rng, most=10, holes=rng.choice([0, 0, 0.2]))
    gems = [gem for row in board for gem in row if gem != EMPTY]
    return board, *any_cell(rng, board), rng.choice(gems or [0])


def judge(got: Run, model: Run) -> Problem | None:
    key = "missed_run" if model.value else "no_run"
    return same_as_model(got, model) and Problem(key, {"gem": got.given["gem"]}, compare=True)


TASKS = [Task(makes_run, CASES, random_case, 200, judge=judge)]
