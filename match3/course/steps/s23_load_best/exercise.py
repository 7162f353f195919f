from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from match3 import load_best, save_best
from match3.game.parts import Part
from match3.tutor.task import Case, Problem, Run, Task

Files = dict[str, str]  # a folder's files by name; each character stands for one byte

NAME = "record.txt"
GARBLED = ["", "hello", "\n", "12.5", "120 points", "\xff\xfe\x9d\x81"]


@contextmanager
def scratch_folder(files: Files) -> Iterator[None]:
    """Work in a new folder that holds `files`. Afterwards `files` is what the folder was left with."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for name, text in files.items():
            Path(name).write_bytes(text.encode("latin-1"))
        yield
        files.clear()
        for file in sorted(filter(Path.is_file, Path(folder).iterdir())):
            files[file.name] = file.read_bytes().decode("latin-1")


def try_load(answer: Part, files: Files, path: str) -> int:
    with scratch_folder(files):
        best: int = answer(path)
    return best


def try_save(answer: Part, files: Files, path: str, score: int) -> None:
    with scratch_folder(files):
        answer(path, score)


def writing(files: Files, path: str) -> str:
    """The lines that would make the file."""
    if path not in files:
        return ""
    text = files[path]
    mode, content = ("'w'", repr(text)) if text.isascii() else ("'wb'", repr(text.encode("latin-1")))
    return f"with open({path!r}, {mode}) as file:\n    file.write({content})\n"


def judge_load(got: Run, model: Run) -> Problem | None:
    if got.value == model.value:
        return None
    return Problem("misread" if model.value else "not_zero", {"best": model.value}, compare=True)


def judge_save(got: Run, model: Run) -> Problem | None:
    """A new record may have a line ending or a byte order mark round it. Any other score changes nothing."""
    before, path, score = got.case
    if set(got.value) - {path}:
        key = "other_file"
    elif model.value == before:
        key = "" if got.value == before else "touched"
    elif got.value == before:
        key = "not_saved"
    else:
        written = got.value.get(path, "").encode("latin-1").decode("utf-8-sig", "replace")
        key = "" if written.strip() == str(score) else "miswritten"
    return Problem(key, {"path": path, "score": score}, compare=True) if key else None


def random_file(rng: Random) -> Case:
    path, best = f"record_{rng.randrange(100)}.txt", rng.randrange(3000)
    text = rng.choice([f"{best}", f"{best}\n", f"{best}", rng.choice(GARBLED)])
    return {path: text} if rng.random() < 0.85 else {}, path


LOADS: list[Case] = [
    ({NAME: "120"}, NAME),
    ({}, "missing.txt"),
    *(({NAME: text}, NAME) for text in [*GARBLED, "120\n", "1450\r\n", "0", "7", "1234567"]),
]
SAVES: list[Case] = [
    ({NAME: "90"}, NAME, 120),
    ({NAME: "120"}, NAME, 90),
    ({}, "missing.txt", 120),
    ({NAME: "120\n"}, NAME, 120),
    ({NAME: "120"}, NAME, 120),
    ({NAME: "120\n"}, NAME, 121),
    ({NAME: "120"}, NAME, 119),
    ({NAME: "1000"}, NAME, 200),
    ({NAME: "120"}, NAME, 0),
    ({}, "missing.txt", 0),
    ({}, "missing.txt", 1),
    *(({NAME: text}, NAME, 30) for text in GARBLED),
]

TASKS = [
    Task(
        load_best,
        LOADS,
        random_file,
        random_count=20,
        judge=judge_load,
        trial=try_load,
        shown=lambda files, path: f"{writing(files, path)}load_best({path!r})",
    ),
    Task(
        save_best,
        SAVES,
        lambda rng: (*random_file(rng), rng.randrange(3000)),
        random_count=20,
        changes="files",
        judge=judge_save,
        trial=try_save,
        shown=lambda files, path, score: f"{writing(files, path)}save_best({path!r}, {score})",
    ),
]
