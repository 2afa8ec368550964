"""Write what the pages take from Python: the service's types, and the constants they share.

`make format` writes the files, and `make lint` fails while they are out of date.
"""

import dataclasses
import json
import re
import sys
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from hanoilab import limits
from hanoilab.game.daily import pool_of
from hanoilab.game.games import SCRAMBLE_DISKS, most_game_disks
from hanoilab.game.journey import chapters
from hanoilab.puzzle import drawing, pegs, rules
from hanoilab.service import OPERATIONS, wire
from hanoilab.solver.solving import most_disks
from hanoilab.teaching.course import Lesson
from hanoilab.teaching.lab.exercises import COUNTING, exercises
from hanoilab.trainer.drill import COMES_BACK_AFTER
from hanoilab.trainer.settings import Settings

FOLDER = Path(__file__).parents[1] / "src/hanoilab/web/static/engine/generated"
_HEADING = "// Written by tools/browser_types.py. Change the Python, and run `make format`.\n"
_IMPORT = 'import { tr } from "../../model/language.js";\n'
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Blob | string",
    NoneType: "null",
}
_LIMITS = (
    *("MAX_BODY_BYTES", "MAX_COPIED_MOVES", "MAX_CSV_RUNS", "MAX_DOWNLOAD_MOVES"),
    *("MAX_DRILL_ANSWERS", "MAX_LINK_LENGTH", "MAX_MAP_DISKS", "MAX_NAME", "MAX_PAGE_DISKS"),
    *("MAX_RUN_ACTIONS", "MAX_TASKS", "MIN_SCRAMBLE_DISKS", "MAX_DISKS", "MAX_LINK_BYTES"),
    "MAX_MILLISECONDS",
)
_LAB_LIMITS = (
    *("MAX_CLASS_FILES", "MAX_PROGRAM", "MAX_PROGRAM_MEGABYTES", "MAX_PROGRAM_OUTPUT"),
    *("MAX_PROGRAM_SECONDS", "MAX_PROGRAM_WRITES", "MAX_RECORDED_STEPS", "JUDGED_STEPS"),
    "MAX_UNPACKED_BYTES",
)


class _Types:
    """Spells Python types in TypeScript, and collects the named ones."""

    def __init__(self) -> None:
        self.named: dict[str, tuple[type, str]] = {}

    def spelled(self, kind: Any) -> str:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if choices := wire.choices_of(kind):
            return " | ".join(map(json.dumps, choices))
        if origin is Annotated:
            return self.spelled(parts[0])
        if wire.is_union(kind):
            return " | ".join(map(self.spelled, parts))
        if origin is dict:
            return f"Record<{self.spelled(parts[0])}, {self.spelled(parts[1])}>"
        if origin is list or ... in parts:
            return f"Array<{self.spelled(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spelled, parts))}]"
        return _PLAIN.get(kind) or self._name(kind)

    def _name(self, kind: type) -> str:
        if dataclasses.is_dataclass(kind):
            lines = [f"  {one.key}: {self.spelled(one.type)};\n" for one in wire.fields_of(kind)]
            body = f"{{\n{''.join(lines)}}}"
        else:
            items = (f"{name}: {self.spelled(item)}" for name, item in get_type_hints(kind).items())
            body = f"[{', '.join(items)}]"
        if self.named.setdefault(kind.__name__, (kind, body))[0] is not kind:
            raise TypeError(f"Two messages are called {kind.__name__}.")
        return kind.__name__


def _said(message: str) -> dict[str, str]:
    return {"tr": message}


def _script(value: object) -> str:
    """As JavaScript, in which whatever was `_said` is translated."""
    return re.sub(r'\{"tr":("(?:[^"\\]|\\.)*")\}', r"tr(\1)", wire.write(value))


