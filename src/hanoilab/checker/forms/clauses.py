"""Cutting a line that holds many moves into clauses of one each."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile
from operator import eq

from hanoilab.budget import consult
from hanoilab.checker.tokens import VALUES, Shape, kinds_of

_LINK = re.compile(r"[NLlWQD][iPV,:)\-f]{0,6}[T>]{1,2}(?:[iP(:#]|l(?=P[NL])){0,4}W?[NLlWQB?]")
_REST_OF_A_MOVE = re.compile(r"[^,;.]*?(?:[,;]|(?<!N)\.)|(?:\(?F[iP]*[NLlWQ]|\(KN\)|[P)t])*")
_PAIR = re.compile(r"(?:[SV(]*N[.:)]+)?\(?C[,;.)]*|(?:(?![SV(]*N[.:)]+\(?C)[^C])+")
_UNIT = re.compile(f"[^{VALUES}]*+[{VALUES}]")
_COMMENT = re.compile(f"[{VALUES}].*?[{VALUES}][^#]*?(?<![KPSFT>])#|C[^#]*#")
_HALF_A_MOVE = re.compile(r"(?<=[,;])[NLlW]?[>T]\??(?=[,;]|$)")
_PROMPT = re.compile(
    r"[^NL(:]*[wG][^NL(:]*\([^L()]*N[^L()]*\)i?:|[iwF.]*G[iwF]*[:>]++(?!N|$)|[^L(:T>]*[wG]:(?=\(+L)"
)
_LONGEST_PROMPT = 40
_CLOSERS = re.compile("[,;.)]*")
_MOST_VALUES_IN_A_MOVE = 6
_VALUES_COMPARED = 48


def clause_spans(shape: Shape, tokens: Sequence[str]) -> list[tuple[int, int]]:
    """Where each clause starts and ends, less the punctuation around it and any comment."""
    kinds = kinds_of(shape)
    prompt = _prompt_length(shape, kinds)
    spans = _spans(shape[prompt:], kinds[prompt:], tokens[prompt:])
    if not prompt:
        return spans
    return [(0, prompt), *((start + prompt, end + prompt) for start, end in spans)]


def _spans(shape: Shape, kinds: str, tokens: Sequence[str]) -> list[tuple[int, int]]:
    if "#" in kinds[1:200] and (comment := _COMMENT.search(kinds[:200])):
        kinds = kinds[: comment.end() - 1]
    links = list(_LINK.finditer(kinds))
    if links:
        cuts = _after_links(kinds, links)
    elif not kinds.strip("N,") and sum(map(is_pair_of_digits, tokens[:8])) > 2:
        cuts = [*range(1, len(kinds))]
    elif kinds.count("C") > 1:
        cuts = [pair.end() for pair in _PAIR.finditer(kinds)][:-1]
    else:
        cuts = _by_period(shape, kinds, tokens)
    spans = []
    for start, end in pairwise([0, *cuts, len(kinds)]):
        consult()
        if trimmed := (clause := kinds[start:end].lstrip(",;.")).rstrip(",;."):
            spans.append((end - len(clause), end - len(clause) + len(trimmed)))
    return spans


def is_pair_of_digits(token: str, pegs: int = 3) -> bool:
    return len(token) == len({*token}) == 2 and all("1" <= digit <= str(pegs) for digit in token)


def _prompt_length(shape: Shape, kinds: str) -> int:
    """A question, or a prompt for a number, is no part of a move that follows it."""
    opening = shape[:_LONGEST_PROMPT]
    if ":?" in opening and not _LINK.search(kinds, 0, opening.index(":?")):
        return opening.index(":?") + 1
    prompt = _PROMPT.match(kinds, 0, _LONGEST_PROMPT)
    return prompt.end() if prompt else 0


def _after_links(kinds: str, links: list[re.Match[str]]) -> list[int]:
    cuts = []
    for link, following in pairwise(links):
        rest = _REST_OF_A_MOVE.match(kinds, link.end(), following.start())
        between = kinds[link.end() : following.start()]
        is_aside = between.count("(") > between.count(")") and "w" in between.partition("(")[2]
        if rest and not between.startswith(">") and not is_aside:
            cuts.append(rest.end())
    halves = (end for half in _HALF_A_MOVE.finditer(kinds) for end in half.span())
    return sorted({*cuts, *halves}) if cuts else []


def _by_period(shape: Shape, kinds: str, tokens: Sequence[str]) -> list[int]:
    """Cut where the shape begins to repeat itself. A unit is a value and all that leads to it."""
    if kinds.count("W") < 4 and not re.search("W[,-]?W", kinds):
        kinds = re.sub("W(?=[P:]*[NLl])", "w", kinds)  # As in "source A"
    last = len(kinds.rstrip("".join({*kinds} - {*VALUES})))
    units = _UNIT.findall(kinds, 0, last)
    if len(units) < 4:
        return []
    first, period = _period(units[:_VALUES_COMPARED]) if kinds.strip("LC") else (0, 1)
    if period == 1:
        are_numbers = units[-1][-1] == "N"
        values = [token for token in tokens[first:_VALUES_COMPARED] if token.isdecimal()]
        stays = sum(map(eq, values[::2], values[1::2]))
        # Taken in twos, a row of triples often has a disk stay where it is. One such is a slip.
        period = 3 if are_numbers and stays > 1 else 2
        is_short = len(units) < 6 and (are_numbers or "(" in units[0] or len(units) == 5)
        if is_short or "F" in kinds:
            return []
    if not period:
        return []
    starts = range(first + period, len(units), period)
    ends, tail = list(accumulate(map(len, units))), shape[last : last + 8]
    cuts = []
    for start in starts:
        consult()
        cut = ends[start - 1]
        if tail:  # Whatever ends the last move ends each.
            cut += sum(takewhile(bool, map(eq, tail, shape[cut : cut + len(tail)])))
        cuts.append(match.end() if (match := _CLOSERS.match(kinds, cut)) else cut)
    return cuts


def _period(units: list[str]) -> tuple[int, int]:
    """The first unit that repeats, which a prompt with a number may put off, and the period."""
    best, most = (0, 0), 0.5
    for period in range(1, min(_MOST_VALUES_IN_A_MOVE, len(units) // 2) + 1):
        same = list(map(eq, units[1:], units[1 + period :]))
        if (share := sum(same) / len(same)) > most:
            starts = (
                first
                for first in range(min(3, len(units) - 2 * period + 1))
                if units[first][-1] == units[first + period][-1]
                and all(same[first : first + period - 1])
            )
            if (first := next(starts, None)) is not None:
                best, most = (first, period), share
    return best
