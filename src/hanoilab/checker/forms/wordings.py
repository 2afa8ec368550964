"""Whether the clauses of one shape are moves, and how surely."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from hanoilab.checker.forms.clauses import is_pair_of_digits
from hanoilab.checker.forms.roles import Roles, learn
from hanoilab.checker.pieces import Form, Standing, Style, Wording
from hanoilab.checker.tokens import VALUES, Shape, kinds_of
from hanoilab.checker.vocabulary import TITLE

_STATEMENT = re.compile("w(?:is|are|was|means|would|in|takes|requires)")
_LONGEST_TERSE = 8
_HAS_A_LINK = re.compile(f"[{VALUES}][^{VALUES}]*[T><t][iwP(:#]{{0,4}}[{VALUES}]|C|t")


class Reading(NamedTuple):
    roles: Roles
    wording: Wording
    offset: int = 0
    """Where the wording's shape begins in this one."""


class Group:
    """The clauses of one shape: the first one's text, and the values of the first few."""

    def __init__(self, shape: Shape, text: str, pegs: int) -> None:
        self.shape, self.text, self.pegs = shape, text, pegs
        self.rows: list[Sequence[str]] = []

    @cached_property
    def own_reading(self) -> Reading | None:
        kinds = kinds_of(self.shape)
        if len(self.rows) == 1 and _is_prose(kinds):
            return None
        if kinds == "N":
            return _as_digits(self)
        roles = learn(kinds, self.rows, self.pegs)
        return roles and _reading_of(self, roles)

    def reading(self, commonest: list["Group"]) -> Reading | None:
        """A rare shape may be a common one with a bad value, or with other text on its line."""
        models = (one for one in commonest if one is not self and len(one.rows) >= len(self.rows))
        borrowed = (_borrowed(self, model.own_reading) for model in models if model.own_reading)
        return next(filter(None, borrowed), None) or self.own_reading


def _is_prose(kinds: str) -> bool:
    """With no other row and no link between values, only a short clause can be told from prose."""
    if "w" not in kinds:
        return False
    if re.search("[CFT><ftVP]", kinds):
        return len(kinds) > _LONGEST_TERSE and not _HAS_A_LINK.search(kinds)
    return kinds.count("w") > _LONGEST_TERSE or not re.search("[LlW]|N.*N.*N", kinds)


def _as_digits(group: Group) -> Reading | None:
    """`13` is a move only among others like it, and so is `113`, which names its disk."""
    numbers = [row[0] for row in group.rows if is_pair_of_digits(row[0][-2:], group.pegs)]
    disks = sum(len(number) > 2 for number in numbers)
    if max(disks, len(numbers) - disks) < max(3, len(group.rows) - 2):
        return None
    roles = Roles(Style.DIGITS, "N", "N", 0, 0, 0 if disks > 2 else None)
    number_is = "disk" if disks > 2 else ""
    return Reading(roles, Wording(Form(Style.DIGITS, "N"), group.shape, number_is=number_is))


def _reading_of(group: Group, roles: Roles) -> Reading | None:
    kinds, is_repeated = roles.kinds, len(group.rows) > 1
    places = [at for at in (roles.disk, roles.source, roles.target) if at is not None]
    first, last = min(places), max(places) + 1
    style = Style.COMMENT if re.match("#(?!N)", kinds) else roles.style
    # A heading that a program prints for each run names the same pegs every time.
    moves = {(row[roles.source or roles.target], row[roles.target]) for row in group.rows}
    varies = len(moves) > 1
    is_plain = varies or _is_only_a_move(group, kinds, first, last)
    are_stray_numbers = not is_plain and style >= Style.COMMAND and roles.sort == "N"
    are_labels = is_repeated and not varies and kinds == "NNN"  # As under each of some drawings
    if are_stray_numbers or are_labels or _moves_many_disks(roles, last, is_repeated=varies):
        return None
    is_bare_step = roles.disk is None and roles.step == 0
    wording = Wording(
        Form(style, roles.sort, style in (Style.BARE, Style.CALL) and roles.disk is not None),
        group.shape,
        _phrase(group.shape, roles, last),
        Standing.PLAIN if is_plain else Standing.MENTION,
        is_repeated,
        is_triple="(N,N,N)" in kinds,
        number_is="step" if is_bare_step else "" if roles.is_disk_named else "disk",
    )
    return Reading(roles, wording)