def types() -> str:
    collected = _Types()
    spelled, declared = collected.spelled, collected.named
    operations = "".join(
        f'  "{name}": {{ request: {spelled(one.request)}; reply: {spelled(one.reply)} }};\n'
        for name, one in sorted(OPERATIONS.items())
    )
    spelled(Lesson)  # It comes inside its page.
    messages = [f"export type {name} = {body};\n" for name, (_, body) in sorted(declared.items())]
    return "\n".join([_HEADING, f"export type Operations = {{\n{operations}}};\n", *messages])


def constants() -> str:
    peg_counts = range(limits.MIN_PEGS, limits.MAX_PEGS + 1)
    values = {name: getattr(limits, name) for name in _LIMITS} | {
        "COMES_BACK_AFTER": COMES_BACK_AFTER,
        "DISK_COLOURS": drawing.DISK_COLOURS,
        "JOURNEY": [
            {
                "title": _said(title),
                "idea": _said(idea),
                "puzzles": [one.options() for one in puzzles.values()],
            }
            for title, idea, puzzles in chapters()
        ],
        "LETTERS": pegs.LETTERS,
        "MOST_GAME_DISKS": {n: most_game_disks(n) for n in peg_counts if n <= limits.MAX_GAME_PEGS},
        "MOST_SEARCHED_DISKS": {n: most_disks(n, limits.MAX_WEB_SEARCH) for n in peg_counts[1:]},
        "PAIRS": {
            name: {n: rules.Rules.parse(name, n).spelled_pairs() for n in peg_counts}
            for name in rules.TITLES
        },
        "RULE_TITLES": rules.TITLES,
        "SCRAMBLE_DISKS": SCRAMBLE_DISKS,
        "USUAL_SETTINGS": Settings(),
    }
    typed = {
        "JOURNEY": "{title: string, idea: string, puzzles: Record<string, string>[]}[]",
        "MOST_GAME_DISKS": "Record<number, number>",
        "MOST_SEARCHED_DISKS": "Record<number, number>",
        "RULE_TITLES": "Record<string, string>",
        "PAIRS": "Record<string, Record<number, string[]>>",
        "USUAL_SETTINGS": 'import("./types.js").Settings',
    }
    lines = [
        (f"/** @type {{{typed[name]}}} */\n" if name in typed else "")
        + f"export const {name} = {_script(value)};\n"
        for name, value in values.items()
    ]
    return f"{_HEADING}\n{_IMPORT}\n{''.join(lines)}"


def dailies() -> str:
    """For each weekday, its puzzles in turn: each disk's peg from the smallest, then the goal."""
    pools = [
        " ".join("".join(map(str, [*one.start.places, one.goal.places[0]])) for one in pool_of(day))
        for day in range(7)
    ]
    listed = json.dumps(pools, indent=2)
    return f"{_HEADING}\n/** {dailies.__doc__} */\nexport const POOLS = {listed};\n"


def lab() -> str:
    """Kept apart, since only the pages that run programs need it."""
    ladder = {
        name: {
            "heading": _said(one.heading),
            "task": _said(one.task),
            "starter": one.starter,
            "hints": [*map(_said, one.hints)],
            "cases": [(case.disks, case.call) for case in one.cases],
        }
        for name, one in exercises().items()
    }
    values = {name: getattr(limits, name) for name in _LAB_LIMITS} | {"COUNTING": COUNTING}
    fields = "heading: string, task: string, starter: string, hints: string[]"
    lines = [
        *(f"export const {name} = {wire.write(value)};" for name, value in values.items()),
        f"/** @type {{Record<string, {{{fields}, cases: [disks: number, call: string][]}}>}} */",
        f"export const EXERCISES = {_script(ladder)};",
    ]
    return "\n".join([_HEADING, _IMPORT, *lines, ""])


if __name__ == "__main__":
    written = {
        "types.d.ts": types(),
        "constants.js": constants(),
        "dailies.js": dailies(),
        "lab.js": lab(),
    }
    for name, text in written.items():
        if "--check" not in sys.argv:
            (FOLDER / name).write_text(text, newline="\n")
        elif (FOLDER / name).read_text("utf-8") != text:
            sys.exit(f"{name} no longer matches the Python: run make format.")
