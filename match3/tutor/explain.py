"""A sentence or two, in the learner's language, for the errors that beginners meet."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from match3.game.errors import BadInput
from match3.game.parts import LIBRARY
from match3.text import Texts

SET_UP_NAMES = {"match3", "step"}
STRING_OR_COMMENT = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|#.*"""
ONE_EQUALS = r"^\s*(if|elif|while|return|assert)\b([^:(]|\([^()]*\))*(?<![=!<>])=(?!=)"
TWO_KINDS = r"'(?P<left>\w+)' and '(?P<right>\w+)'"

# The first row that fits wins: a text of errors.yaml, a pattern for Python's "Kind: message", and perhaps one
# for the failing line without its strings and comment. Named groups fill in the text.
PATTERNS: list[tuple[str, ...]] = [
    ("tabs", r"^TabError"),
    ("indent_missing", r"^IndentationError: expected an indented block"),
    ("indent_extra", r"^IndentationError: unexpected indent"),
    ("indent_uneven", r"^IndentationError: unindent does not match"),
    ("curly_quote", r"^SyntaxError: invalid character '(?P<sign>[“”„‘’´])'"),
    ("odd_character", r"^SyntaxError: invalid (non-printable )?character .*(?P<code>U\+\w+)"),
    ("open_string", r"^SyntaxError: unterminated .*string"),
    ("open_bracket", r"^SyntaxError: '(?P<sign>.)' was never closed"),
    ("extra_bracket", r"^SyntaxError: (f-string: )?unmatched '(?P<sign>[])}])'"),
    ("wrong_bracket", r"^SyntaxError: closing parenthesis '(?P<close>.)' does not match .* '(?P<open>.)'"),
    ("outside_function", r"^SyntaxError: 'return' outside function"),
    ("outside_loop", r"^SyntaxError: '(?P<name>break|continue)' (outside|not properly in) loop"),
    ("else_if", r"^SyntaxError", r"^\s*(else\s+if|elseif|elsif)\b"),
    ("else_condition", r"^SyntaxError: expected ':'", r"^\s*else\s+[^\s:].*:"),
    ("and_or", r"^SyntaxError", r"&&|\|\||![\w(]"),
    ("backwards_sign", r"^SyntaxError", r"=(?P<sign>[<>])"),
    ("equals", r"^SyntaxError: invalid syntax. Maybe you meant '=='"),
    ("equals", r"^SyntaxError: (invalid syntax$|cannot assign)", ONE_EQUALS),
    ("colon", r"^SyntaxError: expected ':'", r"[^:\s]\s*$"),
    ("colon", r"^SyntaxError: invalid syntax$", r"^\s*(def|if|elif|for|while|class)\b[^:]*$"),
    ("comma", r"^SyntaxError: .*forgot a comma"),
    ("lone_else", r"^SyntaxError: invalid syntax", r"^\s*else\s*:\s*$"),
    ("syntax", r"^SyntaxError"),
    ("dots", r"^(Type|Attribute|Index)Error: .*\bellipsis('| object|$)"),
    ("unset", r"^(UnboundLocal|Name)Error: cannot access \w+ variable '(?P<name>\w+)'"),
    ("index", r"^IndexError: ((list|tuple|string) .*index out of range|index \S+ is out of bounds)"),
    ("empty", r"^(Value|Index|Key)Error: .*((max|min)\(\) .*empty|from (an )?empty)"),
    ("unhashable", r"^TypeError: .*unhashable type: '(?P<kind>list|set)'"),
    ("tuple_index", r"^TypeError: list indices must be .*not (tuple|list)"),
    ("float", r"^TypeError: (.* indices must be .*not '?float|'float' object cannot be interpreted)"),
    ("tuple_change", r"^\w+Error: 'tuple' object (does not support item|has no attribute '(append|add)')"),
    ("none", r"^(Type|Attribute)Error: .*\bNoneType\b"),
    ("unpack_count", r"^ValueError: (too many|not enough) values to unpack \(expected (?P<count>\d+)"),
    ("unpack_single", r"^TypeError: cannot unpack non-iterable"),
    ("self", r"^TypeError: (\S+\.)?\w+\.(?P<name>\w+)\(\) takes 0 positional arguments but 1 was"),
    ("method_arguments", r"^TypeError: (\S+\.)?\w+\.(?P<name>\w+)\(\) takes .* positional argument"),
    ("many_arguments", r"^TypeError: \S*?(?P<name>\w+)\(\) takes .* positional .* but "),
    ("few_arguments", r"^TypeError: \S*?(?P<name>\w+)\(\) missing \d+ required .*: '(?P<first>\w+)'"),
    ("one_argument", r"^TypeError: \w+\.(?P<name>add|append)\(\) takes exactly one argument \([2-9]"),
    ("call_list", r"^TypeError: '(?P<kind>list|tuple|dict)' object is not callable"),
    ("call_value", r"^TypeError: '(?P<kind>\w+)' object is not callable"),
    ("index_number", r"^TypeError: '(int|float)' object (is not subscriptable|does not support item)"),
    ("index_function", r"^TypeError: '\w*(function|method)' object is not subscriptable"),
    ("index_set", r"^TypeError: 'set' object is not subscriptable"),
    ("loop_number", r"^TypeError: 'int' object is not iterable", r"\bfor\b"),
    ("not_collection", r"^TypeError: ('int' object is not iterable|\w+ of type 'int' (has no len|is not))"),
    ("range_list", r"^TypeError: 'list' object cannot be interpreted as an integer", r"\brange\("),
    ("text_and_number", r'^TypeError: can only concatenate str \(not "(int|float)"'),
    ("text_and_number", r"^TypeError: unsupported operand .* \+=?: '(int|float)' and 'str'"),
    ("not_called", r"^TypeError: .*(between instances of|operand type).*'(function|method)'"),
    ("mixed_kinds", rf"^TypeError: unsupported operand type\(s\) for (?P<sign>\S+): {TWO_KINDS}"),
    ("mixed_kinds", rf"^TypeError: '(?P<sign>\S+)' not supported between instances of {TWO_KINDS}"),
    ("set_append", r"^AttributeError: 'set' object has no attribute 'append'"),
    ("list_add", r"^AttributeError: 'list' object has no attribute 'add'"),
    ("dict_add", r"^AttributeError: 'dict' object has no attribute 'add'"),
    ("key", r"^KeyError: (?P<key>.{1,80})$"),
    ("zero", r"^ZeroDivisionError"),
    ("recursion", r"^RecursionError"),
    ("file", r"^FileNotFoundError: .*?: ['\"](?P<path>.*)['\"]$"),
    ("not_a_number", r"^ValueError: invalid literal for int\(\) with base 10: (?P<text>.{1,80})$"),
    ("array_truth", r"^ValueError: The truth value of an (array with more|empty array)"),
    ("array_shapes", r"^ValueError: .*broadcast.*?(?P<a>\([\d,]*\)).*?(?P<b>\([\d,]*\))"),
    ("interrupted", r"^KeyboardInterrupt"),
]


