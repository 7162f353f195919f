"""Errors and warnings whose cause Python's own words settle."""

import ast
import re
from pathlib import Path

from match3.tutor.explain.failure import Failure, called_name
from match3.tutor.explain.origins import decimal_comma, operands, where_from
from match3.tutor.explain.sentence import Diagnosis, say
from match3.tutor.explain.spelling import closest

# A text's key and a pattern for "Kind: message". Named groups fill in the text. The first row that fits wins.
ERRORS = [
    ("empty", r"^(Value|Index|Key)Error: .*((max|min)\(\) .*empty|from (an )?empty)"),
    ("unhashable", r"^TypeError: .*unhashable type: '(?P<kind>list|set|dict)'"),
    ("unpack_count", r"^ValueError: (too many|not enough) values to unpack \(expected (?P<count>\d+)"),
    ("unpack_single", r"^TypeError: cannot unpack non-iterable"),
    ("not_in_list", r"^ValueError: (.*not in (list|tuple)$|substring not found)"),
    ("join", r"^TypeError: sequence item \d+: expected str"),
    ("needs_text", r"^TypeError: (\w+\(\) argument( \S+)? must be str,|'in <string>' requires|must be str,)"),
    ("needs_text", r"^TypeError: (\w+ first arg must be str|(sep|end) must be None or a string)"),
    ("method_assigned", r"^AttributeError: .* attribute '(?P<name>\w+)' is read-only"),
    ("raise_text", r"^TypeError: exceptions must derive"),
    ("convert_whole", r"^TypeError: (?P<name>int|float)\(\) argument must be .*not '(list|tuple)'"),
    ("text_in_sum", r"^TypeError: (must be real number, not str|type str doesn't|bad operand .*'str')"),
    ("format_kind", r"^ValueError: Unknown format code '(?P<code>.)'"),
    ("format_spec", r"^ValueError: (Invalid format specifier|Format specifier missing)"),
    ("format_values", r"^(IndexError: Replacement index|TypeError: not enough arguments for format)"),
    ("changed_in_loop", r"^RuntimeError: (dictionary|Set) (changed size|keys changed) during"),
    ("math_domain", r"^ValueError: (math domain error|expected a (nonnegative|positive) input)"),
    ("random_range", r"^ValueError: empty range"),
    ("sample", r"^ValueError: Sample larger than"),
    ("range_step", r"^ValueError: (range\(\) arg 3|slice step) .* zero"),
    ("str_returns", r"^TypeError: .*__(str|repr)__.*(returned non-string|must return a str)"),
    ("init_returns", r"^TypeError: __init__\(\) should return None"),
    ("too_large", r"^(OverflowError|MemoryError|ValueError: Exceeds the limit)"),
    ("recursion", r"^RecursionError"),
    ("file_closed", r"^ValueError: I/O operation on closed file"),
    ("file_not_writable", r"^UnsupportedOperation: not writable"),
    ("file_not_readable", r"^UnsupportedOperation: not readable"),
    ("file_mode", r"^ValueError: (invalid mode|must have exactly one of)"),
    ("file_exists", r"^FileExistsError"),
    ("file_refused", r"^(PermissionError|IsADirectoryError)"),
    ("encoding", r"^Unicode(De|En)codeError"),
    ("json", r"^JSONDecodeError"),
    ("array_truth", r"^ValueError: The truth value of an (array with more|empty array)"),
    ("array_shapes", r"^ValueError: .*broadcast.*?(?P<a>\([\d,]*\)).*?(?P<b>\([\d,]*\))"),
    ("array_product", r"^ValueError: (matmul: .*mismatch|shapes .* not aligned)"),
    ("array_single", r"^TypeError: only \S+ arrays can be converted"),
    ("array_axis", r"^AxisError: axis (?P<axis>\S+) .* dimension (?P<count>\d+)"),
    ("index_number", r"^IndexError: invalid index to scalar"),
    ("array_condition", r"^TypeError: ufunc 'bitwise_(and|or)'"),
    ("text_in_sum", r"^TypeError: .*%\w.*real number.*, not str"),
    ("one_character", r"^TypeError: ord\(\) expected a character"),
    ("array_reshape", r"^ValueError: cannot reshape array of size (?P<size>\d+) into shape (?P<shape>.*)"),
    ("array_ragged", r"^ValueError: .*inhomogeneous shape"),
    ("array_indices", r"^IndexError: too many indices for array: array is (?P<count>\d+)-"),
    (
        "array_brackets",
        r"^TypeError: (Cannot interpret '\d+' as a data type|array\(\) takes|Field elements must)",
    ),
    ("array_text", r"^U?Func\w+Error: .*dtype\('<U"),
    ("interrupted", r"^KeyboardInterrupt"),
]
WITH_VALUES = {
    "unpack_count",
    "unpack_single",
    "not_in_list",
    "join",
    "needs_text",
    "convert_whole",
    "text_in_sum",
}
WARNINGS = [
    ("dots_left", r"^'ellipsis' object|not ellipsis"),
    ("is_literal", r'^"is( not)?" with'),
    ("backslash", r"invalid (octal )?escape sequence"),
    ("times", r"^'(int|float)' object is not callable"),
    ("call_literal", r"object is not callable"),
    ("index_literal", r"is not subscriptable|indices must be"),
    ("assert_brackets", r"^assertion is always true"),
    ("number_touches", r"^invalid \w+ literal"),
    ("finally_leaves", r"in a 'finally' block"),
]


