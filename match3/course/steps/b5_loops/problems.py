from random import Random

from match3.course.questions.problems import Problem, Snippet


def speed_camera(rng: Random) -> Snippet:
    """A counter with a condition. A car at the very limit is not counted."""
    limit = rng.choice([30, 40, 50, 60, 70])
    sign, side, way = rng.choice([(">", "«above»", 1), ("<", "«below»", -1)])

    def speeds(counted: int) -> list[int]:
        gaps = [0, *(rng.choice([5, 10, 20]) * (1 if at < counted - 1 else -1) for at in range(3))]
        rng.shuffle(gaps)
        return [limit + way * gap for gap in (*gaps, rng.choice([5, 15]))]

    return Snippet(
        f"""
count = 0
for car in range(5):
    speed = int(input("«speed» "))
    if speed {sign} {limit}:
        count = count + 1
print("«cars»", count)
""",
        runs=[*map(speeds, rng.sample(range(1, 5), 2)), [limit - way * 10] * 5, [limit + way * 10] * 5],
        given={"limit": limit, "side": side},
        slips=[
            ("count = 0", "count = 1"),
            ("range(5)", "range(1, 5)"),
            (f"speed {sign}", f"speed {sign}="),
            ("count + 1", "count + speed"),
        ],
        trace=["speed", "count"],
    )


def up_to_the_mark(rng: Random) -> Snippet:
    """Whether the mark is kept depends on which side of the break the string grows."""
    mark, keeps = rng.choice("@#/-+"), rng.choice([True, False])
    stop, grow = f'    if letter == "{mark}":\n        break', "    part = part + letter"
    body = "\n".join([grow, stop] if keeps else [stop, grow])
    first, second, third = rng.sample(["can", "efe", "nil", "eda", "alp", "naz", "cem", "ela"], 3)
    return Snippet(
        f"""
text = input("«text» ")
part = ""
for letter in text:
{body}
print("«start»", part)
""",
        runs=[[f"{first}{mark}9b"], [f"{second}7{mark}a{mark}c"], [third], [f"ab{mark}"]],
        given={"mark": mark, "kept": "«with_it»" if keeps else "«without_it»"},
        slips=[
            ("in text", 'in "text"'),
            ("letter ==", "text =="),
            ("part + letter", "letter + part"),
            (", part)", ", letter)"),
        ],
        trace=["letter", "part"],
    )


def track_flags(rng: Random) -> Snippet:
    gap = rng.choice([5, 10, 20, 25, 50])
    return Snippet(
        f"""
length = int(input("«length» "))
for metre in range({gap}, length + 1, {gap}):
    print(metre)
print("«finish»")
""",
        runs=[[2 * gap], [gap + 3], [2 * gap + 4], [gap - 1]],
        given={"gap": gap},
        slips=[
            ("length + 1", "length"),
            ("print(metre)", "print(length)"),
            ('print("', '    print("'),
            ('int(input("«length» "))', 'input("«length» ")'),
        ],
    )


def bouncing_ball(rng: Random) -> Snippet:
    least, share = rng.choice([5, 6, 8, 10]), rng.choice([2, 3])
    return Snippet(
        f"""
height = int(input("«height» "))
while height >= {least}:
    print(height)
    height = height // {share}
print("«stopped»")
""",
        runs=[[least * share], [(least + 2) * share + 1], [least - 1], [least]],
        given={"least": least, "share": share},
    )


def one_to_last(rng: Random) -> Snippet:
    return Snippet(
        """
last = int(input("«last» "))
total = 0
for number in range(1, last + 1):
    total = total + number
print(total)
""",
        runs=[[4], [2], [5], [0]],
        slips=[("last + 1", "last")],
        trace=["number", "total"],
    )


PROBLEMS = [
    Problem(speed_camera, "exam", outcome=1),
    Problem(up_to_the_mark, "exam", outcome=3),
    Problem(track_flags, "bug", outcome=0),
    Problem(bouncing_ball, "write", outcome=2),
    Problem(one_to_last, "slide", outcome=1),
]
