"""A prediction on screen. What Python gives reaches the browser only after the learner's answer."""

from collections.abc import Callable
from dataclasses import replace

from match3.course.questions.predicting import Prediction
from match3.notebook.answer_form import Action, AnswerForm, Box
from match3.text import inline_html
from match3.tutor.verdict import Verdict


def ask(
    form: AnswerForm,
    prediction: Prediction,
    afterwards: Callable[[Verdict], dict[str, Action]],
    intro: str = "",
    other_buttons: dict[str, Action] | None = None,
) -> None:
    """`intro` is HTML. `afterwards` gives the buttons that follow the result."""
    texts, board = prediction.texts, prediction.board
    picture = board._repr_html_() if board else ""
    boxes = [
        Box(blank.kind, inline_html(blank.label), picture if blank.kind == "cells" else "")
        for blank in prediction.blanks
    ]
    above = intro + prediction.card(with_board=False)._repr_html_()

    def commit(typed: list[str]) -> None:
        verdict = prediction.commit(typed)
        if verdict.status == "not_started":
            kept = [replace(box, value=value) for box, value in zip(boxes, typed, strict=True)]
            form.present(above, kept, buttons, verdict._repr_html_(), repr(verdict))
        else:
            form.present(above, [], afterwards(verdict), verdict._repr_html_(), repr(verdict))

    buttons = {texts("practice.commit_button"): commit, **(other_buttons or {})}
    how = texts(
        "practice.without_form", name=prediction.question.name, blanks=", ".join(['"..."'] * len(boxes))
    )
    lines = [repr(prediction.card()), *(blank.label for blank in prediction.blanks), how]
    form.present(above, boxes, buttons, text="\n".join(lines))
