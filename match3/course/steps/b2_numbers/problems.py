from random import Random

from match3.course.questions.problems import Problem, Snippet


def hotel_room(rng: Random) -> Snippet:
    """Digits are joined as text, and only then made a number."""
    gap = rng.randint(1, 3)
    sign, way = rng.choice([("+", "«higher»"), ("-", "«lower»")])
    return Snippet(
        f"""
floor = input("«floor» ")
door = input("«door» ")
room = int(floor + door)
print("«room»", room)
print("«friend»", room {sign} {gap})
""",
        runs=[[floor, rng.randint(4, 6)] for floor in rng.sample([1, 2, 3, 7, 8], 4)],
        given={"gap": gap, "way": way},
        slips=[
            ('input("«door» ")', 'int(input("«door» "))'),
            ("int(floor + door)", "int(floor) + int(door)"),
            (", room)", " + room)"),
            (f"{sign} {gap})", f'{sign} "{gap}")'),
        ],
    )


def comic_savings(rng: Random) -> Snippet:
    """Brackets, then a division that must come out whole."""
    extra, weeks, price = rng.randint(2, 4), rng.randint(3, 4), rng.choice([5, 10])
    sign, verb = rng.choice([("+", "«earns»"), ("-", "«spends»")])
    saved = {money: (money + int(f"{sign}{extra}")) * weeks for money in range(3, 17)}
    amounts = [money for money, total in saved.items() if price < total < 50 and total % price]
    return Snippet(
        f"""
money = int(input("«money» "))
saved = (money {sign} {extra}) * {weeks}
comics = saved // {price}
print("«saved»", saved)
print("«comics»", comics)
""",
        runs=[[money] for money in rng.sample(amounts, 4)],
        given={"extra": extra, "verb": verb, "weeks": weeks, "price": price},
        slips=[
            ('int(input("«money» "))', 'input("«money» ")'),
            (f"(money {sign} {extra})", f"money {sign} {extra}"),
            ("//", rng.choice(["/", "%"])),
            (", saved)", ", money)"),
        ],
    )


def square_garden(rng: Random) -> Snippet:
    gate = rng.randint(1, 3)
    return Snippet(
        f"""
side = int(input("«side» "))
area = side ** 2
fence = side * 4 - {gate}
print("«area»", area)
print("«fence» " + str(fence))
""",
        runs=[[side] for side in rng.sample(range(5, 11), 4)],
        given={"gate": gate},
        slips=[
            ("= int(", "= float("),
            ("** 2", "* 2"),
            (f"4 - {gate}", f"(4 - {gate})"),
            ("str(fence)", "fence"),
        ],
    )


def shared_taxi(rng: Random) -> Snippet:
    start, rate = rng.choice([10, 20, 30, 40]), rng.choice([4, 6, 8])
    uneven = 2 if (start + 2 * rate) % 3 else 3.5  # a fare that three cannot share without rounding
    return Snippet(
        f"""
km = float(input("«km» "))
people = int(input("«people» "))
share = ({start} + km * {rate}) / people
print("«each»", round(share, 2))
""",
        runs=[[2.5, 2], [uneven, 3], [10, 4], [1, 1]],
        given={"start": start, "rate": rate},
    )


def free_throws(rng: Random) -> Snippet:
    return Snippet(
        """
throws = input("«throws» ")
baskets = input("«baskets» ")
points = int(throws) + int(baskets) * 2
print("«points»", points)
""",
        runs=[[3, 4], [2, 1], [6, 0], [0, 2]],
        slips=[("int(throws) + int(baskets)", "throws + baskets")],
    )


PROBLEMS = [
    Problem(hotel_room, "exam", outcome=0),
    Problem(comic_savings, "exam", outcome=1),
    Problem(square_garden, "bug", outcome=1),
    Problem(shared_taxi, "write", outcome=2),
    Problem(free_throws, "slide", outcome=0),
]
