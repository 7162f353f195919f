"""The form in which a learner chooses their game's title, colours, gems and sound."""

from dataclasses import asdict
from typing import Any

import anywidget
import traitlets

from match3.classroom import workshop
from match3.draw.card import Card
from match3.draw.gems import GEMS
from match3.game.errors import BadInput
from match3.gameplay import own_work, web_files
from match3.gameplay.design import MOST_AUTHOR, MOST_TITLE
from match3.storage.notices import sentences
from match3.storage.saved_work import SavedWork
from match3.text import Texts, subject

FIELDS = ("title", "author", "color", "sound", "gems")


class DesignForm(anywidget.AnyWidget):
    _esm = web_files.joined("keys.js", "listing.js", "live_art.js", "live_sound.js", "design_form.js")
    _css = web_files.joined("listing.css", "answer_form.css", "design_form.css")

    design = traitlets.Dict().tag(sync=True)
    texts = traitlets.Dict().tag(sync=True)
    classic = traitlets.List([asdict(gem) for gem in GEMS]).tag(sync=True)
    most = traitlets.Dict({"title": MOST_TITLE, "author": MOST_AUTHOR}).tag(sync=True)

    def __init__(self, work: SavedWork, texts: Texts) -> None:
        design = own_work.read_design(work)[0]
        shown = {name: asdict(design)[name] for name in FIELDS}
        if not any((design.title, design.author, design.sound)):
            shown |= {"author": workshop.name_in(work.home), "sound": "bells"}
        super().__init__(design=shown, texts=subject(texts.lang, "design"))
        self._work, self._texts = work, texts
        self.on_msg(lambda _widget, typed, _buffers: self.send({"html": self.save(typed)._repr_html_()}))

    def __repr__(self) -> str:
        return self._texts("own.without_form")

    def save(self, typed: dict[str, Any]) -> Card:
        entries = {name: typed[name] for name in FIELDS if name in typed}
        card = save_design(self._work, self._texts, **entries)
        if card.tone == "good":
            self.design = self.design | entries  # for a view that is made later
        return card


def save_design(work: SavedWork, texts: Texts, **entries: Any) -> Card:
    try:
        stored, notices = own_work.change_design(work, **entries)
    except BadInput as error:
        return Card("bad", texts("own.not_saved"), [texts.cause(error)])
    if not stored:
        return Card("bad", texts("own.not_saved"), sentences(notices, texts))
    return Card("good", texts("own.design_saved"), [texts("own.design_shows"), *sentences(notices, texts)])
