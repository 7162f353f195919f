"""The README's first command in a fresh copy, on the oldest and the newest Python."""

from installer.computer import PYTHONS
from tests.browser.lab import Lab
from tests.browser.learner import PLAY, STEP_10, move_in_every_way, pass_step_10
from tests.browser.server import started
from tests.platforms.tools import INSTALL_PATIENCE, call, conda_forge, free_port, fresh_copy


def first_start(version, scratch, chromium):
    """Install and pass step 10. Returns the command that runs run.py."""
    copy = fresh_copy(scratch / "Çağrı Işık" / "match3")
    run = [conda_forge(f"python={version}") / "bin/python", copy / "run.py"]
    command = [*run, "--lang", "tr", "--no-browser", "--port", "0"]
    with started(command, scratch, patience=INSTALL_PATIENCE) as server:
        assert "denediğimiz sürümü" not in server.console  # every pin had its wheel
        with Lab(chromium, copy / "workshop", server.host, server.token).open(STEP_10) as notebook:
            pass_step_10(notebook)
    assert (copy / "workshop/my_game/find_matches.py").exists()
    assert f"Python {version}." in call(copy / ".venv/bin/python", "-V")
    return run


def test_the_newest_python_passes_a_step_and_has_its_errors_explained(chromium, tmp_path):
    run = first_start(PYTHONS[-1], tmp_path, chromium)
    call(*run, "test", "-q", "tests/tutor", "tests/course/test_checking.py", cwd=run[1].parent)


def test_the_oldest_python_passes_a_step_and_serves_notebook_7_to_an_old_browser(chromium, tmp_path):
    copy = first_start(PYTHONS[0], tmp_path, chromium)[1].parent
    call(
        copy / ".venv/bin/python",
        "-m",
        "pip",
        "install",
        "notebook==7.7.*",
        "-c",
        copy / "requirements/workshop.txt",
    )
    folder = copy / "workshop"
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={free_port()}", folder]
    with started([copy / ".venv/bin/jupyter-notebook", *options], tmp_path) as server:
        lab = Lab(chromium, folder, server.host, server.token)
        with lab.open(STEP_10, "delete AbortSignal.any", view="notebooks") as notebook:
            pass_step_10(notebook)
            notebook.run("step.check(", PLAY)
            move_in_every_way(notebook.board("match3.play("))
