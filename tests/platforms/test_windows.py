"""Windows' own Python and wheels, on Wine as a stand-in for Windows, installed from the offline bundle."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from match3.course.lesson import OVERVIEW
from match3.course.loader import COURSE
from match3.text import Texts
from tests.browser.lab import Lab
from tests.browser.learner import ANSWER, STEP_10, pass_step_10
from tests.browser.server import started
from tests.platforms.tools import INSTALL_PATIENCE, ROOT, call, conda_forge, free_port, program

PYTHON = "3.11"  # 3.12 crashes under Wine 8, in platform.platform()
TEXTS = Texts("tr")


@pytest.fixture
def wine(tmp_path):
    """The variables for a new Windows, with Python in C:\\Python."""
    variables = {
        "WINEPREFIX": str(tmp_path / "windows"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",  # numpy needs the C library that comes with Python
        "LC_ALL": "C.UTF-8",
    }
    call(program("wine"), "winecfg", "-v", "win10", variables=variables)
    drive = tmp_path / "windows/drive_c"
    shutil.copytree(conda_forge(f"python={PYTHON}", "win-64"), drive / "Python")
    source, library = Path(__file__).with_name("process_prng.c"), "windows/system32/bcryptprimitives.dll"
    call(program("x86_64-w64-mingw32-gcc"), "-shared", source, "-o", drive / library, "-ladvapi32")
    yield variables
    subprocess.run([program("wineserver"), "--kill"], env=os.environ | variables)


def test_a_pupil_installs_from_the_stick_passes_a_step_and_hands_in_and_a_handout_prints(
    wine, chromium, tmp_path
):
    folder = tmp_path / "windows/drive_c/Çağrı Işık/match3"
    call(sys.executable, ROOT / "run.py", "bundle", folder, "--platform", "windows", "--python", PYTHON)
    for path in list(folder.rglob("*")):  # the stick has been in a Mac
        path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07\xb0\xff")

    run = ["wine", r"C:\Python\python.exe", r"C:\Çağrı Işık\match3\run.py"]
    command = [*run, "--lang", "tr", "--no-browser", "--port", str(free_port())]
    with started(command, Path("C:/jupyter"), wine | {"PIP_NO_INDEX": "1"}, INSTALL_PATIENCE) as server:
        server.wait_for("bu pencereyi açık tut")
        lab = Lab(chromium, folder / "workshop", server.host, server.token)
        with lab.open(STEP_10) as notebook:
            pass_step_10(notebook)
            expect(notebook.run("step.check(", "import sys; sys.platform")).to_contain_text("win32")
            runaway = "gems = []\nwhile True:\n    gems.append([0] * 1000)"
            expect(notebook.run("sys.platform", runaway)).to_contain_text("çok fazla bellek")
        with lab.open(f"tr/{COURSE.lesson(OVERVIEW, 'tr').file_name}") as notebook:
            form = notebook.run("match3.hand_in")
            form.get_by_role("textbox").fill("Çağrı Işık")
            with notebook.page.expect_download() as download:
                form.get_by_role("button", name=TEXTS("handin.hand_in_button")).click()
            hand_in = json.loads(download.value.path().read_bytes())
    assert (hand_in["progress"]["name"], list(hand_in["parts"])) == ("Çağrı Işık", ["find_matches"])
    assert ANSWER in hand_in["parts"]["find_matches"]

    call(
        *run, "handouts", "--out", r"C:\Çağrı Işık\Kâğıtlar", "--lang", "tr", "--steps", "10", variables=wine
    )
    (sheet,) = folder.with_name("Kâğıtlar").glob("10_*.pdf")
    assert "Eşleşmeleri bul" in PdfReader(sheet).pages[0].extract_text()
