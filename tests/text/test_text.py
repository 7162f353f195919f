"""No text is missing in any language."""

import subprocess
import sys
from string import Formatter

import pytest
import yaml

from match3.course.loader import COURSE
from match3.game.errors import MESSAGES
from match3.text import FOLDER, languages


def blanks(text):
    if isinstance(text, str):
        assert text.strip()
        return {name for _, name, _, _ in Formatter().parse(text) if name}
    return type(text)


def texts(lang):
    found = {
        path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in (FOLDER / lang).glob("*.yaml")
    }
    if lang == "en":
        found["input"] = MESSAGES
    return {f"{name}.{key}": blanks(text) for name, entries in found.items() for key, text in entries.items()}


@pytest.mark.parametrize("lang", [lang for lang in languages() if lang != "en"])
def test_a_language_has_every_text_with_the_same_blanks_to_fill(lang):
    assert texts(lang) == texts("en")


def test_every_lesson_loads_where_pyyaml_has_no_c_part():
    code = """import sys; sys.modules["yaml._yaml"] = None
import yaml; from match3.course.loader import COURSE; from match3.text import languages
print(yaml.__with_libyaml__, len({COURSE.lesson(n, lang).title for n in COURSE.folders for lang in languages()}))"""
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.split() == ["False", str(len(COURSE.folders) * len(languages()))]
