"""Who is working is settled by the folder that a notebook lies in."""

import io
import json
import shutil
from base64 import b64encode

import pytest
from jupyter_client.manager import run_kernel

import match3
from match3.classroom.copies import read_class
from match3.classroom.own_notebooks import notebook_path
from match3.cli import main
from match3.course.loader import COURSE
from match3.notebook.page import respond
from match3.runner.source import model_source
from tests.cells import run_cell
from tests.classroom.pupils import Computer
from tests.kernel import SharedKernel

MAKE_ROW = model_source(match3.make_row).text


@pytest.fixture
def school(tmp_path):
    return Computer(tmp_path / "Atölye 1").set_up("--hold-solutions")


def ask(school, action, **request):
    return respond(school.home, {"action": action, **request})


def add(school, name):
    return Computer(school.home / ask(school, "add", name=name)["state"]["pupil"]["folder"])


def test_someone_alone_is_not_asked_and_the_first_name_takes_the_workshops_own_folder(school):
    pupil = ask(school, "home")["state"]["pupil"]
    assert (pupil["folder"], pupil["is_new"], pupil["next"]) == (".", True, COURSE.basics[0])
    assert add(school, " Ayşe  Öz ").home == school.home
    assert ask(school, "home")["state"]["pupil"]["name"] == "Ayşe Öz"


@pytest.mark.parametrize("first", ["named", "checked", "typed"])
def test_a_second_pupil_gets_notebooks_and_parts_of_their_own(school, first):
    {
        "named": lambda: add(school, "Ayşe"),
        "checked": lambda: school.passes(3),
        "typed": lambda: school.types(1, "# hers"),
    }[first]()
    hers = school.files()
    ali = add(school, "Ali").passes(1)
    assert "hers" not in ali.answer(1)
    assert list(json.loads(ali.hands_in("Ali"))["parts"]) == ["make_row"]
    assert hers.items() <= school.files().items()
    state = ask(school, "home")["state"]
    assert state["pupil"] is None
    assert {pupil["name"]: pupil["passed"] for pupil in state["pupils"]}["Ali"] == 1


@pytest.mark.parametrize(("name", "said"), [("  ", "Type your name"), ("ALİ", "already")])
def test_an_empty_or_taken_name_is_refused(school, name, said):
    add(school, "Ali")
    other = ask(school, "add", name="Ece")["state"]["pupil"]["folder"]
    for reply in ask(school, "add", name=name), ask(school, "rename", pupil=other, name=name):
        assert said in reply["message"]["heading"]
        assert [pupil["name"] for pupil in reply["state"]["pupils"]] == ["Ali", "Ece"]


@pytest.mark.parametrize("name", ["../../x", "CON", "<b>.</b>", "李", "a" * 300])
def test_any_name_gets_a_folder_inside_the_workshop(school, name):
    add(school, "First")
    assert add(school, name).home.parent == school.home / "pupils"


def test_a_name_added_just_before_a_restore_is_not_asked_about_or_listed_twice(school, tmp_path):
    content = b64encode(Computer(tmp_path / "home").passes(1).hands_in("Ali Kaya")).decode()
    add(school, "ali")
    state = ask(school, "restore", pupil=".", content=content)["state"]
    assert [(pupil["name"], pupil["passed"]) for pupil in state["pupils"]] == [("Ali Kaya", 1)]


def test_going_on_means_the_step_last_opened_or_the_first_unpassed_after_it(school):
    def next_step():
        return ask(school, "home")["state"]["pupil"]["next"]

    school.passes(1).passes(2)
    assert next_step() == 3
    school.types(13, "# begun").step(13)
    assert (next_step(), ask(school, "home")["state"]["pupil"]["steps"][12]["state"]) == (13, "started")
    school.passes(29)
    assert next_step() == 3


def test_solutions_are_held_back_for_every_pupil_and_from_watch(school):
    add(school, "Ayşe")
    for own in school, add(school, "Ali"):
        step = own.step(4)
        arguments = (2, 2, 3, None)
        for shown in (
            step.solution(),
            step.watch(match3.random_board),
            step.watch(step.parts("empty_board"), 2, 2),
        ):
            assert "opens once you pass" in repr(shown)
        assert "opens once" in repr(own.step(5).watch(match3.random_board, *arguments))
    assert "opens once" not in repr(own.passes(4).step(4).watch(match3.random_board))
    school.set_up("--no-hold-solutions")
    assert "opens once" not in repr(own.step(5).solution())


