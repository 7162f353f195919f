"""Small repairs to a line that Python cannot read, the most plausible first. `syntax` tries them out."""

import builtins
import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass

from match3.tutor.explain.sentence import Sentence
from match3.tutor.explain.spelling import closest, kind_of_slip, plain

STRING_OR_COMMENT = r"""("{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")|#.*"""
NAME = r"[^\W\d]\w*"
KEYWORD = rf"(?:{'|'.join(keyword.kwlist)})\b"
WORD = rf"\b(?!{KEYWORD}){NAME}\b"  # a name that is no keyword
VALUE_END = rf"""(?:(?![fFrb]["']){WORD}|\b\d+|\b(?:True|False|None)|[])}}"'])"""
VALUE_START = rf"""(?={WORD}|True|False|None|[\d"'{{])"""
BLOCK = r"(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
ASSIGNS = r"(?=\s*[-+*/]?=(?!=))"

# Words and signs of other languages, of mathematics, and of word processors.
OTHER_WORDS = {
    "def": "function func fun define fonksiyon",
    "elif": "elseif elsif",
    "else": "otherwise degilse yoksa",
    "if": "eger",
    "for": "foreach",
    "except": "catch",
    "raise": "throw",
    "import": "include using",
    "return": "dondur",
    "and": "ve",
    "or": "veya",
    "not": "degil",
    "in": "of icinde",
    "%": "mod",
    "//": "div",
    "==": "equals",
}
OTHER_SIGNS = {
    "===": "==", "!==": "!=", ">==": ">=", "<==": "<=", "<>": "!=", "=/=": "!=", "&&": " and ", "||": " or ", ":=": "=",
    "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<=", "≠": "!=",
    "²": "**2", "³": "**3", "（": "(", "）": ")", "，": ",", "：": ":", "\\": "/",
}  # fmt: skip

