"""What keeps one request's work bounded.

Whoever answers a request runs it `within` a budget, and every loop that can run long calls
`consult`. Outside a budget, as in the library and the commands, that does nothing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from hanoilab.errors import LimitError
from hanoilab.language import tr


class StoppedError(Exception):
    """The work was called off. Nothing is wrong with its input, so no one is told of it."""


class OverBudgetError(LimitError):
    """The work is more than one request may have."""


@dataclass(frozen=True, slots=True)
class Budget:
    is_spent: Callable[[], bool] = lambda: False
    """Once true, the work is refused."""
    must_stop: Callable[[], bool] = lambda: False
    """Once true, the work is dropped."""


_present: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def within(budget: Budget) -> Iterator[None]:
    outer = _present.set(budget)
    try:
        yield
    finally:
        _present.reset(outer)


def is_bounded() -> bool:
    """False where the work runs on its asker's own machine."""
    return _present.get() is not None


def consult() -> None:
    """Call it at least every few hundredths of a second."""
    budget = _present.get()
    if budget is None:
        return
    if budget.must_stop():
        raise StoppedError
    if budget.is_spent():
        raise OverBudgetError(
            tr("That is more work than this site does for one request: try it in smaller parts.")
        )
