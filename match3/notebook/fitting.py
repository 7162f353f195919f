"""Lets plain ipywidgets fit a narrow window."""

from pathlib import Path

from ipywidgets import HTML, Box, Layout, Widget

_CSS = (Path(__file__).parent / "web" / "fitting.css").read_text(encoding="utf-8")


def wrapping_row(*children: Widget) -> Box:
    """Widgets side by side while there is room. Every label inside wraps rather than be cut."""
    style = HTML(f"<style>{_CSS}</style>", layout=Layout(display="none"))
    row = Box([*children, style], layout=Layout(flex_flow="row wrap", align_items="flex-start"))
    return row.add_class("m3-fitting")
