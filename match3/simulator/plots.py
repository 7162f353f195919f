"""The course's three plots. They are drawn on white, so they read the same in a light and a dark theme."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from itertools import cycle
from math import ceil, isfinite
from numbers import Real
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from match3.simulator.results import Results
from match3.text import Texts

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers tell apart; line and marker differ as well.
STYLES: tuple[dict[str, Any], ...] = (
    {"color": "#0072b2", "linestyle": "-", "marker": "o"},
    {"color": "#d55e00", "linestyle": "--", "marker": "s"},
    {"color": "#009e73", "linestyle": "-.", "marker": "^"},
    {"color": "#cc79a7", "linestyle": ":", "marker": "D"},
    {"color": "#000000", "linestyle": (0, (6, 3)), "marker": "v"},
)
Z = 1.96  # 95% of a normal distribution lies within this many standard deviations


def plot_race(times: Mapping[str, Mapping[int, float]], *, lang: str) -> "Figure":
    """Seconds against the number of boards, a line for each label, on logarithmic axes.

    A time of 0 is left out: a browser's clock is too coarse for the quickest runs.
    """
    texts = Texts(lang)
    lines = [_without_zeros(line) for line in times.values()] if isinstance(times, Mapping) else []
    if not lines or not all(
        line and all(_is_number(n) and n > 0 for n in [*line, *line.values()]) for line in lines
    ):
        raise ValueError(texts("plots.bad_times", value=brief(times)))
    figure = _figure(texts("plots.race_title"))
    axes = figure.subplots()
    handles = [
        axes.loglog(*zip(*sorted(line.items()), strict=True), linewidth=2, **style)[0]
        for line, style in zip(lines, cycle(STYLES))
    ]
    for axis, (low, high) in (axes.xaxis, axes.get_xlim()), (axes.yaxis, axes.get_ylim()):
        if high / low < 100:  # make room for at least two labelled powers of ten
            axis.set_view_interval(10 ** np.floor(np.log10(low)), 10 ** np.ceil(np.log10(high)))
    _finish(axes, texts, "race_x", "race_y", handles, list(map(str, times)))
    return figure


def _without_zeros(line: Mapping[int, float]) -> Mapping[int, float]:
    if not isinstance(line, Mapping):
        return {}
    return {count: seconds for count, seconds in line.items() if not _is_number(seconds) or seconds}


def plot_scores(results: Mapping[str, Results | ArrayLike], *, lang: str) -> "Figure":
    """Each label's scores as shares on shared bins, under its mean and that mean's 95% interval."""
    texts = Texts(lang)
    if not isinstance(results, Mapping) or not results:
        raise ValueError(texts("plots.bad_results", value=brief(results)))
    samples = [_scores(scores, texts) for scores in results.values()]
    low, high = min(map(np.min, samples)) // 10 * 10, max(map(np.max, samples))
    shown = max(map(_tail_start, samples))
    # Scores go up in tens, so any other width would make some bins hold more values than others.
    width = 10 * ceil((shown - low + 1) / np.clip(2 * min(map(len, samples)) ** 0.5, 12, 40) / 10)
    edges = low + width * np.arange((high - low) // width + 2)
    figure = _figure(texts("plots.scores_title"))
    means, axes = figure.subplots(2, sharex=True, height_ratios=[1, 4])
    handles, labels = [], []
    for place, (name, scores, style) in enumerate(zip(results, samples, cycle(STYLES))):
        shares, margin = np.histogram(scores, edges)[0] / len(scores), _margin(scores)
        axes.stairs(shares, edges, fill=True, alpha=0.15, color=style["color"])
        axes.stairs(shares, edges, linewidth=2, color=style["color"], linestyle=style["linestyle"])
        means.errorbar(scores.mean(), -place, xerr=margin, capsize=6, markersize=4, **style)
        handles += axes.plot([], [], **style)
        figures = {"mean": round(scores.mean()), "margin": ceil(margin), "games": len(scores)}
        written = {key: _number(value, texts) for key, value in figures.items()}
        labels.append(texts("plots.bot" if len(scores) > 1 else "plots.bot_once", name=name, **written))
    ends = [scores.mean() + side * _margin(scores) for scores in samples for side in (-1, 1)]
    axes.set_xlim(min(low, *ends) - width, max(shown, *ends) + width)
    means.set(yticks=[], ylim=(0.3 - len(samples), 0.7), frame_on=False)
    means.tick_params(bottom=False)
    means.grid(alpha=0.25)
    means.set_title(texts("plots.means"), loc="right", size="small", pad=0)
    _finish(axes, texts, "score", "share", handles, labels)
    axes.yaxis.set_major_formatter(lambda share, _: _percent(share, texts))
    return figure


def plot_win_rate(scores: Results | ArrayLike, target: float | None = None, *, lang: str) -> "Figure":
    """The share of games that reach each target, with its 95% interval, and `target` marked."""
    texts = Texts(lang)
    ranked = np.sort(_scores(scores, texts))
    if target is not None and not _is_number(target):
        raise ValueError(texts("plots.bad_target", value=brief(target)))
    targets = np.unique([0, *np.unique(ranked), ranked[-1] * 1.05 + 10, target or 0])
    rates = 1 - np.searchsorted(ranked, targets) / len(ranked)
    lows, highs = _wilson(rates, len(ranked))
    figure = _figure(texts("plots.win_title"))
    axes = figure.subplots()
    color = STYLES[0]["color"]
    handles: list[Any] = [
        *axes.step(targets, rates, where="pre", color=color, linewidth=1.5),
        axes.fill_between(targets, lows, highs, step="pre", color=color, alpha=0.25, linewidth=0),
    ]
    labels = [texts("plots.win_rate"), texts("plots.band", games=_number(len(ranked), texts))]
    if target is not None:
        at = np.searchsorted(targets, target)
        handles += axes.plot([0, target, target], [rates[at], rates[at], 0], markevery=[1], **STYLES[1])
        rate, low, high = (_percent(round(share[at], 3), texts) for share in (rates, lows, highs))
        labels.append(texts("plots.at_target", target=_number(target, texts), rate=rate, low=low, high=high))
    axes.set(ylim=(0, 1.03), xlim=(targets[0], max(_tail_start(ranked), target or 0) * 1.05 + 10))
    _finish(axes, texts, "target", "win_rate", handles, labels)
    axes.yaxis.set_major_formatter(lambda share, _: _percent(share, texts))
    return figure


def _tail_start(scores: NDArray[np.float64]) -> float:
    """Where an axis ends: the luckiest game in a thousand is too thin to see and would squeeze the rest."""
    return float(np.quantile(scores, 0.999, method="higher"))


def _margin(scores: NDArray[np.float64]) -> float:
    """Half the width of the mean's 95% interval, by a series for Student's t; 0 for a single score."""
    if len(scores) < 2:
        return 0
    t = 12.706 if len(scores) == 2 else np.polyval([1.590, 2.556, 2.822, 2.372, Z], 1 / (len(scores) - 1))
    return float(t * scores.std(ddof=1) / len(scores) ** 0.5)


def _wilson(rates: NDArray[np.float64], games: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Wilson's 95% interval, which stays honest near 0 and 1 and for few games."""
    middle = (rates * games + Z**2 / 2) / (games + Z**2)
    margin = Z * np.sqrt(games * rates * (1 - rates) + Z**2 / 4) / (games + Z**2)
    return (middle - margin).clip(0, 1), (middle + margin).clip(0, 1)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and isfinite(value)


