title: Python on one page
about: The Python that the course teaches. The numbers on the right are the steps that teach it; B is the basics.
# A row is [step, code, meaning].
sections:
  - title: Values
    rows:
      - ["B1", "gem = 3  # a star", "a variable, and a comment"]
      - ["B1", "print(gem, \"hi\")", "show values"]
      - ["B1", "name = input(\"Name? \")", "asks; gives a string"]
      - ["B3", "f\"{name}: {n}\"", "values inside a string"]
      - ["B3", "name[1:3]   name.upper()", "a slice; in capitals"]
      - ["B2", "9 // 4   9 % 4", "whole part 2, remainder 1"]
      - [7, "divmod(9, 4)", "both: `(2, 1)`"]
      - ["B2", "9 / 4   3 ** 2", "2.25; 9"]
      - [9, "abs(-3)", "3: without its sign"]
      - ["13, 14", "n += 1   n -= 1", "add to, take from"]
      - ["B2", "int(\"12\")   str(12)", "text to number, and back"]
      - [8, "x is None", "does `x` hold nothing?"]
  - title: Conditions
    rows:
      - ["B4", "==  !=  <  <=  >  >=", "give `True` or `False`"]
      - ["B4", "a and b   a or b\nnot a", "both; at least one; the opposite"]
      - ["B4", "0 <= x < 8", "between two limits"]
      - ["B4", "if n > 0:\n    ...\nelif n < 0:\n    ...\nelse:\n    ...", "only the first branch that fits runs; `elif` and `else` may be left out"]
  - title: Loops
    rows:
      - ["B5", "for gem in row:", "a turn for each letter or item"]
      - ["B5", "range(3)", "0, 1, 2"]
      - [14, "range(2, -1, -1)", "2, 1, 0"]
      - ["B5", "while gem != 3:", "as long as it is true"]
      - ["B5", "break", "leaves the loop"]
      - [10, "continue", "on to the next turn"]
  - title: Functions and classes
    rows:
      - ["B6", "def double(n):\n    return n * 2", "`return` hands back the result and ends the function"]
      - [13, "def price(n, each=5):", "a default value"]
      - ["3", "price(2, each=7)", "an argument by name"]
      - [22, "class Bag:\n    def __init__(self):\n        self.gems = []", "`Bag()` makes an object; `self` is that object"]
  - title: Randomness
    rows:
      - ["B7", "import random", "fetch a library"]
      - [4, "rng = random.Random(7)", "same seed, same numbers"]
      - [4, "rng.randrange(6)", "one of 0 to 5"]
      - [28, "rng.choice(row)", "one of the items"]
  - title: Lists
    rows:
      - [1, "row = [4, 0, 2]", "`len(row)` is 3"]
      - ["1", "row[0]   row[-1]", "first item, last item"]
      - [1, "[1] + [2]   [0] * 3", "join, repeat"]
      - [2, "board[row][col] = 5", "row first, then column"]
      - [2, "len(board)\nlen(board[0])", "rows, columns"]
      - [2, "row.append(5)", "add one at the end"]
      - [26, "row.extend([1, 2])", "add several"]
      - [26, "row.pop()", "take the last one out"]
      - [11, "list(row)", "a copy; `=` makes none"]
      - ["B3, 25", "row.count(0)", "how many 0s?"]
      - [25, "[n * 2 for n in row]", "a new list from an old one"]
      - [21, "max(row, key=score)", "the item with the top `score`"]
      - [29, "sorted(row,\n       reverse=True)", "a new list, largest first"]
  - title: Tuples, sets and dicts
    rows:
      - ["5, 7", "cell = (2, 1)\nrow, col = cell", "a tuple, and unpacking it"]
      - ["10, 12", "set()   {1, 2}", "sets: each thing once"]
      - [10, "seen.add(cell)\nseen.update(cells)", "put in one; several"]
      - ["B4, 10", "x in seen\nx not in seen", "is it there?"]
      - [18, "bag = {\"star\": 2}\nbag[\"star\"] += 1", "a dict finds a value by its key"]
  - title: Errors and files
    rows:
      - [20, "raise ValueError(\"...\")", "stop with an error"]
      - [23, "try:\n    ...\nexcept ValueError:\n    ...", "on that error, go on in the `except` part"]
      - [23, "with open(path,\n  encoding=\"utf-8\") as f:\n    text = f.read()", "read a file, then close it"]
      - [23, "with open(path, \"w\",\n  encoding=\"utf-8\") as f:\n    f.write(text)", "empty the file, and write"]
  - title: numpy
    rows:
      - [27, "import numpy as np\na = np.array(board)", "`a.shape` is its size"]
      - [27, "a[:, 1:]   a[:, :-1]", "all but the first column; all but the last"]
      - [27, "(a == 0) & (b == 0)", "“and”, cell by cell"]
      - [27, "mask |= a == 0", "“or” into a mask"]
