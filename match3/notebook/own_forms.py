"""The list of a learner's house rules, and the buttons that export their game."""

from functools import partial

from ipywidgets import HTML, Button, Checkbox, Layout, VBox

from match3.classroom.actions import Refusal, explained
from match3.draw.card import Card, Code
from match3.export.page import export
from match3.gameplay import own_work
from match3.notebook.download import Download
from match3.notebook.fitting import wrapping_row
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.storage.browser_drive import IN_BROWSER
from match3.storage.notices import sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts


class RuleList(VBox):  # type: ignore[misc]
    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self._work, self._texts = work, texts
        rules, notices = own_work.read_rules(work)
        off = own_work.read_design(work)[0].rules_off
        self.card = Card(
            "plain", "", [texts("own.rules" if rules else "own.no_rules"), *sentences(notices, texts)]
        )
        self._said = HTML(self.card._repr_html_())
        self.switches: dict[str, Checkbox] = {}
        children = [self._said]
        for rule in rules:
            self.switches[rule.name] = box = Checkbox(
                rule.name not in off, description=rule.name, indent=False
            )
            box.observe(partial(self._switch, rule.name), "value")
            children += [box, HTML(Card("plain", "", [Code(rule.text.rstrip())])._repr_html_())]
        super().__init__(children)
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return "\n".join([repr(self.card), *self.switches])

    def _switch(self, name: str, _change: object) -> None:
        """A switch that the disk refused springs back."""
        stored, notices = own_work.switch_rules(self._work, [name], self.switches[name].value)
        if not stored:
            self.switches[name].value = name not in own_work.read_design(self._work)[0].rules_off
            self._said.value = Card("bad", "", sentences(notices, self._texts))._repr_html_()


class ExportForm(VBox):  # type: ignore[misc]
    """The latest answer is `card`, and the file that it made is `file`."""

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self._work, self._texts = work, texts
        self.card: Card | None = None
        self.file: tuple[str, bytes] | None = None
        self.button = Button(description=texts("own.export_button"), button_style="primary")
        self.offline = Checkbox(IN_BROWSER, description=texts("own.offline_box"), indent=False)
        self.button.layout, self.offline.layout = Layout(width="auto"), Layout(width="auto")
        self.button.on_click(lambda _: self._press())
        self._said, self._download = HTML(), Download()
        super().__init__([wrapping_row(self.button, self.offline), self._said, self._download])
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self._texts("own.without_export_button")

    def _press(self) -> None:
        self._said.value = Card("plain", self._texts("own.exporting"))._repr_html_()
        try:
            with explained(self._texts):
                reply = export(self._work, self._texts, self.offline.value)
            self.card, self.file = reply.card, reply.file
        except Refusal as refusal:
            self.card, self.file = refusal.card, None
        self._said.value = self.card._repr_html_() if self.card else ""
        if self.file:
            self._download.start(*self.file)
