"""The teacher's commands. Each loads its libraries only when it runs."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from match3.classroom import names
from match3.commands.arguments import Refused, parse_steps
from match3.course.loader import COURSE
from match3.text import Texts

if TYPE_CHECKING:
    from match3.classroom.class_list import Entry
    from match3.classroom.collecting import Found


def handouts(args: Namespace, texts: Texts) -> None:
    from match3.paper.handouts import write_handouts

    out = args.out.expanduser().absolute()
    paths = write_handouts(
        out, texts.lang, _steps(args, texts), args.variants, args.paper, args.seed, args.compact
    )
    print(
        texts(
            "paper.written" + "_compact" * args.compact, folder=out, count=len(paths), teacher=paths[-1].name
        )
    )


def exam(args: Namespace, texts: Texts) -> None:
    from match3.paper.exams import write_exam

    out = args.out.expanduser().absolute()
    paper, key = write_exam(
        out, texts.lang, _steps(args, texts), args.variants, args.paper, args.seed, args.quiz
    )
    print(texts("paper.exam_written", paper=paper, key=key.name))


def slides(args: Namespace, texts: Texts) -> None:
    from match3.paper.slides import write_slides

    out = args.out.expanduser().absolute()
    paths = write_slides(out, texts.lang, _steps(args, texts), args.seed)
    print(texts("paper.slides_written", folder=out, count=len(paths)))


def report(args: Namespace, texts: Texts) -> None:
    from match3.classroom.report import PAGE, write_report

    folder, out = args.folder.expanduser().resolve(), args.out.expanduser().absolute()
    if not folder.exists():
        raise Refused(texts("report.no_folder", folder=folder))
    roster = args.roster and args.roster.expanduser()
    summary = write_report(folder, out, texts, roster, _steps(args, texts), partial(_ask_whose, texts))
    if summary.listed:
        counts = {key: len(getattr(summary, key)) for key in ("absent", "strangers", "doubts")}
        print(*summary.listed.remarks, texts("report.listed", count=len(summary.lines), **counts), sep="\n")
    print(texts("report.written", learners=len(summary.pupils), notes=len(summary.notes), page=out / PAGE))
    if not summary.pupils:
        raise Refused(texts("report.nobody", folder=folder))


def _steps(args: Namespace, texts: Texts) -> list[int]:
    """Empty if none was named."""
    typed = " ".join(args.steps or ())
    steps = parse_steps(typed, texts) if args.steps else []
    if set(steps) - set(COURSE.taught):
        raise Refused(texts("cli.bad_steps", typed=typed, last=max(COURSE.numbers)))
    return steps


def _ask_whose(texts: Texts, find: "Found", entries: Sequence["Entry"]) -> "Entry | str | None":
    """With nobody to answer, it stays undecided."""
    from match3.classroom.matching import NOBODY

    choices: dict[str, Entry | str] = {str(number): entry for number, entry in enumerate(entries, 1)}
    print(
        texts("report.whose", name=find.name, place=names.printable(find.place), count=len(find.work.parts))
    )
    for key, entry in {**choices, "0": texts("report.not_listed")}.items():
        print(f"  {key}) {entry}")
    while True:
        try:
            typed = input(f"{texts('report.choose')} ").strip(" .)")
        except (EOFError, OSError):
            typed = ""
            print()
        if typed in ("", "0", *choices):
            return NOBODY if typed == "0" else choices.get(typed)