# A text's key, what to look for in the line, and what to put in its place. Named groups fill in the text.
# These rows see the line as it was typed.
QUOTE_REPAIRS = [
    ("curly_quote", r"""(?P<sign>[“”„‘’´`])([^“”„‘’´`"]*)[“”„‘’´`"']""", r'"\2"'),
    ("curly_quote", r"""["']([^“”„‘’´`"']*)(?P<sign>[“”„‘’´`])""", r'"\1"'),
    ("doubled_quote", r"""(?<!')''([^'"]+)''(?!')""", r'"\1"'),
    ("apostrophe", r"""(?<!\w)'([^'"]*\w'\w[^"]*)'""", r'"\1"'),
    ("mixed_quotes", r"""(?<![\w"'])"([^"']*)'(?![\w"'])""", r'"\1"'),
    ("mixed_quotes", r"""(?<![\w"'])'([^"']*)"(?![\w"'])""", r'"\1"'),
    ("backslash_quote", r"""(?<!\\)\\(["'][)\s]*)$""", r"\\\\\1"),
    ("open_string", r"""^([^"']*(?:\(|=\s*))(\w[^"'(=]*)(["'])([):\s]*)$""", r"\1\3\2\3\4"),
    ("open_string", r"""^([^"']*\([^"']*)(["'])([^"',]+?)(\)+:?)$""", r"\1\2\3\2\4"),
    ("open_string", r"""^(\s*(?:if|elif|while) [^"'(]*)(["'])([^"']+):$""", r"\1\2\3\2:"),
    ("open_string", r"""^([^"'([{]*)(["'])([^"']+)$""", r"\1\2\3\2"),
    ("f_string", r"""(\bf["'][^"']*\{[\w.]+)[])]?(?=[^\w.{}]*["']|\s[^{}]*[{"'])""", r"\1}"),
]
# These see it with the insides of its strings hidden.
SIGN_REPAIRS = [
    ("invisible_character", r"[\u00a0\u2000-\u200a\u202f\u3000]", " "),
    ("invisible_character", r"[\u200b-\u200f\u2060\ufeff\u00ad]", ""),
    ("comment_sign", r"(?:^(\s*)//|^(\s*)/\*|^(\s*)--\s|(\s)//(?=\s*\w+ \w))", r"\1\2\3\4#"),
    ("f_space", r"""\bf +(?=["'])""", "f"),
    ("else_if", r"\belse\s+if\b", "elif"),
    ("bare_elif", r"\belif\s*:", "else:"),
    ("split_sign", r"(?P<first>[-+*/<>=!])\s+(?P<second>=)(?!=)", r"\1\2"),
    ("split_sign", r"(?P<first>[*/])\s+(?P<second>\1)", r"\1\2"),
    ("backwards_sign", r"(?<![=<>!])=(?P<sign>[<>!]|\*(?= )|/(?= ))", r"\1="),
    ("increment", r"^(\s*\S+?)\s*(?P<sign>[-+])\2;?$", r"\1 \2= 1"),
    ("other_word", r"(?P<typed>!)(?=[\w(])", "not "),
    ("other_word", r"\b(?P<typed>not\s*==?|is not equal to)", "!="),
    ("other_word", r"""(?<=[\w)] )(?<!\bis )(?<!\bif )(?P<typed>not)(?= [\d"'])""", "!="),
    ("other_word", r"(?<=[\d)] )(?P<typed>:)(?= [\d(])", "/"),
    ("extra_word", r"\b(?P<name>is) ((?:not )?in\b|[<>=])", r"\2"),
    ("extra_word", r"(?<=\bfor )(?P<name>each) (?!in\b)", ""),
    (
        "declaration",
        rf"^(\s*)(?P<name>var|let|const|int|float|double|str|[sS]tring|bool|char) +(?={NAME} *=)",
        r"\1",
    ),
    ("extra_word", rf"(?<== )(?P<name>new) (?={NAME}\()", ""),
    ("block_end", r"\s*(?P<typed>[;{.,]|\b(?:then|do|ise)\b:?)$", ":"),
    ("print_brackets", r"\b(?P<name>print|input)\s*(?<=\s)(?![=(\s])(.+)$", r"\1(\2)"),
    ("print_brackets", r"""\b(?P<name>print|input)(["'].+)$""", r"\1(\2)"),
    ("print_brackets", r"\b(?P<name>print|input)\{(.*)\}$", r"\1(\2)"),
    ("def_brackets", rf"(\bdef {NAME})\s*:?$", r"\1():"),
    ("name_space", rf"(?:(?<=\bdef )|(?<=\bclass ))({NAME}) +({NAME})(?=\(|:)", r"\1_\2"),
    ("def_brackets", rf"(\bdef {NAME}) +([\w, ]+):", r"\1(\2):"),
    ("def_brackets", rf"(\bdef {NAME})\s*[\[{{]([\w, ]*)[]}}]:", r"\1(\2):"),
    ("reserved", rf"^(\s*(?:\w+, *)*)(?P<name>{KEYWORD}){ASSIGNS}", r"\1\2_"),
    ("reserved", rf"(\b(?:def|class) |\.)(?P<name>{KEYWORD})(?=\s*[(:=])", r"\1\2_"),
    ("reserved", rf"(\bfor )(?P<name>{KEYWORD})(?= in\b)", r"\1\2_"),
    ("reserved", rf"([(,] *)(?P<name>(?!True|False|None){KEYWORD})(?=\s*[,)=])", r"\1\2_"),
    ("colon", rf"^(\s*{BLOCK}.*?)(?<!:)$", r"\1:"),
    ("else_condition", r"\belse\b\s*(?=[^\s:].*:$)", "elif "),
    ("else_condition", r"\belse\s*:\s*(?=.*:$)", "elif "),
    ("comma_in_number", r"^(\s*(?:if|elif|while)\b.*[<>=]\s*\d+),(\d+\b)(?!,)", r"\1.\2"),
    ("one_of", r"\s*==\s*((?:[^,:()]+,)+[^,:()]+)(?=:$)", r" in (\1)"),
    ("dict_braces", r"""(=\s*)[\[(](["'\w][^][()]*:[^][()]*)[])]$""", r"\1{\2}"),
    ("with_as", rf"^(\s*with .*\)) +(?={NAME}:$)", r"\1 as "),
    ("import_order", rf"^(\s*from \S+) +(?={WORD})", r"\1 import "),
    (
        "dict_colon",
        r"""((?:[{,]|^(?!.*{))\s*(?:["'][^"']*["']|\w+))\s*=(?!=)\s*(?=[^()]*(?:[,}]|$))""",
        r"\1: ",
    ),
    ("for_in", rf"(\bfor {NAME})(?:\s*[=:]\s*|\s+)(?!.*\bin\b)(?=\S+.*:$)", r"\1 in "),
    ("for_in", r"\bfor\s+(?:in\s+)?(?=range\b|\w+:$)", "for i in "),
    (
        "for_range",
        rf"\bfor ({NAME}) *(?:in|=|from) *(\w+) *(?:\.\.+|to) *(\w+):?$",
        r"for \1 in range(\2, \3 + 1):",
    ),
    ("for_range", rf"\bfor *\((?:\w+ )?({NAME}) *= *(\w+); *\1 *< *(\w+);.*", r"for \1 in range(\2, \3):"),
    ("call_brackets", r"\b(?P<name>range|len) +([\w, ]+)(?![\w(])", r"\1(\2)"),
    ("call_brackets", r"(?<== )(?P<name>int|float|str) +(\w.*)$", r"\1(\2)"),
    ("half_comparison", rf"({WORD})(\s*[<>=!]=?\s*\S+\s+(?:and|or))\s*(?=[<>]|[=!]=)", r"\1\2 \1 "),
    ("import_order", r"\bimport (\S+) from (\S+)", r"from \2 import \1"),
    ("import_plain", r"""(\bimport )["'(]?([^"'()]+?)(?:\.py)?(?:["')]|\(\))$""", r"\1\2"),
    ("leading_zero", r"(?<![\w.])0+(?=[1-9])", ""),
    ("thousands", r"(?<![\w.])(\d{1,3})\.(\d{3})\.(\d{3})\b", r"\1\2\3"),
    ("percent", r"(?<![\w.])(\d+) ?%(?=\s*(?:$|[)*,]))", r"\1 / 100"),
    ("percent", r"([=*(]\s*)%(\d+)", r"\1\2 / 100"),
    ("name_digit", rf"^(\s*(?:def )?)(\d+)[._]?({NAME})(?=\s*[=(])", r"\1\3_\2"),
    ("name_hyphen", rf"^(\s*(?:def )?{NAME})-(\w+)(?=\s*[=(])", r"\1_\2"),
    ("name_sign", rf"^(\s*\w*)(?P<sign>[$?@&!€₺'%])(\w*){ASSIGNS}", r"\1\3"),
    ("name_quoted", r"""^(\s*)["']([^"']+)["'](?=\s*=\s*[\d"'])""", r"\1\2"),
    ("times", rf"({VALUE_END}) +[xX] +(?=[\w(])", r"\1 * "),
    ("unit", r"(?<=\d) ?(?P<name>TL|tl|kg|cm|km|lira|[$€₺°])(?!\w)", ""),
    ("unit", r"(?P<name>[$€₺])(?=\d)", ""),
    ("times", r"(?<![\w.])(\d+)([^\W\d_])\b", r"\1 * \2"),
    ("def_missing", rf"^(\s*)(?!def)(?={WORD}\s*\([\w, =]*\)\s*:$)", r"\1def "),
    ("extra_colon", rf"^(?!\s*{BLOCK})(.*[^\w\s].*?)\s*:$", r"\1"),
    ("extra_colon", r"\b(if|elif|while|for|def|return|print|import|in)\s*:\s*(?=\S)", r"\1 "),
    ("extra_colon", r"::$", ":"),
    ("extra_sign", r"(?P<sign>[,;])\s*(?=\1)", ""),
    ("extra_sign", r"^(\s*(?:import|from) .*)(?P<sign>,)$", r"\1"),
    ("extra_sign", r"""(?<=[])"'])(?P<sign>\.)(?=$|\))""", ""),
    ("separator", r";(?=[^()]*[])}])", ","),
    ("dot_index", rf"({WORD})\.(\d+)\b", r"\1[\2]"),
    ("colon", rf"^(\s*{BLOCK}[^:]*?) +(?=print\(|return\b|break$|{NAME} *[-+]?= )", r"\1: "),
    ("two_statements", r"\)(?=print\()", "); "),
    ("two_statements", rf"^(\s*[^=\s].*?[=(].*?{VALUE_END}),? +(?=print\(|{NAME} *=[^=])", r"\1; "),
]
ASSIGNMENT_REPAIRS = [
    ("name_space", rf"^(\s*(?:for )?{WORD}) +(\w+)(?:{ASSIGNS}|(?= in\b))", r"\1_\2"),
    ("name_space", rf"^(\s*{WORD}) +(\w+) +(\w+){ASSIGNS}", r"\1_\2_\3"),
    ("assign_backwards", rf"^(\s*)(?!{KEYWORD})([^=\s][^=]*?)\s*=\s*({WORD})$", r"\1\3 = \2"),
]
# Where two values stand side by side.
GAP_REPAIRS = [
    ("dict_colon", r"""([{,]\s*["'][^"']*["'])\s*(?=[\w"'\[][^()]*})""", r"\1: "),
    ("comma", rf"""({VALUE_END})(?:\s+|(?<=["'])|(?=["'])){VALUE_START}(?<![(,=+ ]["'])""", r"\1, "),
    ("comma", r"""^(.*[])}\w"'])$""", r"\1,"),
]


