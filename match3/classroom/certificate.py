"""A one-page PDF that lists the parts a learner has written."""

import json
from datetime import date
from pathlib import Path

from match3.classroom.portfolio import Portfolio
from match3.course.lesson import OVERVIEW, exercise, lesson, numbers
from match3.text import Words
from match3.view.gems import GEMS


def certificate(portfolio: Portfolio, words: Words) -> bytes:
    """The page gets its texts as data, so a name is never read as Typst."""
    import typst

    steps = [
        {
            "title": f"{number}. {lesson(number, words.lang).title}",
            "parts": parts,
            "studied": portfolio.record(number).solution,
        }
        for number in numbers()
        if (parts := [name for name in exercise(number).names if name in portfolio.parts])
    ]
    passed, count = sum(map(portfolio.passed, numbers())), len(numbers())
    data = {
        "lang": words.lang,
        "name": portfolio.name,
        "course": lesson(OVERVIEW, words.lang).title,
        "says": words(
            f"handin.certificate_{'all' if passed == count else 'some'}", passed=passed, count=count
        ),
        "date": words("handin.certificate_date", date=date.today()),
        "steps": steps,
        "gems": [{"color": gem.color, "outline": gem.outline} for gem in GEMS],
        **{key: words(f"handin.certificate_{key}") for key in ("title", "studied", "teacher")},
    }
    return typst.compile(Path(__file__).with_suffix(".typ"), sys_inputs={"data": json.dumps(data)})
