"""No text is missing in any language."""

from string import Formatter

import pytest
import yaml

from match3.course.lesson import folders
from match3.game.errors import MESSAGES
from match3.text import FOLDER, languages, read_yaml


def blanks(text):
    if isinstance(text, str):
        assert text.strip()
        return {name for _, name, _, _ in Formatter().parse(text) if name}
    return type(text)


def texts(lang):
    found = {
        path.stem: read_yaml(path.read_text(encoding="utf-8")) for path in (FOLDER / lang).glob("*.yaml")
    }
    if lang == "en":
        found["input"] = MESSAGES
    return {f"{name}.{key}": blanks(text) for name, entries in found.items() for key, text in entries.items()}


@pytest.mark.parametrize("lang", [lang for lang in languages() if lang != "en"])
def test_a_language_has_every_text_with_the_same_blanks_to_fill(lang):
    assert texts(lang) == texts("en")


def test_every_text_is_read_by_pyyaml_without_its_c_part():
    lessons = [folder / f"{lang}.md" for folder in folders().values() for lang in languages()]
    headers = [path.read_text(encoding="utf-8").split("---\n")[1] for path in lessons]
    for text in headers + [path.read_text(encoding="utf-8") for path in FOLDER.glob("*/*.yaml")]:
        assert yaml.safe_load(text) == read_yaml(text)