def dots(failure: Failure) -> Diagnosis:
    return say("dots") if failure.says(r"^(Type|Attribute|Index)Error: .*\bellipsis\b(?! \()") else []


def brackets_after_list(failure: Failure) -> Diagnosis:
    """`[1, 2] [3, 4]` in a list of lists."""
    match failure.node:
        case ast.Subscript(ast.List(), ast.Tuple()) if isinstance(failure.error, TypeError):
            return say("index_literal")
    return []


def separate_values(failure: Failure) -> Diagnosis:
    """Several values for a function that takes one list, or one number."""
    call, name = failure.node, called_name(failure.node)
    if not (isinstance(failure.error, TypeError) and isinstance(call, ast.Call) and len(call.args) > 1):
        return []
    if any(function.name == name for function in failure.definitions()):
        return []
    if name in ("int", "float", "sqrt", "abs", "sleep"):
        return decimal_comma(call.args)
    kinds = (int, float) if name == "sum" else (int, float, str)
    if (
        name in ("sum", "len", "choice", "sorted", "list", "set")
        and type(failure.value(call.args[0])) in kinds
    ):
        return say("needs_list", name=name)
    return []


def missing_file(failure: Failure) -> Diagnosis:
    error = failure.error
    if not (isinstance(error, OSError) and isinstance(error.filename, str)):
        return []
    if re.search(r"[\a\b\f\r\t\v]|\n.", error.filename):
        return say("backslash")
    if not isinstance(error, FileNotFoundError):
        return []
    path = Path(error.filename)
    if not path.parent.is_dir():
        return say("no_folder", path=path.parent)
    beside = {other.name: other.stem for other in path.parent.iterdir()}
    same_stem = (name for name, stem in beside.items() if stem == path.name)
    likely = next(same_stem, None) or closest(path.name, beside)
    return say("file_likely", path=path, likely=likely) if likely else say("file", path=error.filename)


def by_message(failure: Failure) -> Diagnosis:
    for key, pattern in ERRORS:
        if found := failure.says(pattern):
            nodes = operands(failure) if key in WITH_VALUES else []
            cause = where_from(failure, *nodes) if key == "text_in_sum" else []
            if key == "unpack_count" and called_name(nodes[0] if nodes else None) == "input":
                cause = say("typed_several_names")
            return failure.facts(*nodes) + (cause or say(key, **found.groupdict()))
    return []


def odd_argument(failure: Failure) -> Diagnosis:
    """A function that is not the learner's wanted a number, and an argument shows why it got none."""
    wants_number = r"^TypeError: .*(number|__round__|integer|operand|concatenate|not supported between)"
    if isinstance(failure.node, ast.Call) and failure.says(wants_number):
        for argument in failure.node.args:
            if cause := where_from(failure, argument):
                return failure.facts(argument) + cause
    return []


def warning(message: str) -> Diagnosis:
    return next((say(key) for key, pattern in WARNINGS if re.search(pattern, message)), [])
