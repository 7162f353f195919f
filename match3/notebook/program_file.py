"""A program that the learner writes in a `.py` file beside the notebook."""

from pathlib import Path

from match3.draw.card import Card
from match3.notebook.answer_form import AnswerForm
from match3.runner.program import program_source
from match3.runner.source import Source
from match3.storage import files
from match3.text import Texts


def read(name: str) -> Source:
    """Raises OSError."""
    return program_source(name, files.read(Path(f"{name}.py")))


def offer(name: str, earlier: str, texts: Texts) -> AnswerForm:
    """A button that makes the file, with the code of its last check: that is how it comes back from a hand-in."""
    form, path = AnswerForm(), Path(f"{name}.py")

    def make(_: list[str]) -> None:
        try:
            if not path.exists():
                files.write(path, earlier)
            card = Card("good", "", [texts("practice.file_made", name=name)])
        except OSError as error:
            card = Card("bad", "", [texts("practice.file_failed", name=name, cause=error.strerror or error)])
        form.present("", [], {} if path.exists() else buttons, card._repr_html_(), repr(card))

    buttons = {texts("practice.make_file_button", name=name): make}
    form.present("", [], dict(buttons), text=f"[{next(iter(buttons))}]")
    return form
