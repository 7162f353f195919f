import subprocess
import sys

import numpy as np
import pytest
import yaml
from IPython.core.formatters import DisplayFormatter

from match3.simulator.plots import plot_race, plot_scores, plot_win_rate
from match3.simulator.results import Results
from match3.text import FOLDER

pytestmark = pytest.mark.filterwarnings("error")
SCORES = [1000, 1200, 1400, 1600]


def legend(figure):
    return [text.get_text() for text in figure.legends[0].get_texts()]


def test_matplotlib_loads_at_the_first_plot_and_pyplot_never():
    program = """
import sys
from match3.simulator.plots import plot_win_rate
assert "matplotlib" not in sys.modules
plot_win_rate([30], lang="en")
assert "matplotlib" in sys.modules and "matplotlib.pyplot" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    ("plot", "given", "title"),
    [
        (plot_race, {"_$x^$": {10: 0.5}}, "Eşleşmeleri bulma süresi (alttaki daha hızlı)"),
        (plot_scores, {"_$x^$": [30], "b": [30, 30]}, "Botlar kaç puan aldı?"),
        (plot_win_rate, [30], "Hedefe ne sıklıkla ulaşılıyor?"),
    ],
)
def test_a_notebook_gets_a_picture_and_a_steady_text_even_of_odd_data(plot, given, title):
    shown, _ = DisplayFormatter().format(plot(given, lang="tr"))
    assert shown.keys() == {"text/plain", "image/png"}
    assert shown["text/plain"] == f"<Figure: {title}>"


def test_the_race_draws_each_label_in_order_of_size():
    figure = plot_race({"_loops": {100: 2.0, 10: 0.2}, "slices": {1: 0.0, 10: 0.01}}, lang="en")
    assert [line.get_xydata().tolist() for line in figure.axes[0].lines] == [
        [[10, 0.2], [100, 2]],
        [[10, 0.01]],
    ]
    assert legend(figure) == ["_loops", "slices"]


def test_samples_of_unequal_size_compare_as_shares_on_the_same_bins():
    figure = plot_scores({"few": SCORES, "many": Results(np.array(SCORES * 250))}, lang="en")
    few, many = (patch.get_data() for patch in figure.axes[1].patches[::2])
    assert list(few.edges) == list(many.edges) and not (few.edges % 10).any()
    assert list(few.values) == list(many.values) and few.values.sum() == 1
    # Student's t is 3.182 for four games and 1.962 for a thousand.
    assert legend(figure) == ["few: mean 1,300 ± 411 (n = 4)", "many: mean 1,300 ± 14 (n = 1,000)"]


def test_the_win_rate_counts_a_score_that_equals_the_target():
    figure = plot_win_rate(SCORES, 1200, lang="tr")
    curve = dict(figure.axes[0].lines[0].get_xydata())
    assert [curve[target] for target in (0, *SCORES)] == [1, 1, 0.75, 0.5, 0.25]
    assert legend(figure)[-1] == "Hedef 1.200: kazanma oranı %75 (%30,1 ile %95,4 arası)"


def test_a_target_never_reached_is_still_uncertain():
    assert legend(plot_win_rate(SCORES, 9000, lang="en"))[-1] == "Target 9,000: 0% won (0% to 49%)"


@pytest.mark.parametrize(
    ("plot", "given"),
    [(plot_race, (times,)) for times in ({}, [1], {"a": 3}, {"a": {}}, {"a": {10: 0}}, {"a": {10: None}})]
    + [(plot_scores, (results,)) for results in ({}, SCORES, {"a": []}, {"a": None})]
    + [(plot_win_rate, given) for given in (["abc"], [{"a": SCORES}], [Results.join([])], [SCORES, "9"])],
)
def test_what_cannot_be_plotted_is_refused_in_the_lessons_language(plot, given):
    with pytest.raises(ValueError, match="Verilen değer"):
        plot(*given, lang="tr")


def test_both_languages_have_every_label():
    english, turkish = (
        yaml.safe_load((FOLDER / lang / "plots.yaml").read_text("utf-8")) for lang in ("en", "tr")
    )
    assert english.keys() == turkish.keys()
