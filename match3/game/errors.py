"""The error for input that the game cannot use."""

MESSAGES = {
    "no_rows": "The board has no cells.",
    "not_a_board": "A board is a list of rows, and each row is a list of gems; this is {value}.",
    "not_text": 'A board in text is written in quotes, like "AAB/CDA"; this is {value}.',
    "ragged": "Row {row} has {length} cells, but row 0 has {cols}. Rows are counted from 0.",
    "letter": "Row {row}, column {col} holds {value}. Gems are A to H or 0 to 7, and . is an empty cell.",
    "decimal": "{value} looks like a decimal number. Write gems as whole numbers: 0, 1, 2.",
    "blank_cell": "Row {row}, column {col} is blank. Write . for an empty cell, or take the blank out.",
    "several_signs": "Row {row} has {value} where one cell should be. "
    "Write one sign for each cell, and end each row with / or a new line.",
    "headings": "The signs {value} along the edge look like headings. "
    "Leave headings out, and write the gems all as letters or all as digits.",
    "gem": "Row {row}, column {col} holds {value}. Gems are the numbers 0 to 7, and -1 is an empty cell.",
    "too_big": "The board is {rows} x {cols}; the most is {most} x {most}.",
    "range": "{name} must be a whole number from {least} to {most}, not {value}.",
    "too_small": "No move fits on a {rows} x {cols} board. It needs four cells, three of them in a line.",
    "cell": "A cell is a pair of whole numbers, (row, col); this is {value}.",
    "cells": "highlight takes a list or set of cells, like [(0, 1), (0, 2)]; this is {value}.",
    "labels": "labels takes a list of rows, like the board, or a dict by cell; this is {value}.",
    "choice": "{name} does not know {value}. Try: {choices}.",
    "share": "{name} must be more than 0 and at most 1, like 0.3 for 30%; not {value}.",
    "not_a_game": "match3.play takes a Game, a Level or a level's code in quotes; this is {value}.",
    "seed": "seed must be a whole number or None, not {value}.",
    "crowded": "With {colors} colours and special gems, cascades on a {rows} x {cols} board hardly end. "
    "Use more colours, or at most {most} cells.",
    "true_or_false": "{name} must be True or False, not {value}.",
    "bot": 'bot must be "random", "greedy" or a function, with no () after its name; this is {value}.',
    "not_a_move": "The bot returned {value}. A move is a pair of cells, like ((0, 1), (0, 2)).",
    "illegal_move": "The bot chose {value}, which is not a legal move on this board:\n{board}",
    "code_mistyped": "The level code {value} has a wrong, missing or extra character. Check it again.",
    "several_codes": "This text holds more than one level code: {value}. Give one of them.",
    "code_newer": "The level code {value} is from a newer version of the workshop. Update yours to play it.",
    "not_a_design": "A design and each of its gems is a dict; this is {value}.",
    "not_in_quotes": "{name} is written in quotes; this is {value}.",
    "too_long": "{name} is too long; the most is {most} characters.",
    "too_many": "{name} must be a list of at most {most}.",
    "color": 'A colour is written like "#ff8800"; this is {value}.',
    "not_gems": 'gems takes a list, like ["🍎", "🍋", "cat.png"]; this is {value}.',
    "not_one_sign": "Gem {number} has room for one emoji or letter; this is {value}.",
    "same_gems": "Gems {first} and {second} look the same. Give each an emoji or a picture of its own.",
    "not_a_picture": "The picture for gem {number} is not a PNG, JPEG, GIF or WebP file.",
    "picture_too_big": "The picture for gem {number} is over {most} KB. Choose it in the form, which makes it small.",
    "unnamed_rule": "Say which part your function replaces, like this: house_rule(points=my_points).",
}


class BadInput(ValueError):
    """Names the cause in English; `key` and `details` let a caller say it in another language."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(MESSAGES[key].format(**details))
        self.key = key
        self.details = details
