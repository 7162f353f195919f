TEACHES = [
    "index",
    "slice",
    "len()",
    "f-string",
    "string method",
    ".upper()",
    ".lower()",
    ".strip()",
    ".replace()",
    ".count()",
]

QUESTIONS: list[object] = []
