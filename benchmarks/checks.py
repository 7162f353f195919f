"""The slowest check, as a share of the time that a kernel takes to start: python benchmarks/checks.py

A check is timed through `step.check`, from the function to the verdict's HTML: saving for a model answer;
shrinking, recognising and drawing for a known mistake. Every time is the median of three.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from jupyter_client.manager import start_new_kernel

import match3
from match3.course.loader import COURSE
from match3.runner.source import model_source

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.cells import run_cell


def seconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


def kernel_start() -> float:
    start = perf_counter()
    manager, client = start_new_kernel()
    took = perf_counter() - start
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    return took


def check_time(number: int, code: str, names: list[str], right: bool) -> float:
    namespace, step = run_cell(code), match3.step(number, "tr")

    def check() -> None:
        verdict = step.check(*(namespace[name] for name in names))
        assert verdict.passed == right and verdict._repr_html_()

    return median(seconds(check) for _ in range(3))


def main() -> int:
    models, mistakes = {}, {}
    for number in COURSE.numbers:
        tasks, names = COURSE.exercise(number).tasks, COURSE.exercise(number).names
        code = "\n".join(
            [
                "import numpy as np\nfrom match3 import EMPTY, reach",
                *(model_source(t.model).text for t in tasks),
            ]
        )
        models[f"step {number}"] = check_time(number, code, names, right=True)
        for label, source in COURSE.exercise(number).mistakes.items():
            mistakes[f"step {number}, {label}"] = check_time(number, source.text, [source.name], right=False)
    kernel = median(kernel_start() for _ in range(3))
    print(f"Starting a kernel: {kernel:.2f} s")
    for kind, times in (("model answer", models), ("known mistake", mistakes)):
        slowest = sorted(times, key=lambda name: -times[name])[:3]
        shares = "; ".join(f"{times[name] / kernel:.2f}x ({name})" for name in slowest)
        print(f"Slowest of {len(times)} checks of a {kind}: {shares}")
    return int(max(*models.values(), *mistakes.values()) >= kernel)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["MATCH3_HOME"] = scratch
        sys.exit(main())
