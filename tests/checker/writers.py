"""Ways to write a list of (disk, source, target) moves on three pegs, for the checker to read."""

import json
from functools import cache, partial

from tests import oracle


@cache
def _shortest(disks):
    return oracle.shortest((0,) * disks, (2,) * disks, oracle.pairs_of("classic"))


def solution(disks):
    return list(_shortest(disks))


SOLUTION = solution(3)
REMARKS = [
    "", "Move complete.", "Done.", "OK", "-----", "Now the big one can cross.", "Next:",
    "That was easy!", "Let me think about what comes next.", "Phase 2", "### Part two", "Voilà.",
    "好的", "Готово!", "3 disks are still in play.", "Time so far: 0.25 s", "Press Enter", "ok?",
    "Peg B is free again.", "(this frees the disk under it)", "// checked", "Moves so far: 12",
    "Nothing has gone wrong yet.", "Is it finished? Not yet.", "I'll keep going.", "[INFO] tick",
]  # fmt: skip

# {d} disk, {n} step, {a} {b} pegs as letters, {x} {y} from 0, {i} {j} from 1, {l} {r} by name.
LINES = [
    "Move disk {d} from {a} to {b}",
    "move disc {d} from rod {a} to rod {b}.",
    "Disk {d} moved from tower {i} to tower {j}",
    "Move disk{d} from Peg{i} to Peg{j}",
    "Move disk {d} from Peg{a} to Peg{b}",
    "Move disk {d} from source {a} to destination {b}",
    "Move top disk from pole {a} to pole {b}",
    "Move a disk from {a} to {b}",
    "Move 1 disk from {i} to {j}",
    "Move {d} from {a} to {b}",
    "Moving disc #{d} from tower '{a}' to tower '{b}'...",
    "Transfer ring {d} from post {x} to post {y}!",
    "Take the top disk off {a} and put it on {b}",
    "Pick up disk {d} from {a}, then place it onto {b}.",
    "Move disk {d} to {b} from {a}",
    "From {a}, move disk {d} to {b}",
    "Move disk {d} to peg {b}",
    "Disk {d}: {a} ==> {b}",
    "Disk {d} ({a} -> {b})",
    "{a} -> {b} (disk {d})",
    "{b} <- {a}",
    "disk={d} from={a} to={b}",
    "[12:00:01] INFO: Move disk {d} from {a} to {b}",
    "\x1b[32mMove disk {d} from {a} to {b}\x1b[0m",
    "Move disk {d} from {a} to {b} (number of moves: {n})",
    "Move disk {d} from {a} to {b}\nNumber of moves so far: {n}",
    "n={d}: move {a} to {b}",
    "{a} to {b}",
    "[{a} -> {b}]",
    "+ {a} --{d}--> {b}",
    "From {i} to {j}",
    "{n}. Move disk {d} from {a} to {b}",
    "{n}) {a} → {b}",
    "({n}) {a} -> {b}",
    "#{n}: {a} -> {b}",
    "Step {n}: {a} -> {b}",
    "Step {n}: {i} {j}",
    "Move {n}: Move disk {d} from {i} to {j}",
    "- **Move {n}:** disk {d}, {a} → {b}",
    "* `{a}` -> `{b}`",
    "1. Move disk {d} from {a} to {b}",
    "### Step {n}: Move disk {d} from {a} to {b}",
    "{n}. {a}{b}",
    "{n}. {d} {a} {b}",
    "Step {n}/7: {i} -> {j}",
    "Move {n} of 7: disk {d} from {a} to {b}",
    "{n}th move: disk {d} from {a} to {b}",
    "#{n} {i}-->{j}",
    "2026-03-01 12:00:01,123 INFO Move disk {d} from {a} to {b}",
    "✅ Next, I move the disk (disk {d}) from [{i}] to [{j}]",
    "('Move disk', {d}, 'from', '{a}', 'to', '{b}')",
    "Move(disk={d}, src='{a}', dst='{b}')",
    '<move disk="{d}" from="{a}" to="{b}"/>',
    "moves.append([{d}, {x}, {y}])",
    "&\\text{{Move disk }} {d} \\text{{ from {a} to {b}}} \\\\",
    "Przesuň disk {d} z {i} na {j}",
    "डिस्क {d} को {a} से {b} पर ले जाएं",
    "Move disk {d} from {a} to {b}\nPress Enter to continue...",
    "{a} {b}",
    "{i} {j}",
    "{x} {y}",
    "{a}-{b}",
    "{a}{b}",
    "{i}->{j}",
    "move({a}, {b})",
    "move({d}, '{a}', '{b}');",
    "move {a} {b}",
    "(move d{d} peg{i} peg{j})",
    "{n}: (move d{d} p{i} p{j})",
    "({d}, '{a}', '{b}')",
    "{d} {a} {b}",
    "{d} {i} {j}",
    "{d},{x},{y}",
    "{a} {b} {d}",
    "{n} {d} {a} {b}",
    "[{d}, {x}, {y}]",
    "[{d}.0, {x}.0, {y}.0]",
    "{n}. [{d}, {x}, {y}]: Move disk {d} from {x} to {y}",
    "{n}: {a} -> {b}",
    "{n}0: {a} -> {b}",
    "{d}: {a} -> {b}",
    "| {n} | {d} | {a} → {b} |",
    '{{"to": "{b}", "disk": {d}, "from": "{a}"}}',
    "{l} -> {r}",
    "{l} {r}",
    "Move disk {d} from the {l} peg to the {r} peg",
    "Mover disco {d} de {a} a {b}",
    "{n}. Mueve el disco {d} de la torre {a} a la torre {b}.",
    "Scheibe {d} von {a} nach {b}",
    "Schritt {n}: Bewege Scheibe {d} von Stab {i} nach Stab {j}",
    "Déplacer le disque {d} de {a} vers {b}",
    "Sposta il disco {d} da {a} a {b}",
    "Przenieś krążek {d} z {a} do {b}",
    "Переместить диск {d} с {a} на {b}",
    "把{d}号盘从{a}移到{b}",
    "第{n}步：把{d}号盘从{a}柱移到{b}柱",
    "円盤{d}を{a}から{b}へ移動",
    "Disk {d} {a} çubuğundan {b} çubuğuna",
    "{n}th step:{a}->{b}",
    "move disk :{i} to :{j} using :{k}",
    "Moving disk[{d}] from {i}# to {j}#",
    '{{"step": {n}, "move": "{a} -> {b}"}}',
    "Move disk {d} from {a} to {b} (it is free now) [2]",
    "{a} -> {b}  # disk {d}",
    "{a} {b}\n  |    |    |\n ===   |    =\n------------\n",
]
# {p} {q} {s} the stacks after the move, and {rows} a drawing of them.
WITH_POSITIONS = [
    "{a} {b}\n{p}\n{q}\n{s}",
    "Move disk {d} from {a} to {b} [A: {p}, B: {q}, C: {s}]",
    "Move disk {d} from {a} to {b}\n{rows}\n",
    "{{'from_peg': {x}, 'to_peg': {y}, 'state': [{p}, {q}, {s}]}}",
    "Move disk {d} from {a} to {b}    [{p}, {q}, {s}]",
    "Move disk {d} from {a} to {b} -> A: {p} B: {q} C: {s}",
    "Move disk {d} from {a} to {b}\n[{p}, {q}, {s}]\n",
    "Move disk {d} from {a} to {b}\nA: {p}\nPeg B: {q}\nC: {s}",
]