def explain(error: BaseException, texts: Texts, line: str = "", names: Iterable[str] = ()) -> str | None:
    """What `error` means, or None. `line` is the source line that failed, `names` the names in scope."""
    if isinstance(error, BadInput):
        cause = texts.cause(error)
        return None if cause == str(error) else cause
    try:
        if isinstance(error, SyntaxError):
            line = line or error.text or ""
        key, details = _diagnose(error, re.sub(STRING_OR_COMMENT, _blank, line), set(names))
    except Exception:  # A learner's own __str__ or __dir__ can fail too.
        return None
    return texts(f"errors.{key}", **details) if key else None


def _diagnose(error: BaseException, code: str, names: set[str]) -> tuple[str, dict[str, str]]:
    said = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    if re.match(r"SyntaxError: (invalid syntax(?!\. Maybe)|illegal target|'in' expected)", said):
        for word in re.findall(r"\w+", code):
            if not word.isascii() and word not in names and keyword.iskeyword(_plain(word)):
                return "letter", {"name": word, "likely": _plain(word)}
    for key, *patterns in PATTERNS:
        found = [re.search(pattern, text) for pattern, text in zip(patterns, (said, code), strict=False)]
        if all(found):
            return key, {group: text for match in found if match for group, text in match.groupdict().items()}
    if unknown := re.match(r"NameError: name '(\w+)' is not defined", said):
        name = unknown[1]
        if name in SET_UP_NAMES:
            return "set_up", {"name": name}
        if name in LIBRARY:
            return "part", {"name": name}
        if name in {"random", "json", "math", "time", "np", "plt", "widgets"}:
            return "not_imported", {"name": name}
        return _misspelt("name", name, names | {*dir(builtins), *keyword.kwlist})
    if isinstance(error, AttributeError) and error.name and "has no attribute" in said:
        return _misspelt("attribute", error.name, set(dir(error.obj)))
    return "", {}


def _misspelt(key: str, name: str, known: set[str]) -> tuple[str, dict[str, str]]:
    """The text `key` for an unknown name, or its variant that offers the likely one."""
    spellings = {_plain(other): other for other in sorted(known - {name}) if not other.startswith("_")}
    for close in get_close_matches(_plain(name), spellings, n=1, cutoff=0.75):
        letter = close == _plain(name) and spellings[close].isascii() and not name.isascii()
        return "letter" if letter else f"{key}_likely", {"name": name, "likely": spellings[close]}
    return key, {"name": name}


def _plain(word: str) -> str:
    """A word in small English letters: prınt and PRİNT are both print."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.replace("ı", "i"))).lower()


def _blank(match: re.Match[str]) -> str:
    return "" if match[0].startswith("#") else '""'