@dataclass(frozen=True)
class Repair:
    cause: Sentence
    line: str


def masked(code: str) -> str:
    """The code with § for each character inside a string, and spaces for its comments."""

    def hide(found: re.Match[str]) -> str:
        if not found[1]:
            return " " * len(found[0])
        return found[0][0] + re.sub(".", "§", found[0][1:-1]) + found[0][-1]

    return re.sub(STRING_OR_COMMENT, hide, code)


def repairs(line: str, known: set[str]) -> Iterator[Repair]:
    """What this line may have been meant to be. `known` are the names that have a value."""
    line = line[: len(masked(line).rstrip())]
    code = masked(line)
    if re.search(r"""['"]\w|[“”„‘’´`]|\bf["']""", code) or code.count('"') % 2 or code.count("'") % 2:
        yield from _from_table(QUOTE_REPAIRS, line, line)
    yield from _quotes_around(r"(\b(?:print|input)\()([^\W\d][^\"'()[\]=+*]*)(?=\))", line, known)
    yield from _keywords(line, known, misspelt=False)
    for typed, meant in OTHER_SIGNS.items():
        if typed in code:
            spaces = " *" if meant.startswith(" ") else ""
            mended = _replace(line, list(re.finditer(spaces + re.escape(typed) + spaces, code)), meant)
            yield Repair(Sentence("other_word", typed=typed, meant=meant.strip()), mended)
    if re.match(r"\s*(if|elif|while|return|assert)\b|\s*print\(", code):
        yield from _from_table([("equals", r"(?<![-+*/=!<>:])=(?!=)", "==")], line, code)
    yield from _from_table(SIGN_REPAIRS, line, code)
    yield from _keywords(line, known, misspelt=True)
    yield from _assignments(line, known)
    yield from _quotes_around(r"(=\s*)([^\W\d][\w ,.!?]*?)(?=:?$)", line, known)
    inner = re.search(r'"([^"\']*)"(\w[\w !?.,]*)"([^"\']*)"', line)
    if inner and inner[2].strip() not in known and "{" not in inner[1]:
        yield Repair(Sentence("inner_quotes"), _replace(line, [inner], "'\\1\"\\2\"\\3'"))


