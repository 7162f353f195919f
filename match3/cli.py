"""The `match3` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from match3.classroom import actions, names, own_notebooks, workshop
from match3.classroom.hand_in import MOST_BYTES, HandIn
from match3.commands import teaching
from match3.commands.arguments import Refused, parse_steps, whole_number
from match3.course.lesson import label
from match3.launch import lab
from match3.storage import files
from match3.storage.folder import MARKER, Settings, choose_language, find_home
from match3.storage.saved_work import FOLDER, SavedWork
from match3.text import Texts, console, languages


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        console.adapt(stream)
    texts = Texts(choose_language(None, _default_folder()))
    args = _parser(texts).parse_args(argv)
    args.dir = (args.dir or _default_folder()).expanduser().absolute()
    try:
        texts = Texts(choose_language(args.lang, args.dir))
        return int(args.run(args, texts) or 0)
    except OSError as error:
        print(
            texts("cli.disk", path=error.filename or args.dir, cause=files.cause(error, texts)),
            file=sys.stderr,
        )
    except (ValueError, actions.Refusal) as error:
        print(texts.cause(error), file=sys.stderr)
    return 2


def _default_folder() -> Path:
    return find_home() or Path("workshop")


def _parser(texts: Texts) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("match3", description=texts("cli.about"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=texts(f"cli.help_{name}"), description=texts(f"cli.help_{name}"))
        one.set_defaults(run=run, dir=None)
        one.add_argument("--lang", help=texts("cli.help_lang"))
        return one

    start, init = command("start", _start), command("init", _init)
    for one in (start, init):
        one.add_argument("dir", nargs="?", type=Path, metavar="DIR", help=texts("cli.help_dir"))
        one.add_argument(
            "--hold-solutions", action=argparse.BooleanOptionalAction, help=texts("cli.help_hold")
        )
    start.add_argument("--no-browser", action="store_true", help=texts("cli.help_no_browser"))
    start.add_argument("--port", type=int, metavar="N", help=texts("cli.help_port"))
    reset = command("reset", _reset)
    reset.add_argument("step", metavar="STEP", help=texts("cli.help_steps"))
    reset.add_argument("--dir", type=Path, help=texts("cli.help_dir"))
    hand_in, restore = command("hand-in", _hand_in), command("restore", _restore)
    restore.add_argument("file", type=Path, metavar="FILE", help=texts("cli.help_file"))
    export = command("export", _export)
    export.add_argument("--offline", action="store_true", help=texts("cli.help_offline"))
    for one in (hand_in, restore, export):
        one.add_argument("dir", nargs="?", type=Path, metavar="DIR", help=texts("cli.help_dir"))
    for one in (hand_in, reset, export):
        one.add_argument("--name", default="", help=texts("cli.help_name"))
    for one in (hand_in, export):
        one.add_argument("--out", required=True, type=Path, metavar="FILE", help=texts("cli.help_out"))
    handouts, exam, slides = (
        command(name, getattr(teaching, name)) for name in ("handouts", "exam", "slides")
    )
    for one in (handouts, exam, slides):
        one.add_argument("--out", required=True, type=Path, metavar="DIR", help=texts("paper.help_out"))
        one.add_argument("--steps", nargs="+", required=one is exam, help=texts("cli.help_steps"))
    for one, variants, about in (handouts, "1", "help"), (exam, "2", "help_exam"):
        one.add_argument(
            "--variants",
            default=variants,
            type=whole_number,
            metavar="N",
            help=texts(f"paper.{about}_variants"),
        )
        one.add_argument("--paper", default="a4", metavar="a4|letter", help=texts("paper.help_paper"))
    for one, about in (handouts, "help"), (exam, "help_exam"), (slides, "help"):
        one.add_argument(
            "--seed", default="0", type=whole_number, metavar="N", help=texts(f"paper.{about}_seed")
        )
    handouts.add_argument("--compact", action="store_true", help=texts("paper.help_compact"))
    exam.add_argument("--quiz", action="store_true", help=texts("paper.help_quiz"))
    report = command("report", teaching.report)
    report.add_argument("folder", type=Path, metavar="FOLDER", help=texts("report.help_folder"))
    report.add_argument("--out", required=True, type=Path, metavar="DIR", help=texts("report.help_out"))
    report.add_argument("--roster", type=Path, metavar="FILE", help=texts("report.help_roster"))
    report.add_argument("--steps", nargs="+", help=texts("report.help_counted"))
    site = command("site", _site)
    site.add_argument("--out", required=True, type=Path, metavar="DIR", help=texts("site.help_out"))
    site.add_argument("--serve", action="store_true", help=texts("site.help_serve"))
    site.add_argument("--ip", default="", metavar="ADDRESS", help=texts("site.help_ip"))
    site.add_argument("--port", type=int, metavar="N", help=texts("cli.help_port"))
    site.add_argument("--hold-solutions", action="store_true", help=texts("cli.help_hold"))
    build = command("build", _build)
    build.add_argument("--check", action="store_true", help=texts("cli.help_check"))
    build.add_argument("--steps", help=texts("cli.help_steps"))
    return parser


def _init(args: argparse.Namespace, texts: Texts) -> None:
    changes = workshop.init(args.dir, texts.lang, args.hold_solutions)
    print(texts("cli.ready", folder=args.dir, added=len(changes.added)))
    if changes.damaged_settings:
        print(texts("cli.damaged_settings", path=changes.damaged_settings))
    if changes.renewed:
        print(texts("cli.renewed", count=len(changes.renewed)))
    if changes.outdated:
        print(
            texts(
                "cli.outdated",
                steps=", ".join(map(label, changes.outdated)),
                first=label(changes.outdated[0]),
            )
        )


def _check_port(port: int | None, texts: Texts) -> None:
    if port is not None and not 0 <= port <= 65535:
        raise Refused(texts("cli.bad_port", port=port))


def _start(args: argparse.Namespace, texts: Texts) -> int:
    _check_port(args.port, texts)
    _init(args, texts)
    print(texts("cli.starting"))
    status = lab.start(args.dir, texts.lang, not args.no_browser, args.port)
    print(texts("cli.failed", log=args.dir / lab.LOG) if status else texts("cli.stopped"))
    return status


def _pupil(args: argparse.Namespace, texts: Texts) -> SavedWork:
    """The one whom --name names, else the folder's only one. A name is never taken for that of someone else."""
    if not (args.dir / MARKER).exists() and not (args.dir / FOLDER).is_dir():
        raise Refused(texts("cli.no_workshop", folder=args.dir))
    everyone, name = (
        {home: workshop.name_in(home) for home in workshop.pupils(args.dir)},
        names.tidy(args.name),
    )
    meant = list(everyone)
    if name and (len(everyone) > 1 or everyone[args.dir]):
        alike = [home for home, other in everyone.items() if other and names.alike(other, name)]
        meant = workshop.called(args.dir, name) or (alike if len(everyone) == 1 else [])
    if len(meant) != 1:
        listed = "".join(
            f"\n  {other or texts('handin.nameless')}: {home}" for home, other in everyone.items()
        )
        raise Refused(texts("cli.which_pupil", pupils=listed))
    return SavedWork(meant[0])