def fields(moves):
    names = ("left", "middle", "right")
    for n, (d, x, y) in enumerate(moves, 1):
        yield {"n": n, "d": d, "x": x, "y": y, "i": x + 1, "j": y + 1} | {
            "a": "ABC"[x], "b": "ABC"[y], "l": names[x], "r": names[y], "k": (3 - x - y) % 3 + 1
        }  # fmt: skip


def lines(template, moves=SOLUTION, between="\n", first=1):
    rows = ({**row, "n": row["n"] + first - 1} for row in fields(moves))
    return between.join(template.format(**row) for row in rows)


def sentences(moves=SOLUTION):
    return lines(LINES[0], moves)


def triples(moves=SOLUTION, **style):
    return json.dumps(moves, **style)


def _objects(moves):
    return [{"disk": row["d"], "from": row["a"], "to": row["b"]} for row in fields(moves)]


def _series(template, between, before="", after=""):
    return lambda moves: before + lines(template, moves, between) + after


def with_positions(template, moves, shown=None):
    """`shown` are the moves that the positions follow, if not the same."""
    disks = max(disk for disk, _, _ in moves)
    _, *after = positions(shown or moves, disks)
    texts = []
    for row, (p, q, s) in zip(
        fields(moves), after + after[-1:] * len(moves) or [([], [], [])] * len(moves), strict=False
    ):
        levels = ([[*stack[level:], 0][0] for stack in (p, q, s)] for level in range(disks))
        rows = "\n".join(" ".join(map(str, level)) for level in reversed([*levels]))
        texts.append(template.format(**row, p=p, q=q, s=s, rows=rows))
    return "\n".join(texts)


