"""Moves in a wording that the user spells out, such as "Move disk {disk} from {from} to {to}"."""

import re
from collections import Counter
from collections.abc import Iterator

from hanoilab.budget import consult
from hanoilab.checker.pieces import Form, Found, Piece, Remark, Standing, Style, Wording, Written
from hanoilab.checker.text import cleaned
from hanoilab.checker.tokens import LONGEST_CLAUSE, VALUES, Tokenizer
from hanoilab.errors import LimitError, MalformedError, quote, require_type
from hanoilab.language import tr
from hanoilab.limits import MAX_TEMPLATE

_BLANK = re.compile(r"\{(\w+)\}")
_PLAIN = Wording(Form(Style.TEMPLATE))
_MENTION = _PLAIN._replace(standing=Standing.MENTION)


class Template:
    def __init__(self, text: str, tokenizer: Tokenizer) -> None:
        """Raises HanoiError for a bad template."""
        require_type(text, str, "A template is text")
        _require_sense(text)
        self._tokenizer = tokenizer
        name = r"-?\d{1,18}|\w{1,20}|[^\w\s]"
        peg = "|".join([*map(re.escape, sorted(tokenizer.labels, key=len, reverse=True)), name])
        values = {"from": peg, "to": peg, "disk": name, "step": r"\d{1,18}"}
        stretches = []
        for stretch in cleaned(text).strip().split("{any}"):
            parts = _BLANK.split(stretch)
            parts[::2] = (r"\s*+".join(map(re.escape, re.split(r"\s+", p))) for p in parts[::2])
            # Two blanks with no space between them would cut a count in two.
            parts[2:-1:2] = (r"\s++" if part == r"\s*+" else part for part in parts[2:-1:2])
            parts[1::2] = (rf"(?P<{blank}>{values[blank]})" for blank in parts[1::2])
            stretches.append("".join(parts))
        # Each {any} takes the least that lets the next stretch fit, and never gives it back.
        first, *rest = stretches
        pattern = first + "".join(f"(?>.*?{stretch})" for stretch in rest[:-1])
        self._pattern = re.compile(pattern + "".join(f".*?{last}" for last in rest[-1:]), re.I)

    def pieces(self, text: str, first: int) -> Iterator[Piece]:
        """A line that only holds such a move, among other text, mentions it."""
        lines = [line.strip() for line in text.split("\n")]
        fits = {line: self._fit(line) for line in dict.fromkeys(lines)}
        moves = [fit[0] for fit in fits.values() if fit and fit[1] is _PLAIN]
        names = {move.source for move in moves} & {move.target for move in moves}
        for number, line in enumerate(lines, first):
            # A title of two words fits "{from} {to}" too.
            pegs = (fit[0].source or "", fit[0].target) if (fit := fits[line]) else ()
            if fit and all(peg in names or self._tokenizer.blank(peg) in VALUES for peg in pegs):
                yield Found(number, line[:LONGEST_CLAUSE], *fit)
            elif line:
                yield Remark(number, line[:LONGEST_CLAUSE])

    def _fit(self, line: str) -> tuple[Written, Wording, int | None] | None:
        consult()
        whole = self._pattern.fullmatch(line) if len(line) <= MAX_TEMPLATE else None
        if (match := whole or self._pattern.search(line[:MAX_TEMPLATE])) is None:
            return None
        given = {blank: self._tokenizer.value(text) for blank, text in match.groupdict().items()}
        move = Written(given.get("disk"), given["from"], given["to"])
        return move, _PLAIN if whole else _MENTION, int(given["step"]) if "step" in given else None


def _require_sense(text: str) -> None:
    if len(text) > MAX_TEMPLATE:
        raise LimitError(
            tr("The template is over the limit of {most} characters.", most=MAX_TEMPLATE)
        )
    if "\n" in cleaned(text).strip():
        raise MalformedError(tr("The template must be one line: it is the wording of one move."))
    blanks = Counter(_BLANK.findall(cleaned(text)))
    for blank, times in blanks.items():
        typed = f"{{{blank}}}"
        if blank not in ("from", "to", "disk", "step", "any"):
            raise MalformedError(
                tr(
                    "The template has {text}, but the only blanks are "
                    "{from}, {to}, {disk}, {step} and {any}.",
                    text=quote(typed),
                )
            )
        if times > 1 and blank != "any":
            raise MalformedError(
                tr("The template has {text} twice: write {any} for one.", text=typed)
            )
    if not (blanks["from"] and blanks["to"]):
        raise MalformedError(
            tr(
                "The template needs both {from} and {to}, "
                'as in "Move disk {disk} from {from} to {to}".'
            )
        )
