"""The overview's buttons, which do without the extension what the home page does. Only a press writes anything."""

import os
from collections.abc import Callable
from html import escape
from typing import Any
from urllib.parse import quote

from ipywidgets import HTML, Button, FileUpload, Label, Layout, Text, VBox

from match3.classroom import actions, names, workshop
from match3.classroom.actions import Refusal, Reply
from match3.classroom.own_notebooks import notebook_path
from match3.course.lesson import OVERVIEW
from match3.draw.card import Card
from match3.notebook.download import Download
from match3.notebook.fitting import wrapping_row
from match3.notebook.lifetime import close_all, close_on_rerun
from match3.paper.certificate import make_certificate
from match3.storage.folder import workshop_of
from match3.storage.saved_work import SavedWork
from match3.text import Texts


class FileForm(VBox):  # type: ignore[misc]
    """A name field and a button that makes a file. The latest answer is `card`, and the file it made is `file`."""

    subject = ""

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        self.work, self.texts = work, texts
        self.card: Card | None = None
        self.file: tuple[str, bytes] | None = None
        self._name_shown = workshop.name_in(work.home)
        self.name = Text(
            self._name_shown, placeholder=texts("handin.name_hint"), layout=Layout(max_width="100%")
        )
        self.button = self._button(self.subject, self._press, button_style="primary")
        self.mine = self._button("mine", lambda: self._answer(True))
        self.not_mine = self._button("not_mine", lambda: self._answer(False))
        self._row = wrapping_row(Label(texts("handin.name")), self.name, self.button)
        self._choices = wrapping_row(self.mine, self.not_mine)
        self._choices.layout.display = "none"
        self._said, self._download = HTML(), Download()
        self._answer: Callable[[bool], Reply] = lambda mine: Reply(work)
        super().__init__([self._row, self._said, self._choices, self._download])
        close_on_rerun(lambda: close_all(self))

    def __repr__(self) -> str:
        return self.texts("handin.without_buttons", button=self.button.description)

    def make(self, name: str) -> Reply:
        """`name` is to be given or corrected, unless it is empty."""
        raise NotImplementedError

    def _button(self, key: str, action: Callable[[], Reply], **style: str) -> Button:
        button = Button(description=self.texts(f"handin.{key}_button"), layout=Layout(width="auto"), **style)
        button.on_click(lambda _: self._carry_out(action))
        return button

    def _press(self) -> Reply:
        """The pupil's name may have changed since it was shown, so only what was typed since then counts."""
        typed, owner = names.tidy(self.name.value), workshop.name_in(self.work.home)
        typed = "" if typed == self._name_shown else typed
        if typed and owner and names.fold(typed) != names.fold(owner):
            self._answer = lambda mine: self.make(typed) if mine else self._add(typed)
            return Reply(self.work, actions.whose(self.work, typed, self.texts), is_question=True)
        return self.make(typed)

    def _add(self, name: str) -> Reply:
        folder = workshop_of(self.work.home)
        known = workshop.called(folder, name) if names.tidy(name) else []
        work = SavedWork(known[0]) if known else actions.add(folder, name, self.texts).work
        return Reply(work, Card("good", self.texts("handin.own_folder", name=names.tidy(name))))

    def _carry_out(self, action: Callable[[], Reply]) -> None:
        """An error in a widget's handler would show nowhere."""
        try:
            with actions.explained(self.texts):
                reply = action()
        except Refusal as refusal:
            reply = Reply(self.work, refusal.card)
        else:
            if not reply.is_question:
                self.name.value = self._name_shown = workshop.name_in(self.work.home)
        self.card, self.file = reply.card, reply.file
        self._said.value = (reply.card._repr_html_() if reply.card else "") + self._link_to(reply.work)
        self._choices.layout.display = None if reply.is_question else "none"
        if not reply.is_question:
            self._answer = lambda mine: Reply(self.work, reply.card)
        if reply.file:
            self._download.start(*reply.file)

    def _link_to(self, work: SavedWork) -> str:
        """A link in a widget is the browser's to follow, and the page's address ends in this notebook's path."""
        if work.home == self.work.home:
            return ""
        there = notebook_path(work.home, OVERVIEW, self.texts.lang)
        address = quote(os.path.relpath(there, self.work.home / self.texts.lang).replace(os.sep, "/"))
        label = escape(
            self.texts("handin.open_own", path=there.relative_to(workshop_of(work.home)).as_posix())
        )
        return f'<a href="{address}" style="color:var(--jp-content-link-color);font-weight:bold">{label}</a>'


class HandInForm(FileForm):
    subject = "hand_in"

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        super().__init__(work, texts)
        self.upload = FileUpload(description=self.texts("handin.restore_button"), layout=Layout(width="auto"))
        self.upload.observe(self._uploaded, "value")
        self.other = self._button("other", lambda: self._add(self.name.value))
        self._row.children += (self.upload, self.other)

    def make(self, name: str) -> Reply:
        return actions.hand_in(self.work, self.texts, name)

    def _uploaded(self, change: Any) -> None:
        if change.new:
            content = bytes(change.new[0]["content"])
            self._answer = lambda mine: self._restore(content, mine)
            self._carry_out(lambda: self._restore(content, None))
            self.upload.value = ()

    def _restore(self, content: bytes, mine: bool | None) -> Reply:
        reply = actions.restore(self.work, content, self.texts, mine)
        if reply.is_question or not reply.card:
            return reply
        lines = [*reply.card.blocks, self.texts("handin.after_restore")]
        return Reply(reply.work, Card(reply.card.tone, reply.card.heading, lines))


class CertificateForm(FileForm):
    subject = "certificate"

    def make(self, name: str) -> Reply:
        if name:
            actions.rename(self.work, name, self.texts)
        return make_certificate(self.work, self.texts)
