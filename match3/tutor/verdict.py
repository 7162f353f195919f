"""What a check concludes."""

from dataclasses import dataclass

from match3.draw.card import Card


@dataclass(frozen=True, repr=False)
class Verdict:
    """`status` is "passed", "not_started", "wrong", "crashed" or "endless"; `mistake` a known mistake's id."""

    status: str
    card: Card
    mistake: str | None = None
    failed: str = ""  # the function that went wrong
    borrowed: bool = False  # it passed by having the library's version do the work, so it was not saved
    slip: str | None = None  # the kind of repair that would make it pass

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        return repr(self.card)

    def _repr_html_(self) -> str:
        return self.card._repr_html_()
