update_stock:
  text: >-
    A shop keeps its number of pens in the file at `path`, which is always there. A box holds {size} pens.
    `update_stock(path, boxes)` reads the number and {changes}. It writes the new number in place of the old one, and returns it.
  criteria:
    - Reads the file before opening it for writing, and turns the text into a number.
    - Changes the number by `{size} * boxes` in the right direction, and returns it.
    - Opens the file with `"w"`, and writes the new number as text.
  strings:
    arrive: adds the pens in the boxes that have arrived
    sold: takes off the pens in the boxes that were sold
zone_fare:
  text: >-
    `zone_fare(fares, text)` gets a list of bus fares, and a zone typed as a string. It turns `text` into a whole number and
    returns the fare at that index. If `text` is not a whole number, it returns {flat}. If the index is too big, it catches
    the `IndexError` and returns the {end} fare of the list. No one types a negative number.
  criteria:
    - Converts `text` with `int` inside a `try`, and returns the fare at that index.
    - Catches `ValueError` by name, and returns {flat}.
    - Catches `IndexError` by name, and returns the {end} fare.
  strings: {first: first, last: last}
colors_in:
  text: "`colors_in(text)` returns the number of colours in `text` as a whole number. If the text is not one, it returns the number {usual}."
load_nickname:
  text: >-
    The file at `path` holds a player's name and nothing else. `load_nickname(path)` returns the first {size} letters of
    that name. If there is no such file, it returns `"Guest"`.
  criteria:
    - Opens `path` for reading with `with open`, and reads it.
    - Returns the first {size} letters.
    - Has the `open` inside a `try`, catches `FileNotFoundError` and returns `"Guest"`.
  strings: {guest: Guest, missing: missing}
twice_saved:
  text: "`twice_saved` writes a score to a file, reads it back and returns its double."
  mistake: "`read` gives a string, even when it is all digits. Without `int`, `* 2` repeats the text."
  exit: A file holds `90`. A program opens it with `"w"`, and only then reads the old record with `int`. What happens, and why?
  exit_answer: A `ValueError`. `"w"` emptied the file as it opened, and `""` is not a whole number.
