"""Bounds the operations that could run away inside one call to C, where nothing ticks."""

import itertools
import time
from collections.abc import Iterator, Sequence
from math import inf, log2
from numbers import Integral, Real
from typing import Any

from match3.runner.budget import current, tick

MOST_BITS = 4_000_000  # in a whole number; a longer one takes seconds to multiply
_LONG_RANGE = 1_000_000
_ITEMS_PER_STEP = 100
_ITEM_SIZES: dict[type, int] = {list: 8, tuple: 8, str: 1, bytes: 1, bytearray: 1}
_MAY_NOT_END: set[type] = {
    itertools.count,
    itertools.cycle,
    itertools.repeat,
    itertools.product,
    itertools.permutations,
    itertools.combinations,
    itertools.combinations_with_replacement,
    type(iter(int, 1)),
}
ITERABLE_MAKERS = {"range", "iter", *(kind.__name__ for kind in _MAY_NOT_END)}
REPLACED_FUNCTIONS = {"sleep", "pow"}


def check_product(left: Any, right: Any) -> tuple[Any, Any]:
    if type(left) is int and type(right) is int:
        if left.bit_length() + right.bit_length() > MOST_BITS:
            _refuse_number()
    elif type(left) in _ITEM_SIZES:
        _check_repetition(left, right)
    elif type(right) in _ITEM_SIZES:
        _check_repetition(right, left)
    return left, right


def check_power(base: Any, exponent: Any) -> tuple[Any, Any]:
    whole = type(base) is int and type(exponent) is int
    if whole and abs(base) > 1 and exponent > MOST_BITS / log2(abs(base)):
        _refuse_number()
    return base, exponent


def check_shift(number: Any, places: Any) -> tuple[Any, Any]:
    if type(number) is int and type(places) is int and number and places > MOST_BITS:
        _refuse_number()
    return number, places


def counted(value: Any) -> Any:
    """The value, or if it may have more items than anyone can wait for, a like one that ticks."""
    if type(value) is range:
        return LongRange(value) if value[_LONG_RANGE:] and current().limits.seconds < inf else value
    if type(value) in _MAY_NOT_END and current().limits.seconds < inf:
        return itertools.compress(value, iter(tick, False))
    return value


def replaced(function: Any) -> Any:
    """The function, or a bounded one in its place."""
    if function is time.sleep:
        return _sleep
    return _pow if function is pow else function


class LongRange(Sequence[int]):
    """A `range` that ticks while it is gone through."""

    def __init__(self, numbers: range) -> None:
        self._numbers = numbers
        self.start, self.stop, self.step = numbers.start, numbers.stop, numbers.step

    def __iter__(self) -> Iterator[int]:
        return itertools.chain.from_iterable(self._pieces())

    def __reversed__(self) -> Iterator[int]:
        return iter(LongRange(self._numbers[::-1]))

    def __getitem__(self, index: Any) -> Any:
        return counted(self._numbers[index])

    def __len__(self) -> int:
        return len(self._numbers)

    def __contains__(self, item: object) -> bool:
        return item in (self._numbers if type(item) is int else iter(self))

    def __eq__(self, other: object) -> bool:
        return other == self._numbers

    def __hash__(self) -> int:
        return hash(self._numbers)

    def __repr__(self) -> str:
        return repr(self._numbers)

    def _pieces(self) -> Iterator[range]:
        stride = self.step * _ITEMS_PER_STEP
        nearer = min if stride > 0 else max
        for start in range(self.start, self.stop, stride):
            tick()
            yield range(start, nearer(start + stride, self.stop), self.step)


def _check_repetition(items: Any, times: Any) -> None:
    if type(times) is int or isinstance(times, Integral):
        budget = current()
        if len(items) * _ITEM_SIZES[type(items)] * int(times) > budget.limits.memory:
            budget.stop("memory")


def _refuse_number() -> None:
    if current().limits.seconds < inf:
        current().stop("number")


def _sleep(seconds: Any) -> None:
    budget = current()
    if isinstance(seconds, Real) and float(seconds) > 0:
        budget.count_sleep(float(seconds))
        if budget.limits.skips_sleep:
            return
    time.sleep(seconds)


def _pow(base: Any, exp: Any, mod: Any = None) -> Any:
    if mod is None:
        check_power(base, exp)
    return pow(base, exp, mod)
