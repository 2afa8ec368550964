"""What a program's text shows before it is run: how to call it, and what in it can never run."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

_ROLES = {
    "size": r"^(n|k)$|num|dis[ck]|height|size|count",
    "places": r"place|pos|state",
    "spare": r"spare|aux|help|via|te?mp|mid|inter|other|using|buffer|hilf",
    "source": r"source|src|fro?m|start|orig|begin|ini|quelle|von|d.part",
    "target": r"target|de?st|^to(?!wer)|_to$|end|goal|final|ziel|nach|arriv",
}
"""What a parameter's name says that it is for. The first that fits counts."""
_ENDINGS = ast.Return, ast.Raise, ast.Break, ast.Continue


class Way(NamedTuple):
    function: str
    order: tuple[int, ...]
    """Which of the exercise's arguments each parameter gets."""

    def spelled(self, call: str) -> str:
        _, values = _parts(call)
        return f"{self.function}({json.dumps([values[at] for at in self.order])[1:-1]})"


def ways_to_call(source: str, call: str) -> list[Way]:
    """Those that the program's own names leave open, the nearest to the exercise's first."""
    name, values = _parts(call)
    statements = _tree_of(source).body
    functions = [one for one in statements if isinstance(one, ast.FunctionDef)]
    assigned = (one for one in statements if isinstance(one, ast.Assign))
    if name not in {ast.unparse(one.targets[0]) for one in assigned}:
        # A function comes after the ones that it uses, so the last is likeliest to do it all.
        for function in sorted(functions, key=lambda one: (one.name != name, -one.lineno)):
            if not _stands_for_move(function) and (orders := [*_orders(function.args, values)]):
                return [Way(function.name, order) for order in orders]
    return [Way(name, tuple(range(len(values))))]


def first_dead_line(source: str) -> int:
    """That of the first call which stands after a `return` in its own block; 0 for none."""
    lines = []
    for node in ast.walk(_tree_of(source)):
        for _, block in ast.iter_fields(node):
            statements = block if isinstance(block, list) else []
            ends = (at for at, one in enumerate(statements) if isinstance(one, _ENDINGS))
            for dead in statements[next(ends, len(statements)) + 1 :]:
                lines += [one.lineno for one in ast.walk(dead) if isinstance(one, ast.Call)]
    return min(lines, default=0)


def _stands_for_move(function: ast.FunctionDef) -> bool:
    """Whether it only replaces the lab's own. One that calls itself moves a whole tower."""
    called = (ast.unparse(one.func) for one in ast.walk(function) if isinstance(one, ast.Call))
    return function.name == "move" and "move" not in called


def _orders(arguments: ast.arguments, values: list[object]) -> Iterator[tuple[int, ...]]:
    roles, names = _roles_of(values), [one.arg.lower() for one in arguments.args]
    if len(names) - len(arguments.defaults) > len(roles):
        return
    said = [next((r for r in _ROLES if re.search(_ROLES[r], name)), None) for name in names]
    # A function may work out the spare peg for itself.
    given = range(len(roles) - (len(names) < len(roles) and roles[-1] == "spare"))
    orders = [*permutations(given)] if len(names) >= len(given) else []
    fitting = [
        order
        for order in orders
        if all(role in (None, roles[at]) for at, role in zip(order, said, strict=False))
    ]
    yield from fitting or orders


def _roles_of(values: list[object]) -> list[str]:
    if isinstance(values[0], list):
        return ["places", "target"]
    pegs = ["source", "target", "spare"]
    return ["size", *pegs][: len(values)] if isinstance(values[0], int) else pegs


def _parts(call: str) -> tuple[str, list[object]]:
    name, _, values = call.removesuffix(")").partition("(")
    return name, json.loads(f"[{values}]")


def _tree_of(source: str) -> ast.Module:
    """Running it will say what is wrong with a program that cannot be read."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse(source)
    return ast.Module([], [])