def gap_repairs(line: str) -> Iterator[Repair]:
    """Repairs that are right only inside brackets: outside, a comma would make a tuple of anything."""
    line = line[: len(masked(line).rstrip())]
    return _from_table(GAP_REPAIRS, line, masked(line))


def _from_table(table: list[tuple[str, str, str]], line: str, code: str) -> Iterator[Repair]:
    """Each row at each place where it fits, then at all of them."""
    for key, pattern, replacement in table:
        places = list(re.finditer(pattern, code))
        choices = [[place] for place in places[:8]]
        if len(places) > 1:
            choices.append(places)
        for chosen in choices:
            cause = Sentence(key, meant=replacement.strip(), **chosen[0].groupdict())
            yield Repair(cause, _replace(line, chosen, replacement))


def _replace(line: str, places: list[re.Match[str]], replacement: str) -> str:
    """Like `re.sub`, but the groups are read from `line`, so its strings come back."""
    for place in reversed(places):
        pieces = re.split(r"\\([\d\\])", replacement)
        for index in range(1, len(pieces), 2):
            if pieces[index].isdigit():
                start, end = place.span(int(pieces[index]))
                pieces[index] = line[start:end]
        line = line[: place.start()] + "".join(pieces) + line[place.end() :]
    return line


def _keywords(line: str, known: set[str], misspelt: bool) -> Iterator[Repair]:
    """A keyword in other letters or another language; or, if `misspelt`, one with a slip in it."""
    code = masked(line)
    for found in re.finditer(WORD, code):
        word = found[0]
        if word in known:
            continue
        places = list(re.finditer(rf"\b{word}\b", code))
        for key, meant in _slipped_keywords(word) if misspelt else _same_keywords(word):
            cause = Sentence(key, name=word, likely=meant, typed=word, meant=meant)
            yield Repair(cause, _replace(line, [found], meant))
            yield Repair(cause, _replace(line, places, meant))