def _moves_many_disks(roles: Roles, last: int, *, is_repeated: bool) -> bool:
    """As titles and traces do: "Move 3 disks from A to C", or "Move the tower from A to C"."""
    if is_repeated:
        is_counted = roles.disk is not None and "G" in roles.kinds[:last]
        return is_counted or re.search("N.?G|PF", roles.kinds[:last]) is not None
    sentence = re.sub(".*[:.](?=.*[VFK])", "", roles.kinds[:last])
    return re.search("(?<!Vi)G|PF", sentence) is not None or "G" in roles.kinds[last:]


def _is_only_a_move(group: Group, kinds: str, first: int, last: int) -> bool:
    """Whether a clause with no others like it has no word before its move that we do not know."""
    lead = re.sub(r"\([^()]*\)", "", kinds[:last])
    if re.search("[wW]|P[VF]", kinds[:first]) or "w" in lead or TITLE.search(group.text):
        return False
    if "W" in kinds_of(group.shape[:first]) and not re.search("[VKS>]", kinds):
        return False  # "Source: A, target: C" sets the puzzle.
    return not any(map(_STATEMENT.fullmatch, group.shape[last : last + 1]))


def _phrase(shape: Shape, roles: Roles, last: int) -> str:
    """Its bullet, the way it numbers steps, and the words that matter."""
    words = (shape[at] for at in range(last) if roles.kinds[at] in "wFT<>")
    numbering = () if roles.step is None else shape[max(roles.step - 1, 0) : roles.step + 2]
    return " ".join(["-" * roles.kinds.startswith("-"), *numbering, *words])


def _borrowed(group: Group, reading: Reading) -> Reading | None:
    shape, model, is_lone = group.shape, reading.wording.shape, len(group.rows) == 1
    offset = len(shape) - len(model)
    if offset < 0 or reading.roles.style is Style.DIGITS:
        return None
    has_bad_value = _has_bad_value(shape[offset:], model, reading.roles, is_lone=is_lone)
    if not offset:
        return reading if has_bad_value else None
    # A program that is run again gives its prompt again.
    if not is_lone and not re.fullmatch(".*[wG].*:", kinds_of(shape[:offset])):
        return None
    wording = reading.wording._replace(is_repeated=False)
    tail = kinds_of(shape[len(model) :])
    if is_lone and shape[: len(model)] == model and re.match("(?![:,-][NLlW])[()E#:.;,-]", tail):
        return reading._replace(wording=wording)
    is_spoiled = has_bad_value and reading.roles.style < Style.COMMAND and not group.own_reading
    if shape[offset:] == model or is_spoiled:
        standing = _after_lead(group, offset, reading.roles)
        if standing is not None:
            return Reading(reading.roles, wording._replace(standing=standing), offset)
    return None


def _after_lead(group: Group, offset: int, roles: Roles) -> Standing | None:
    """How a move stands after other text. None leaves the clause to be read on its own."""
    lead = kinds_of(group.shape[:offset])
    if not re.search("[wWGl]", lead):
        is_short_prompt = re.fullmatch(r"[(?>x]+|(?!PL)[iKLPV]+[:?][N(]?", lead)
        return Standing.PLAIN if is_short_prompt else None
    # Values with no words between them may be only the end of a longer row, or of a call.
    is_run_into = re.search(r"(?<![:?])N$|[Ll]$|[NLl][,(-]$|w\($", lead)
    if (roles.style >= Style.COMMAND and is_run_into) or TITLE.search(group.text):
        return None
    return Standing.MENTION if re.search("N.?G", lead) else Standing.PROMPTED


def _has_bad_value(shape: Shape, model: Shape, roles: Roles, *, is_lone: bool) -> bool:
    differing = [at for at, token in enumerate(shape) if token != model[at]]
    if not differing or not {roles.disk, roles.source, roles.target}.issuperset(differing):
        return False
    odd = [shape[at] for at in differing if shape[at] not in "B?"]
    if odd and roles.style >= Style.BARE:
        return is_lone and len(odd) == 1 and odd[0] in VALUES and roles.source != roles.target
    return len(odd) < 2 and (is_lone or not odd or odd[0] in VALUES)
