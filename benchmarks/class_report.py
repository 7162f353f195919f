"""The class report's time for 300 learners beside its time for 30: python benchmarks/class_report.py

Each learner has passed every step after making one of its known mistakes, and has handed in twice; every third
one sent a zip file. Time is the processor's, for reading the folder and writing both files, without Python's
start-up. The two sizes take turns, and each one's best round counts.
"""

import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from match3.classroom.hand_in import HandIn
from match3.classroom.report import write_report
from match3.course.loader import COURSE
from match3.game.parts import LIBRARY
from match3.runner.source import model_source
from match3.storage.progress import MistakeRecord, Progress, StepRecord, now
from match3.text import Texts

SIZES, ROUNDS, MOST_RATIO = (30, 300), 5, 11


def make_class(folder: Path, size: int) -> None:
    folder.mkdir()
    rng = Random(size)
    for number in range(size):
        progress = Progress(f"{rng.getrandbits(128):032x}", f"Öğrenci {number}", now())
        for step in COURSE.numbers:
            slips = {
                rng.choice(list(COURSE.exercise(step).mistakes)): MistakeRecord(1, "AAB/CDA", "call(board)")
            }
            progress.steps[str(step)] = StepRecord(2, "passed", checked=now(), mistakes=slips, hints=1)
        parts = {name: f"# {number}\n{model_source(part).text}" for name, part in LIBRARY.items()}
        text = HandIn(progress, parts).to_json()
        (folder / f"{number}.json").write_text(text, encoding="utf-8")
        if number % 3:
            (folder / f"{number} again.json").write_text(text, encoding="utf-8")
        else:
            with ZipFile(folder / f"{number}.zip", "w", ZIP_DEFLATED) as archive:
                archive.writestr("hand_in.json", text)


def main() -> int:
    best = dict.fromkeys(SIZES, float("inf"))
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        for size in SIZES:
            make_class(scratch / str(size), size)
        for size in SIZES * ROUNDS:
            start = time.process_time()
            counted = len(write_report(scratch / str(size), scratch / "out", Texts("tr")).pupils)
            best[size] = min(best[size], time.process_time() - start)
            if counted != size:
                raise RuntimeError(f"{counted} learners in the report of {size}")
    for size, seconds in best.items():
        print(f"{size} learners: {seconds:.2f} s")
    ratio = best[SIZES[1]] / best[SIZES[0]]
    print(f"Ratio: {ratio:.1f} (at most {MOST_RATIO})")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
