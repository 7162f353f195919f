"""The overview's buttons: hand in, restore, and make a certificate. Nothing is written until one is pressed."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Button, FileUpload, HBox, Label, Layout, Text, VBox

from match3.classroom import names, transfer
from match3.classroom.hand_in import MOST_BYTES, HandIn, Unreadable
from match3.draw.card import Card
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.paper.certificate import certificate
from match3.storage import files
from match3.storage.notices import Notice, sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts
from match3.tutor import feedback

_LINK = "display:inline-block;margin:8px 0;padding:4px 14px;border-radius:4px;background:#1565c0;color:#fff"


class FileForm(VBox):  # type: ignore[misc]
    """A name field and a button that makes a file. The learner's latest answer is `card`."""

    subject = ""

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self.work, self.texts = work, texts
        self.card: Card | None = None
        self.name = Text(work.progress()[0].name, placeholder=self.texts("handin.name_hint"))
        self.button = self._button(self.subject, self._press, button_style="primary")
        self.mine = self._button("mine", lambda: self._answered(True))
        self.not_mine = self._button("not_mine", lambda: self._answered(False))
        self._row = HBox([Label(self.texts("handin.name")), self.name, self.button])
        self._choices = HBox([self.mine, self.not_mine], layout=Layout(display="none"))
        self._row.layout.flex_flow = self._choices.layout.flex_flow = "row wrap"
        self._said, self._news = HTML(), list[str]()
        self._waiting: Callable[[], None] | None = None
        super().__init__([self._row, self._said, self._choices])
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.texts("handin.without_buttons", button=self.button.description)

    def make(self, hand_in: HandIn) -> None:
        raise NotImplementedError

    def _button(self, key: str, action: Callable[[], None], **style: str) -> Button:
        button = Button(description=self.texts(f"handin.{key}_button"), layout=Layout(width="auto"), **style)
        button.on_click(lambda _: self._carefully(action))
        return button

    def _carefully(self, action: Callable[[], None]) -> None:
        """An error in a widget's handler would show nowhere."""
        try:
            action()
        except Unreadable as error:
            self._say(
                "bad", "not_restored", self.texts(error.cause, detail=error.detail, most=MOST_BYTES // 10**6)
            )
        except OSError as error:
            self._say("bad", "stopped", self.texts("handin.disk", cause=files.cause(error, self.texts)))

    def _press(self) -> None:
        here = self._told(*transfer.gather(self.work))
        if not (name := names.tidy(self.name.value) or here.name):
            return self._say("plain", "no_name")
        self.name.value = name
        stranger = bool(here.name) and not here.goes_by(name)
        self._ask_if(stranger, here, name, lambda: self.make(self._told(*transfer.sign(self.work, name))))

    def _told(self, hand_in: HandIn, notices: list[Notice]) -> HandIn:
        """Keep the notices for the next card."""
        self._news += sentences(notices, self.texts)
        return hand_in

    def _ask_if(self, in_doubt: bool, here: HandIn, name: str, then: Callable[[], None]) -> None:
        """Two pupils' work is never joined without a question."""
        if not in_doubt:
            return then()
        key = "handin.whose_named" if here.name else "handin.whose_nameless"
        found = self.texts(key, owner=here.name, name=name, count=len(here.parts))
        self._say("plain", "whose", found, self.texts("handin.whose_choices"))
        self._waiting, self._choices.layout.display = then, None

    def _answered(self, mine: bool) -> None:
        then, self._waiting = self._waiting, None
        if then:
            if not mine:
                self._news.append(self.texts("handin.put_aside", path=transfer.put_aside(self.work)))
            then()

    def _offer(self, path: Path, content: bytes, *lines: str) -> None:
        """The link holds the file itself, so it works on a hub and when the disk is full."""
        try:
            files.write(path, content)
            where = self.texts("handin.where", path=path)
        except OSError as error:
            where = self.texts("handin.link_only", cause=files.cause(error, self.texts))
        self._say("good", f"{self.subject}_ready", *lines, where)
        address = f"data:application/octet-stream;base64,{b64encode(content).decode()}"
        label = escape(self.texts("handin.download"))
        self._said.value += f'<a download="{path.name}" href="{address}" style="{_LINK}">{label}</a>'

    def _say(self, tone: str, heading: str, *lines: str) -> None:
        blocks, self._news = list(dict.fromkeys([*lines, *self._news])), []
        self.card = Card(tone, self.texts(f"handin.{heading}"), blocks)
        self._said.value, self._waiting, self._choices.layout.display = self.card._repr_html_(), None, "none"


class HandInForm(FileForm):
    subject = "hand_in"

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        super().__init__(work, texts)
        self.upload = FileUpload(description=self.texts("handin.restore_button"), layout=Layout(width="auto"))
        self.upload.observe(self._uploaded, "value")
        self._row.children += (self.upload,)

    def make(self, hand_in: HandIn) -> None:
        holds = self.texts("handin.holds", name=hand_in.name, count=len(hand_in.parts))
        path, content = transfer.path_for(self.work, hand_in), hand_in.to_json().encode()
        self._offer(path, content, holds, self.texts("handin.carry"))

    def _uploaded(self, change: Any) -> None:
        if change.new:
            self._carefully(lambda: self._consider(HandIn.from_bytes(bytes(change.new[0]["content"]))))
            self.upload.value = ()

    def _consider(self, theirs: HandIn) -> None:
        here = self._told(*transfer.gather(self.work))
        used = bool(here.name or here.parts or here.progress.steps)
        self._ask_if(
            used and not here.is_same_pupil(theirs), here, theirs.name, lambda: self._restore(theirs)
        )

    def _restore(self, theirs: HandIn) -> None:
        result = transfer.restore(self.work, theirs)
        self.name.value = theirs.name or self.name.value
        lists = {key: getattr(result, key) for key in ("restored", "kept", "same")}
        lines = [self.texts(f"handin.{key}", names=feedback.names(it)) for key, it in lists.items() if it]
        lines += [self.texts("handin.scores", count=result.scores)] * bool(result.scores)
        lines += [self.texts("handin.dropped", entries=", ".join(theirs.dropped[:5]))] * bool(theirs.dropped)
        lines += sentences(result.notices, self.texts)
        if sum(map(len, lists.values())) < len(theirs.parts):
            return self._say("bad", "stopped", *lines)
        self._say("good", "restore_ready", *lines, self.texts("handin.after_restore"))


class CertificateForm(FileForm):
    subject = "certificate"

    def make(self, hand_in: HandIn) -> None:
        if not hand_in.parts:
            return self._say("plain", "no_parts")
        stem = names.for_file(f"{self.texts('handin.certificate_title')} {hand_in.name}")
        content = certificate(hand_in, self.texts)
        self._offer(self.work.folder / f"{stem}.pdf", content, self.texts("handin.print"))