def _scores(given: Results | ArrayLike, texts: Texts) -> NDArray[np.float64]:
    try:
        scores = np.asarray(given.scores if isinstance(given, Results) else given, dtype=float)
    except (TypeError, ValueError):
        scores = np.zeros(0)
    if scores.ndim != 1 or not len(scores) or not np.isfinite(scores).all():
        raise ValueError(texts("plots.bad_scores", value=brief(given)))
    return scores


def _number(value: float, texts: Texts) -> str:
    marks = {ord("."): texts("plots.decimal_mark"), ord(","): texts("plots.thousands_mark")}
    return f"{value:,.9f}".rstrip("0").rstrip(".").translate(marks)


def _percent(share: float, texts: Texts) -> str:
    return texts("plots.percent", value=_number(100 * share, texts))


def _finish(axes: "Axes", texts: Texts, x: str, y: str, handles: list[Any], labels: list[str]) -> None:
    axes.set(xlabel=texts(f"plots.{x}"), ylabel=texts(f"plots.{y}"))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter(lambda value, _: _number(value, texts))
        axis.set_minor_formatter("")
    for text in axes.figure.legend(handles, labels, loc="outside lower center", frameon=False).get_texts():
        text.set_parse_math(False)


def _figure(title: str) -> "Figure":
    figure = _plot_class()(figsize=(7, 4.6), layout="constrained", facecolor="white")
    figure.suptitle(title)
    return figure


@cache
def _plot_class() -> "type[Figure]":
    from matplotlib.figure import Figure

    class Plot(Figure):
        """Draws itself in a notebook. pyplot never hears of it, so it is not shown a second time."""

        def __repr__(self) -> str:
            return f"<Figure: {self.get_suptitle()}>"

        def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
            self.savefig(picture := BytesIO(), format="png", dpi=200)
            return picture.getvalue(), {"width": round(self.get_figwidth() * 100)}

    return Plot