def test_nothing_is_said_to_be_saved_once_the_folder_has_been_renamed(school):
    step, board = school.step(1), match3.play(game := match3.Game(moves=1, seed=1))
    school.home.rename(school.home.with_name("moved"))
    said = str(step.check(run_cell(MAKE_ROW)["make_row"]))
    assert "It is saved" not in said and "moved, renamed" in said
    for row, col in match3.best_move(game.board):
        board.gesture({"kind": "click", "turn": board.session.scene["turn"], "number": row * 8 + col})
    assert game.over and not school.home.exists()


def test_a_notebook_stays_its_pupils_wherever_its_code_goes(school, tmp_path, monkeypatch):
    add(school, "Ayşe")
    ali = add(school, "Ali")
    monkeypatch.delenv("MATCH3_HOME")
    monkeypatch.setenv("JPY_SESSION_NAME", str(notebook_path(ali.home, 1, "en")))
    with run_kernel(cwd=ali.home / "en") as client:
        run = SharedKernel(client).run
        run(f"import os, match3\nos.chdir({str(school.home)!r})\n{MAKE_ROW}")
        run("match3.step(1).check(make_row)")
        run(
            f"del os.environ['JPY_SESSION_NAME']; os.chdir({str(tmp_path)!r})\n{model_source(match3.is_dark).text}"
        )
        run("match3.step(3).check(is_dark)")
    assert sorted(tmp_path.rglob("*.py")) == [ali.game / "is_dark.py", ali.game / "make_row.py"]


def test_the_commands_hand_in_and_restore_as_the_buttons_do(school, tmp_path, capsys):
    out, wiped = tmp_path / "stick" / "mine.json", Computer(tmp_path / "wiped")
    command = ["hand-in", str(school.passes(1).types(10, "# draft").home), "--out", str(out)]
    assert main(command) == 2 and "--name" in capsys.readouterr().err
    assert main([*command, "--name", "Cagri Isik"]) == main([*command, "--name", "Çağrı Işık"]) == 0
    assert [pupil.name for pupil in read_class(out.parent)[0]] == ["Çağrı Işık"]
    assert main([*command, "--name", "Veli"]) == 2 and "Çağrı Işık" in capsys.readouterr().err
    assert main(["restore", str(out), str(wiped.home)]) == 0
    assert (wiped.answer(10), wiped.code("make_row")) == ("# draft", school.code("make_row"))


def test_with_several_pupils_a_command_needs_a_name_or_a_folder(school, tmp_path):
    add(school, "Ayşe").types(10, "# hers")
    ali = add(school, "Ali").types(10, "# his")
    assert main(["reset", "10", "--dir", str(school.home)]) == 2
    assert main(["hand-in", str(ali.home), "--out", str(tmp_path / "a")]) == 0
    assert main(["hand-in", str(school.home), "--name", "ALİ", "--out", str(tmp_path)]) == 0
    assert b"# his" in next(tmp_path.glob("match3_ALI_*")).read_bytes()
    assert main(["reset", "10", "--dir", str(school.home), "--name", "ali"]) == 0
    assert school.answer(10) == "# hers" and ali.answer(10) != "# his"


@pytest.mark.parametrize(("typed", "folders"), [("", 1), ("no\n", 1), (" Yes.\n", 0)])
def test_the_command_joins_nameless_work_only_on_a_yes(school, tmp_path, monkeypatch, typed, folders):
    (tmp_path / "file").write_bytes(Computer(tmp_path / "home").passes(1).hands_in("Ali"))
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["restore", str(tmp_path / "file"), str(school.passes(3).home)]) == 0
    assert len(school.others()) == folders == 1 - (school.game / "make_row.py").exists()


def test_a_bad_file_makes_no_workshop(tmp_path, capsys):
    (tmp_path / "file").write_bytes(b"an essay")
    assert main(["restore", str(tmp_path / "file"), str(tmp_path / "new"), "--lang", "en"]) == 2
    assert "not a hand-in" in capsys.readouterr().err and not (tmp_path / "new").exists()


def test_a_pupils_folder_is_a_workshop_of_its_own_elsewhere(school, tmp_path):
    add(school, "Ayşe")
    moved = Computer(shutil.copytree(add(school, "Ali").passes(1).home, tmp_path / "stick")).set_up()
    assert ask(moved, "home")["state"]["pupils"] == [
        {"folder": ".", "name": "Ali", "label": "Ali", "passed": 1}
    ]
