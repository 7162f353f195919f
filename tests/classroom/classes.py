"""A small class, with its list as a Turkish school saves it."""

import json

from match3.classroom.hand_in import HandIn
from match3.cli import main
from match3.course.loader import COURSE
from match3.storage.progress import Progress, StepRecord

LISTED = [
    ("412", "ÇAĞRI", "IŞIK"),
    ("87", "AYŞE NUR", "YILDIZ"),
    ("1203", "ALİ", "KAYA"),
    ("55", "ALİ", "DEMİR"),
    ("9", "İPEK", "ÖZ"),
]
TITLE = ["T.C. ÖRNEK LİSESİ 9. Sınıf / A Şubesi Sınıf Listesi"]
ROWS = [
    TITLE,
    [],
    ["S.No", "Öğrenci No", "Adı", "Soyadı"],
    *([str(at), *one] for at, one in enumerate(LISTED, 1)),
]


def as_csv(rows=ROWS, encoding="cp1254"):
    return "".join(";".join(row) + "\r\n" for row in rows).encode(encoding)


def hand_in(name, steps=(), solved=0, read=(), wrong=(), learner=None):
    """`solved` questions of each of the `steps`; `read` are steps whose answer was read, `wrong` failed questions."""
    progress = Progress(learner=learner or name.encode().hex(), name=name)
    progress.pupil, parts = progress.learner, {}
    for number in steps:
        progress.steps[str(number)] = StepRecord(1, "passed", solution=number in read)
        parts |= dict.fromkeys(COURSE.exercise(number).names, "pass\n")
        for question in COURSE.questions(number)[:solved]:
            progress.steps[question.id] = StepRecord(1, "passed", solved=True, streak=1)
    progress.steps |= {key: StepRecord(1, "wrong") for key in wrong}
    return HandIn(progress, parts).to_json()


def write_class(folder, *hand_ins):
    (folder / "9-A").mkdir(exist_ok=True)
    (folder / "9-A" / "liste.csv").write_bytes(as_csv())
    for content in hand_ins:
        (folder / "9-A" / f"{json.loads(content)['progress']['learner'][:24]}.json").write_text(
            content, encoding="utf-8"
        )


def make_report(folder, *options):
    command = [
        "report",
        str(folder / "9-A"),
        "--out",
        str(folder / "out"),
        "--roster",
        str(folder / "9-A/liste.csv"),
    ]
    assert main([*command, "--lang", "en", *options]) == 0
    return folder / "out"


def usual_class(folder):
    wrong = [COURSE.questions(2)[0].id]
    write_class(
        folder,
        hand_in("Cagri Isik", (1, 2, 3), solved=4),
        hand_in("ayşe yıldız", (1, 2), solved=1, read=[2], wrong=wrong),
        hand_in("Kaya Ali", (1,), wrong=wrong),
        hand_in("Zeynep Ak", (1,)),
    )
