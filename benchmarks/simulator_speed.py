"""The simulator beside tile-match-gym, and how it scales. Exits with 1 if a target is missed.

    python benchmarks/simulator_speed.py [--venv DIR]

Every measurement is a fresh single-threaded process, timed by the processor time that it used. The rival
pins an old numba, so it gets a venv of its own; that needs Python 3.11 or 3.12, and pip's index once.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from statistics import median

RIVAL = "tile-match-gym==1.0.6"
ROUNDS = 5

# Each program prints one number. Both deal their own boards and play 20 random legal moves on each.
RIVAL_SECONDS = """
import random, sys, time
from tile_match_gym.tile_match_env import TileMatchEnv

env, rng = TileMatchEnv(8, 8, 6, 20, [], [], seed=1), random.Random(1)

def play(games, shuffle=False):
    for _ in range(games):
        info = env.reset()[1]
        for _ in range(20):
            info = env.step(rng.choice(info["effective_actions"]))[4]
        if shuffle:  # numba compiles again for the memory layout that a shuffle leaves
            env.board.shuffle()
            env.board.possible_move()

play(5, shuffle=True)
start = time.process_time()
play(int(sys.argv[1]))
print(time.process_time() - start)
"""
OUR_SECONDS = """
import sys, time
from match3.simulator.simulate import simulate

simulate(1_000, seed=0)
games = int(sys.argv[1])
repeats = 100_000 // games  # a short run is repeated, so that one hiccup does not decide it
start = time.process_time()
for seed in range(repeats):
    simulate(games, seed=seed)
print((time.process_time() - start) / repeats)
"""
# As in step 28: the bot is written in a cell, calls the library's legal_moves, and runs under the guard.
BOT_SECONDS = """
import sys, time
import match3
from tests.cells import run_cell

bot = run_cell('''
from match3 import legal_moves

def bot(board, rng):
    return rng.choice(legal_moves(board))
''')["bot"]
match3.simulate(5, bot, seed=0)
start = time.process_time()
match3.simulate(int(sys.argv[1]), bot, seed=1)
print(time.process_time() - start)
"""
SPECIALS_SECONDS = """
import sys, time
import match3

match3.simulate(5, seed=0, specials=True)
start = time.process_time()
match3.simulate(int(sys.argv[1]), seed=1, specials=True)
print(time.process_time() - start)
"""
OUR_PEAK_BYTES = """
import sys, tracemalloc
try:
    import resource
except ImportError:  # Windows: count what Python and numpy allocate
    tracemalloc.start()
from match3.simulator.simulate import simulate

simulate(int(sys.argv[1]), seed=1)
if tracemalloc.is_tracing():
    print(tracemalloc.get_traced_memory()[1])
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def rival_python(folder: Path) -> str:
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", RIVAL], check=True)
    return str(python)


def measure(python: str, program: str, games: int) -> float:
    one_thread = {f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL", "NUMBA")}
    command = [python, "-c", program, str(games)]
    output = subprocess.check_output(command, env=os.environ | one_thread, cwd=Path(__file__).parents[1])
    return float(output.split()[-1])


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the simulator beside tile-match-gym.")
    parser.add_argument("--venv", type=Path, default=Path(tempfile.gettempdir()) / "match3-benchmark-venv")
    rival = rival_python(parser.parse_args().venv)
    runs = [(rival, RIVAL_SECONDS, 100), *((sys.executable, OUR_SECONDS, n) for n in (10_000, 100_000))]
    runs += [(sys.executable, BOT_SECONDS, 500), (sys.executable, SPECIALS_SECONDS, 500)]
    rounds = [[measure(*run) for run in runs] for _ in range(ROUNDS)]  # in turn, so that all share any noise
    theirs, ours, tenfold, bot, specials = map(median, zip(*rounds, strict=True))
    their_speed, our_speed = 100 * 20 / theirs, 10_000 * 20 / ours
    bot_ratio, specials_ratio = (500 * 20 / seconds / their_speed for seconds in (bot, specials))
    megabytes = measure(sys.executable, OUR_PEAK_BYTES, 1_000_000) / 1e6
    print(f"8 x 8, six colours, random legal moves; median of {ROUNDS} runs")
    print(f"{RIVAL}, 100 games: {their_speed:,.0f} moves a second")
    print(f"simulate, 10,000 games: {our_speed:,.0f} moves a second")
    targets = {
        f"speed: {our_speed / their_speed:,.0f}x (at least 500x)": our_speed >= 500 * their_speed,
        f"a learner's bot: {bot_ratio:.1f}x (at least 2x)": bot_ratio >= 2,
        f"special gems: {specials_ratio:.1f}x (at least 2x)": specials_ratio >= 2,
        f"ten times the games: {tenfold / ours:.1f}x the time (at most 11x)": tenfold <= 11 * ours,
        f"a million games: {megabytes:.0f} MB at the peak (under 500 MB)": megabytes < 500,
    }
    for line, met in targets.items():
        print("met   " if met else "MISSED", line)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