def _same_keywords(word: str) -> Iterator[tuple[str, str]]:
    if keyword.iskeyword(plain(word)):
        yield kind_of_slip(word, plain(word)), plain(word)
    for meant, others in OTHER_WORDS.items():
        if plain(word) in others.split():
            yield "other_word", meant


def _slipped_keywords(word: str) -> Iterator[tuple[str, str]]:
    for meant in keyword.kwlist:
        if meant in ("del", "assert", "await", "async", "yield", "as") and sorted(word) != sorted(meant):
            continue  # a beginner has not met these
        if closest(word, [meant]) or word[::-1] == meant or (len(word) == 2 and word in ("df", "fr", "de")):
            yield "misspelt", meant
        elif meant in ("def", "if", "for", "import", "return") and re.fullmatch(rf"{meant}\w+", word):
            yield "no_space", f"{meant} {word.removeprefix(meant)}"


def _assignments(line: str, known: set[str]) -> Iterator[Repair]:
    code = masked(line)
    first = re.match(r"\s*(\w*)", code)
    name = first[1] if first else ""
    if name not in known and (meant := closest(name, ["print", "input"])):
        for found in re.finditer(rf"""^(\s*){name}(?: +|(?=["']))([^=]+)$""", code):
            yield Repair(Sentence("print_brackets", name=meant), _replace(line, [found], rf"\1{meant}(\2)"))
    elif hasattr(builtins, name) and name not in known:
        row = ("call_brackets", rf"^(\s*)(?P<name>{NAME}) +([^=]+)$", r"\1\2(\3)")
        yield from _from_table([row], line, code)
    else:
        square = ("assign_round", rf"^(\s*{WORD})\(([^()]+)\)(?=\s*=[^=])", r"\1[\2]")
        equals = ("equals_missing", rf"""^(\s*{WORD}) +(?=[\d"'{{]|{NAME}\()""", r"\1 = ")
        rows = [equals] if hasattr(builtins, name) else [square, equals]
        yield from _from_table(rows, line, code)
    yield from _from_table(ASSIGNMENT_REPAIRS, line, code)


def _quotes_around(pattern: str, line: str, known: set[str]) -> Iterator[Repair]:
    """Words that are mostly no names are a text that has lost its quotes."""
    for found in re.finditer(pattern, masked(line)):
        words = re.findall(WORD, found[2])
        strange = [word for word in words if word not in known and len(word) > 1]
        if len(strange) * 2 > len(words) and not re.search(r"\w[.,]\w|[<>]", found[2]):
            yield Repair(Sentence("no_quotes"), _replace(line, [found], r'\1"\2"'))