def _reset(args: argparse.Namespace, texts: Texts) -> None:
    work = _pupil(args, texts)
    for number in parse_steps(args.step, texts):
        kept = own_notebooks.reset(work, number, texts.lang)
        print(texts("cli.fresh", path=own_notebooks.notebook_path(work.home, number, texts.lang)))
        if kept:
            print(texts("cli.kept", path=kept))


def _hand_in(args: argparse.Namespace, texts: Texts) -> None:
    work = _pupil(args, texts)
    if not names.tidy(args.name) and not workshop.name_in(work.home):
        raise Refused(texts("cli.no_name"))
    with actions.explained(texts):
        reply = actions.hand_in(work, texts, args.name)
    _write_reply(reply, args.out, texts)


def _export(args: argparse.Namespace, texts: Texts) -> None:
    from match3.export.page import export

    _write_reply(export(_pupil(args, texts), texts, args.offline), args.out, texts)


def _write_reply(reply: actions.Reply, out: Path, texts: Texts) -> None:
    assert reply.file
    out = out.expanduser().absolute()
    out = out / reply.file[0] if out.is_dir() else out
    if out.exists() and out.read_bytes() != reply.file[1]:
        print(texts("cli.kept_file", path=files.keep_copy(out, out.parent)))
    files.write(out, reply.file[1])
    print(f"{reply.card!r}\n{texts('cli.written', path=out)}")


def _restore(args: argparse.Namespace, texts: Texts) -> int:
    with args.file.expanduser().open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    with actions.explained(texts):
        used = [document.lang for document in HandIn.from_bytes(content).notebooks.values()]
        if not (args.dir / MARKER).exists():
            if not (args.lang or Settings.of(args.dir).lang) and set(used) & set(languages()):
                texts = Texts(max(languages(), key=used.count))
            workshop.init(args.dir, texts.lang)
        reply = actions.restore(SavedWork(args.dir), content, texts)
        if reply.is_question:
            reply = actions.restore(SavedWork(args.dir), content, texts, _is_yes(repr(reply.card), texts))
    print(f"{reply.card!r}\n{texts('cli.restored_in', folder=reply.work.home)}")
    return 2 if reply.card and reply.card.tone == "bad" else 0


def _is_yes(question: str, texts: Texts) -> bool:
    """With nobody to answer it is no, which keeps two pupils' work apart."""
    try:
        typed = input(f"{question}\n{texts('cli.yes_or_no')} ")
    except (EOFError, OSError):
        return False
    return typed.strip(" .").lower() in {"y", "yes", *texts("cli.yes").split()}


def _site(args: argparse.Namespace, texts: Texts) -> None:
    _check_port(args.port, texts)
    if not all(map(find_spec, ("jupyterlite_pyodide_kernel", "segno", "trustme"))):
        raise Refused(texts("site.no_extra"))
    from match3.launch.site import build, serve

    out = args.out.expanduser().absolute()
    build.build(out, texts, args.hold_solutions)
    if args.serve:
        serve.serve(out, texts, args.ip, serve.PORT if args.port is None else args.port)
    else:
        print(texts("site.built", folder=out))


def _build(args: argparse.Namespace, texts: Texts) -> int:
    from match3.launch import build

    root = Path(__file__).parent.parent / "notebooks"
    if not (root / MARKER).exists():
        raise Refused(texts("cli.no_checkout"))
    if args.check:
        stale = build.stale(root)
        print("\n".join([*map(str, stale), texts("cli.stale" if stale else "cli.current")]))
        return int(bool(stale))
    for path in build.build(root, parse_steps(args.steps, texts) if args.steps else ()):
        print(path)
    return 0
