"""Moves in any wording, read by the shape that their clauses repeat."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from hanoilab.budget import consult
from hanoilab.checker.forms.clauses import clause_spans
from hanoilab.checker.forms.names import COMMONEST, ROWS_SEEN, Clause, mark_names
from hanoilab.checker.forms.wordings import Group, Reading
from hanoilab.checker.pieces import Cut, Found, Piece, Remark, Standing, Style, Written, garbled
from hanoilab.checker.tokens import LONGEST_CLAUSE, VALUES, Shape, Tokenizer, composed, kinds_of
from hanoilab.errors import LimitError
from hanoilab.limits import MAX_LINE, MAX_SHAPES

_MAY_MOVE = re.compile(f"[{VALUES}][^{VALUES}]*+[{VALUES}]|C|^N$")
_READABLE = {*VALUES} - {"?"}


class Sentences:
    def __init__(self, lines: Sequence[str], tokenizer: Tokenizer) -> None:
        """All the lines are seen first, since only together do they show how each is read."""
        self._tokenizer = tokenizer
        self._spans: dict[Shape, list[tuple[int, int]]] = {}
        self._clause = cache(
            lambda some, shape: Clause(" ".join(some)[:LONGEST_CLAUSE], some, shape)
        )
        self._clauses = {line: self._clauses_of(line) for line in dict.fromkeys(lines)}
        clauses = [clause for line in lines for clause in self._clauses[line]]
        mark_names(clauses, tokenizer.pegs)
        counts = Counter(clause.shape for clause in clauses)
        groups: dict[Shape, Group] = {}
        for clause in clauses:
            consult()
            if clause.shape not in groups:
                groups[clause.shape] = Group(clause.shape, clause.text, tokenizer.pegs)
            if len(rows := groups[clause.shape].rows) < ROWS_SEEN:
                rows.append([self._value(clause, at) for at in range(len(clause.shape))])
        shapes = [shape for shape, _ in counts.most_common() if _MAY_MOVE.search(kinds_of(shape))]
        commonest = [groups[shape] for shape in shapes[:COMMONEST] if counts[shape] > 1]
        self._readings: dict[Shape, Reading | None] = {}
        for shape in shapes:
            consult()
            self._readings[shape] = groups[shape].reading(commonest)

    def pieces(self, text: str, line: int) -> Iterator[Piece]:
        clauses = self._clauses[text]
        readings = [self._readings.get(clause.shape) for clause in clauses]
        if not any(readings) and len(text) <= LONGEST_CLAUSE:
            clauses, readings = [Clause(text, (), ())], [None]
        plain = [one for one in readings if one and one.wording.standing is not Standing.MENTION]
        # Where most of a line is prose, the rest of it is part of that prose.
        is_prose = 2 * len(plain) < len(clauses) + (len(clauses) > 2)
        is_row = plain[1:] or (plain and clauses[1:] and plain[0].roles.style is Style.BARE)
        usual = min(plain, key=_rarity) if is_row and not is_prose else None
        for clause, reading in zip(clauses, readings, strict=True):
            consult()
            if usual and _is_spoiled(clause, reading, usual):
                yield Found(line, clause.text, garbled(clause.text), usual.wording)
                continue
            if reading is None:
                yield Remark(line, clause.text)
                continue
            wording, at = reading.wording, reading.roles.step
            step = "" if at is None else self._value(clause, at + reading.offset)
            standing = wording._replace(standing=Standing.MENTION) if is_prose else wording
            move = clause.move = clause.move or self._move(clause, reading)
            yield Found(line, clause.text, move, standing, int(step) if step.isdecimal() else None)
            # Dots after every move are only wording.
            is_usual = wording.shape[-1][0] == "E" and (reading.offset or wording.is_repeated)
            if clause.shape[-1][0] == "E" and not is_usual:
                yield Cut(line, "")

    def _clauses_of(self, text: str) -> list[Clause]:
        consult()
        if len(self._spans) > MAX_SHAPES or len(text) > MAX_LINE:
            raise LimitError(
                f"The text has over {MAX_SHAPES:,} differently worded lines, or a line of over "
                f"{MAX_LINE:,} characters, which is the limit: check the list on its own."
            )
        tokens = tuple(self._tokenizer.split(text))
        shape = tuple(map(self._tokenizer.blank, tokens))
        if shape not in self._spans:
            consult()
            may_move = _MAY_MOVE.search(kinds_of(shape))
            self._spans[shape] = clause_spans(shape, tokens) if may_move else [(0, len(shape))]
        parts = (slice(a, min(b, a + LONGEST_CLAUSE)) for a, b in self._spans[shape])
        if len(self._spans[shape]) == 1:
            return [Clause(text[:LONGEST_CLAUSE], tokens[part], shape[part]) for part in parts]
        return [self._clause(tokens[part], shape[part]) for part in parts]

    def _value(self, clause: Clause, at: int) -> str:
        token = clause.tokens[at]
        return composed(token) if clause.shape[at] == "W" else self._tokenizer.value(token)

    def _move(self, clause: Clause, reading: Reading) -> Written:
        style, sort, _, source, target, disk, *_ = reading.roles
        places = [None if at is None else at + reading.offset for at in (disk, source, target)]
        if any(at is not None and clause.shape[at] not in _READABLE for at in places):
            return garbled(clause.text)
        named, origin, pair = (None if at is None else self._value(clause, at) for at in places)
        if style is Style.PLAN:  # A disk may stand for the peg that it is on.
            origin, pair = (
                "disk " * (clause.shape[at] == "D" or clause.shape[at - 1][0] == "K")
                + self._value(clause, at)
                for at in filter(None, places[1:])
            )
        pair = pair or ""
        if source != target:
            return Written(named, origin, pair)
        if disk == target:
            named, pair = pair[:-2], pair[-2:] * (len(pair) > 2)
        # Among pairs of digits, 7 or 15 may as well be a count as a slip.
        is_pair = len(pair) == 2 and (sort != "N" or max(pair) < "5")
        return Written(named, pair[0], pair[1]) if is_pair else garbled(clause.text)


def _rarity(reading: Reading) -> tuple[bool, int]:
    return not reading.wording.is_repeated, len(reading.wording.shape)


def _is_spoiled(clause: Clause, reading: Reading | None, usual: Reading) -> bool:
    """In a row of moves, a spoiled one runs into the next, and leaves a clause with stray pegs,
    or with the verb twice."""
    if reading and reading.wording.is_repeated and reading.wording.form == usual.wording.form:
        return False
    pegs = {usual.wording.shape[usual.roles.target], "C"}
    if reading and reading.wording.form == usual.wording.form:
        extra = Counter(clause.shape) - Counter(usual.wording.shape)
        return any(
            token in pegs or (token[0] == "V" and token in usual.wording.shape) for token in extra
        )
    return not (pegs.isdisjoint(clause.shape) or clause.text.endswith((":", "?")))
