"""An explanation before it has a language: keys of errors.yaml, and what fills their blanks."""

from match3.text import Texts


class Sentence:
    """A detail is code or a number, or another sentence, such as the name of a kind of value."""

    def __init__(self, key: str, /, **details: object) -> None:
        self.key, self.details = key, details

    def in_language(self, texts: Texts) -> str:
        filled = {
            name: detail.in_language(texts) if isinstance(detail, Sentence) else _as_code(detail)
            for name, detail in self.details.items()
        }
        return texts(f"errors.{self.key}", **filled)


Diagnosis = list[Sentence]  # empty where there is nothing to say


def say(key: str, /, **details: object) -> Diagnosis:
    return [Sentence(key, **details)]


def _as_code(detail: object) -> str:
    """Short, on one line, and unable to end the backticks that it stands in."""
    text = str(detail).replace("`", "ˋ").replace("\n", " ")
    return text if len(text) <= 160 else f"{text[:160]}…"