WRITERS = {template: _series(template, "\n") for template in LINES}
WRITERS |= {template: partial(with_positions, template) for template in WITH_POSITIONS}
WRITERS |= {
    "letters in a row": _series("{a}{b}", " "),
    "arrows in a row": _series("{a}->{b}", ", ", "Moves: ", "."),
    "arrows with spaces": _series("{i} -> {j}", " "),
    "numbered in a row": _series("{n}. {a}->{b}", " "),
    "pairs in a row": _series("{i} {j}", ", "),
    "pairs with spaces only": _series("{a} {b}", " "),
    "triples in a row": _series("{d},{x},{y}", "; "),
    "sentences in a row": _series("Move disk {d} from {a} to {b}.", " Then "),
    "tuples": _series("('{a}', '{b}')", ", ", "[", "]"),
    "strings": _series('"{a}->{b}"', ",\n  ", "[\n  ", "\n]"),
    "triples": triples,
    "triples spread out": lambda moves: triples(moves, indent=2),
    "triples with comments": _series(
        "[{d}, {x}, {y}],  # {x} to {y}", "\n  ", "moves = [\n  ", "\n]"
    ),
    "dictionaries": lambda moves: str(
        [one | {"ok": True, "why": None, "was": (1,)} for one in _objects(moves)]
    ),
    "objects": lambda moves: json.dumps(_objects(moves)),
    "objects spread out": lambda moves: json.dumps({"moves": _objects(moves)}, indent=4),
    "wrapped": lambda moves: json.dumps({"disks": 3, "from": "A", "to": "C", "moves": moves}),
    "wrapped and spread out": lambda moves: json.dumps(
        {"moves": moves, "final": [[], [], [3, 2, 1]]}, indent=2
    ),
    "header of roles": _series("{b},{a}", "\n", "destination,source\n"),
    "boxes": _series("│ {n} │ {a} │ {b} │", "\n", "│ Step │ From │ To │\n├──┼──┤\n"),
    "csv": _series("{n},{d},{a},{b}", "\n", "move,disk,from,to\n"),
    "csv in another order": _series('{y},"a, b",{d},{x}', "\n", "to_peg,note,disk_id,from_peg\n"),
    "semicolons": _series("{b};{a};", "\n", "Target;Source;Remark\n"),
    "tabs": _series("{n}\t{d}\tPeg {a}\tPeg {b}", "\n", "Step\tDisk\tFrom\tTo\n"),
    "spaces": _series("{b}     {a}", "\n", "To    From\n"),
    "markdown": _series(
        "| {n} | {b} | {a} | x |", "\n", "| # | **To** | From | Why |\n|--|:-:|--|--|\n"
    ),
}


def positions(moves, disks):
    """The start, and the stacks after each move, legal or not."""
    stacks = [list(range(disks, 0, -1)), [], []]
    yield [list(stack) for stack in stacks]
    for _, source, target in moves:
        if not stacks[source]:
            return
        stacks[target].append(stacks[source].pop())
        yield [list(stack) for stack in stacks]


def _pictures(draw):
    return lambda shown, remark="": f"\n{remark}\n".join(map(draw, shown))


def _drawing(cell, base=""):
    def draw(stacks):
        levels = reversed(range(sum(map(len, stacks))))
        rows = ([[*stack[level:], 0][0] for stack in stacks] for level in levels)
        return "\n".join(["".join(cell(d).center(13) for d in row) for row in rows] + [base])

    return _pictures(draw)


def _a_line_a_peg(template, step=1):
    return _pictures(
        lambda stacks: "\n".join(
            template.format(
                a="ABC"[i], i=i + 1, stack=s[::step], bare=" ".join(map(str, s[::step]))
            )
            for i, s in enumerate(stacks)
        )
    )


POSITION_WRITERS = {
    "one array": lambda shown, _="": json.dumps([*shown]),
    "one array spread out": lambda shown, _="": json.dumps({"states": [*shown]}, indent=1),
    "array of objects": lambda shown, _="": json.dumps(
        [dict(zip("ABC", stacks, strict=True)) for stacks in shown]
    ),
    "nested": _pictures(str),
    "side by side": _pictures(lambda stacks: " ".join(map(str, stacks))),
    "dictionary": _pictures(lambda stacks: str(dict(zip("ABC", stacks, strict=True)))),
    "dictionary of roles": _pictures(
        lambda s: str({"source": s[0], "target": s[2], "auxiliary": s[1]})
    ),
    "our own notation": _pictures(lambda stacks: "/".join(",".join(map(str, s)) for s in stacks)),
    "letters": _a_line_a_peg("{a}: {bare}"),
    "top first": _a_line_a_peg("Peg {i}: {bare}", step=-1),
    "bullets": _a_line_a_peg("- Tower {a}: {stack}"),
    "widths": _drawing(lambda d: "#" * (2 * d - 1) or "|", "=" * 39),
    "around the rod": _drawing(lambda d: "*" * d + "|" + "*" * d),
    "numbered disks": _drawing(lambda d: f"(={d}=)" if d else "|", "-" * 39 + "\nA  B  C"),
    "digits": _drawing(str),
}


def slipped(moves, place):
    """The move at this place, which must be of a larger disk than 1, lands on disk 1."""
    disk, source, target = moves[place]
    return [*moves[:place], (disk, source, 3 - source - target), *moves[place + 1 :]]


def with_names(form, names, moves=SOLUTION):
    return "\n".join(form.format(d=d, a=names[a], b=names[b]) for d, a, b in moves)
