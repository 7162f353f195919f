from random import Random

from match3.course.questions.problems import Problem, Snippet

# The same in English and Turkish, and of several lengths.
WORDS = ["panda", "robot", "zebra", "pilot", "mango", "karate", "internet", "protein", "vitamin", "festival"]


def band_name(rng: Random) -> Snippet:
    """One slice is counted from the left, and one from the right."""
    head, tail = rng.randint(2, 4), rng.randint(2, 3)
    front, back = rng.sample(["first", "second"], 2)
    words = rng.sample(WORDS, 8)
    return Snippet(
        f"""
first = input("«ask_first» ")
second = input("«ask_second» ")
start = {front}[:{head}]
end = {back}[-{tail}:]
print(f"«band» {{start}}{{end}}")
""",
        runs=[words[at : at + 2] for at in range(0, 8, 2)],
        given={"head": head, "tail": tail, "front": f"«{front}»", "back": f"«{back}»"},
        slips=[
            (f"[:{head}]", rng.choice([f"[1:{head}]", f"[:{head - 1}]"])),
            (f"[-{tail}:]", rng.choice([f"[-{tail}]", f"[:-{tail}]"])),
            ("{end}", "end"),
        ],
    )


def missing_letter(rng: Random) -> Snippet:
    """A letter must be counted before it is replaced. The words have it in both cases, and have no i."""
    words = {
        "a": ["Ankara", "Adana", "Alaska", "Amasya"],
        "e": ["Efes", "Eren", "Emre", "Esen"],
        "o": ["Oslo", "Oxford", "Orlando", "Otto"],
    }
    small, sign = rng.choice(list(words)), rng.choice("*?#")
    method = rng.choice(["upper", "lower"])
    letter = small.upper() if method == "upper" else small
    first, last = rng.sample(words[small], 2)
    return Snippet(
        f"""
word = input("«word» ")
word = word.{method}()
found = word.count("{letter}")
word = word.replace("{letter}", "{sign}")
print(f"{{word}} ({{found}})")
""",
        runs=[[first], [{"a": "Malatya", "e": "Denver", "o": "Toronto"}[small]], ["Uruk"], [last]],
        given={"case": f"«{method}»", "letter": letter, "sign": sign},
        slips=[
            (f"word = word.{method}", f"word.{method}"),
            (f'count("{letter}")', f'count("{letter.swapcase()}")'),
            (f'"{letter}", "{sign}"', f'"{sign}", "{letter}"'),
            ("{found}", "found"),
        ],
    )


def three_pieces(rng: Random) -> Snippet:
    sign = rng.choice("-+/*")
    return Snippet(
        f"""
word = input("«word» ")
first = word[0]
middle = word[1:-1]
last = word[-1]
print(f"{{first}}{sign}{{middle}}{sign}{{last}}")
""",
        runs=[[word] for word in rng.sample(WORDS, 4)],
        given={"sign": sign},
        slips=[("[0]", "[1]"), ("[1:-1]", "[1:-2]"), ("[-1]", "[len(word)]"), ('(f"', '("')],
    )


def club_notice(rng: Random) -> Snippet:
    sign, method = rng.choice(":."), rng.choice(["upper", "lower"])
    club, time = "{club}", f"{{time[:2]}}{sign}{{time[2:]}}"
    order, line = rng.choice([("«club_first»", f"{club} {time}"), ("«time_first»", f"{time} {club}")])
    return Snippet(
        f"""
club = input("«club» ")
time = input("«time» ")
club = club.{method}()
print(f"{line}")
""",
        runs=[["«chess»", "0945"], ["Drama", "1530"], ["Judo", "1200"], ["Robot", "0805"]],
        given={"sign": sign, "case": f"«{method}»", "order": order},
    )


def short_day(rng: Random) -> Snippet:
    return Snippet(
        """
day = input("«day» ")
short = day[0:3]
short = short.upper()
print(f"{short} {len(day)}")
""",
        runs=[["«monday»"], ["«thursday»"], ["«tuesday»"], ["«sunday»"]],
        slips=[("[0:3]", "[1:3]")],
    )


PROBLEMS = [
    Problem(band_name, "exam", outcome=0),
    Problem(missing_letter, "exam", outcome=2),
    Problem(three_pieces, "bug", outcome=0),
    Problem(club_notice, "write", outcome=1),
    Problem(short_day, "slide", outcome=0),
]
