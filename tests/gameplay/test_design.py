"""A game's title, colours, gems and sound: how they are typed, stored and carried."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import match3
from match3.classroom.hand_in import HandIn
from match3.game.errors import BadInput
from match3.gameplay.design import Design
from match3.gameplay.own_work import read_design
from match3.storage.folder import home
from match3.storage.saved_work import SavedWork
from tests.classroom.pupils import Computer
from tests.own_games import RULES, TITLE, keep, picture


def design(**entries):
    return match3.my_game("en").design(**entries)


def stored():
    return read_design(SavedWork(home()))[0]


def test_a_design_is_read_as_people_type_it_and_shows_on_every_live_board():
    gems = [" 🍎 ", "❤️", "👩🏽‍🚀", "🇹🇷", "ğ", "#F80"]
    assert design(title=f"  {TITLE}\n", author="Ece", color="0A8F6A", sound="Bells", gems=gems).tone == "good"
    for widget in (match3.step(4, "en").play(), match3.play(), match3.my_game().play()):
        shown = widget.grid.design
        assert (shown["title"], shown["color"], shown["sound"]) == (TITLE, "#0a8f6a", "bells")
        assert [gem.get("emoji") for gem in shown["gems"]] == [*map(str.strip, gems[:5]), "", None, None]
        assert shown["gems"][5]["color"] == "#ff8800" and "orange" not in shown["gems"][5]["label"]
    buttons = match3.play(match3.Game(seed=1), grid="buttons").grid
    assert "🍎●" in [button.description for button in buttons._buttons]


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ({"title": "x" * 10**7}, "60 characters"),
        ({"title": 5}, "in quotes"),
        ({"color": "red;}"}, "#ff8800"),
        ({"sound": "drums"}, "'bells'"),
        ({"gems": ["🍎🍋"]}, "one emoji"),
        ({"gems": ["❤️", "❤"]}, "0 and 1 look the same"),
        ({"gems": list("ABCDEFGHI")}, "at most 8"),
    ],
)
def test_what_cannot_be_used_is_refused_and_nothing_is_lost(entries, said):
    design(title="Kept")
    card = design(author="Lost", **entries)
    assert card.tone == "bad" and said in repr(card) and stored() == Design("Kept")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"<svg onload='alert(1)'/>", "not a PNG"),
        (b"", "not a PNG"),
        (picture() + bytes(100_000), "over 100 KB"),
    ],
    ids=["svg", "empty", "big"],
)
def test_a_picture_is_limited_in_size_and_kind(tmp_path, content, said):
    (tmp_path / "a.png").write_bytes(content)
    assert said in repr(design(gems=[tmp_path / "a.png"]))
    assert "nowhere.png" in repr(design(gems=["nowhere.png"]))


def test_a_pictures_address_is_made_anew_so_it_holds_no_markup(tmp_path):
    (tmp_path / "a.jpg").write_bytes(picture())
    design(gems=[tmp_path / "a.jpg"])
    address = stored().gems[0].picture
    forged = address.replace("image/png", 'image/svg+xml"/><script>') + '"><'
    assert Design.from_data({"gems": [{"picture": forged}]}).gems[0].picture == address


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=9), lambda inner: st.lists(inner, max_size=2)
)
GEM = st.dictionaries(st.sampled_from(["color", "emoji", "picture"]), VALUES)


@given(st.dictionaries(st.sampled_from(list(vars(Design()))), VALUES | st.lists(GEM, max_size=3)))
def test_any_data_is_a_design_that_stays_the_same_or_is_refused_by_name(data):
    try:
        made = Design.from_data(data)
    except BadInput as refusal:
        assert refusal.key
    else:
        assert made.changed() == made


@pytest.mark.parametrize("text", ['{"title": "Ece', '{"color": "blue"}', "[]"])
def test_a_damaged_design_is_told_of_and_kept(text):
    SavedWork(home()).save_file("own/design.json", text)
    keep(points=RULES["jackpot"])
    match3.my_game().rules().switches["points"].value = False
    widget = match3.play()
    assert "design.json" in repr(widget.console) and widget.grid.design["title"] == ""
    design(title="New")
    assert (home() / "my_game/earlier/design.1.json").read_text(encoding="utf-8") == text


def test_all_of_it_travels_in_the_hand_in_and_an_old_one_undoes_nothing(tmp_path):
    school, at_home = Computer(tmp_path / "school").set_up(), Computer(tmp_path / "home").set_up()
    school.sit()
    (tmp_path / "a.png").write_bytes(picture())
    design(title=TITLE, gems=["🍎", tmp_path / "a.png"])
    keep(points=RULES["jackpot"])
    match3.my_game().campaign(match3.Level()).keep()
    made, first = stored(), school.hands_in("Ece")
    at_home.uploads(first)
    assert stored() == made and match3.my_game().play().session.own.ruled == ["points"]
    design(title="Later")
    match3.my_game().rules().switches["points"].value = False
    at_home.uploads(first)
    assert (stored().title, stored().rules_off) == ("Later", ("points",))
    school.uploads(at_home.hands_in("Ece"))
    assert (stored().title, stored().gems, stored().levels) == ("Later", made.gems, made.levels)
    foreign = json.loads(first) | {"own": {"../run.py": "x", "own/house_points.py": 5}}
    read = HandIn.from_bytes(json.dumps(foreign).encode())
    assert read.own == {} and len(read.dropped) == 2
