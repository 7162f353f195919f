"""The `match3` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from match3.course import lab, workshop
from match3.course.lesson import folders
from match3.text import Words, console
from match3.tutor import files
from match3.tutor.folder import MARKER, choose_language, find_home


class Refused(ValueError):
    """The command cannot be carried out, for the reason given."""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        console.adapt(stream)
    words = Words(choose_language(None, _default_folder()))
    args = _parser(words).parse_args(argv)
    args.dir = (args.dir or _default_folder()).expanduser().absolute()
    try:
        words = Words(choose_language(args.lang, args.dir))
        return int(args.run(args, words) or 0)
    except OSError as error:
        print(
            words("cli.disk", path=error.filename or args.dir, cause=files.cause(error, words)),
            file=sys.stderr,
        )
    except ValueError as error:
        print(words.cause(error), file=sys.stderr)
    return 2


def parse_steps(typed: str, words: Words) -> list[int]:
    """Step numbers as people type them: "10", "9 - 11", "1, 3, 9..11"."""
    steps: set[int] = set()
    for piece in re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–—:]|\.\.)\s*", "-", typed).strip(" ,;.")):
        found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", piece)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or not set(span) <= set(folders()):
            raise Refused(words("cli.bad_steps", typed=typed, last=max(folders())))
        steps.update(span)
    return sorted(steps)


def _default_folder() -> Path:
    return find_home() or Path("workshop")


def _parser(words: Words) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("match3", description=words("cli.about"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=words(f"cli.help_{name}"), description=words(f"cli.help_{name}"))
        one.set_defaults(run=run, dir=None)
        one.add_argument("--lang", help=words("cli.help_lang"))
        return one

    start, init = command("start", _start), command("init", _init)
    for one in (start, init):
        one.add_argument("dir", nargs="?", type=Path, metavar="DIR", help=words("cli.help_dir"))
        one.add_argument(
            "--hold-solutions", action=argparse.BooleanOptionalAction, help=words("cli.help_hold")
        )
    start.add_argument("--no-browser", action="store_true", help=words("cli.help_no_browser"))
    start.add_argument("--port", type=int, metavar="N", help=words("cli.help_port"))
    reset = command("reset", _reset)
    reset.add_argument("step", metavar="STEP", help=words("cli.help_steps"))
    reset.add_argument("--dir", type=Path, help=words("cli.help_dir"))
    handouts = command("handouts", _handouts)
    handouts.add_argument("--out", required=True, type=Path, metavar="DIR", help=words("paper.help_out"))
    handouts.add_argument("--steps", nargs="+", help=words("cli.help_steps"))
    handouts.add_argument("--variants", default="1", metavar="N", help=words("paper.help_variants"))
    handouts.add_argument("--paper", default="a4", metavar="a4|letter", help=words("paper.help_paper"))
    handouts.add_argument("--seed", default="0", metavar="N", help=words("paper.help_seed"))
    report = command("report", _report)
    report.add_argument("folder", type=Path, metavar="FOLDER", help=words("report.help_folder"))
    report.add_argument("--out", required=True, type=Path, metavar="DIR", help=words("report.help_out"))
    build = command("build", _build)
    build.add_argument("--check", action="store_true", help=words("cli.help_check"))
    build.add_argument("--steps", help=words("cli.help_steps"))
    return parser


def _init(args: argparse.Namespace, words: Words) -> None:
    changes = workshop.init(args.dir, words.lang, args.hold_solutions)
    print(words("cli.ready", folder=args.dir, added=len(changes.added)))
    if changes.damaged_settings:
        print(words("cli.damaged_settings", path=changes.damaged_settings))
    if changes.outdated:
        print(words("cli.outdated", steps=", ".join(map(str, changes.outdated)), first=changes.outdated[0]))


def _start(args: argparse.Namespace, words: Words) -> int:
    if args.port is not None and not 0 <= args.port <= 65535:
        raise Refused(words("cli.bad_port", port=args.port))
    _init(args, words)
    print(words("cli.starting"))
    first = workshop.left_off(args.dir, words.lang)
    status = lab.start(args.dir, first, words.lang, not args.no_browser, args.port)
    print(words("cli.failed", log=args.dir / lab.LOG) if status else words("cli.stopped"))
    return status


def _reset(args: argparse.Namespace, words: Words) -> None:
    if not (args.dir / MARKER).exists():
        raise Refused(words("cli.no_workshop", folder=args.dir))
    for number in parse_steps(args.step, words):
        kept = workshop.reset(args.dir, number, words.lang)
        print(words("cli.fresh", path=workshop.notebook_path(args.dir, number, words.lang)))
        if kept:
            print(words("cli.kept", path=kept))


def _handouts(args: argparse.Namespace, words: Words) -> None:
    from match3.classroom.handouts import write_handouts

    def number(typed: str) -> Any:
        """What is no number stays text, to be refused with the limits."""
        return int(found[1]) if (found := re.fullmatch(r"\s*\+?([0-9]{1,9})\.?\s*", typed)) else typed

    steps = parse_steps(" ".join(args.steps), words) if args.steps else None
    out = args.out.expanduser().absolute()
    paths = write_handouts(out, words.lang, steps, number(args.variants), args.paper, number(args.seed))
    print(words("paper.written", folder=out, count=len(paths), teacher=paths[-1].name))


def _report(args: argparse.Namespace, words: Words) -> None:
    from match3.classroom.report import PAGE, write_report

    folder, out = args.folder.expanduser().resolve(), args.out.expanduser().absolute()
    if not folder.exists():
        raise Refused(words("report.no_folder", folder=folder))
    summary = write_report(folder, out, words)
    print(words("report.written", learners=len(summary.pupils), notes=len(summary.notes), page=out / PAGE))
    if not summary.pupils:
        raise Refused(words("report.nobody", folder=folder))


def _build(args: argparse.Namespace, words: Words) -> int:
    from match3.course import build

    root = Path(__file__).parent.parent / "notebooks"
    if not (root / MARKER).exists():
        raise Refused(words("cli.no_checkout"))
    if args.check:
        stale = build.stale(root)
        print("\n".join([*map(str, stale), words("cli.stale" if stale else "cli.current")]))
        return int(bool(stale))
    for path in build.build(root, parse_steps(args.steps, words) if args.steps else ()):
        print(path)
    return 0
