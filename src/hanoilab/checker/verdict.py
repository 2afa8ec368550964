"""From a text in memory to its report: the whole pipeline, in order."""

import shlex

from hanoilab.checker.accounting import Account
from hanoilab.checker.choice import choose, is_a_list
from hanoilab.checker.doubts import doubts_of
from hanoilab.checker.judge import Judge
from hanoilab.checker.lists import lists_in
from hanoilab.checker.naming import Naming, likely_labels, names_used
from hanoilab.checker.notes import listed, with_notes
from hanoilab.checker.pieces import Found, UnreadableError
from hanoilab.checker.reading import pieces_of
from hanoilab.checker.report import Report
from hanoilab.checker.sections import sections_of, those_that_count
from hanoilab.checker.settings import Settings
from hanoilab.language import msg, tr

_NO_FIT = msg("No line fits the template, which must match the whole of a move's line.")
_NOT_LABELS = msg(
    "The list from line {line} calls its pegs {names}, which are not the labels given."
)


def verdict_on(text: str, settings: Settings) -> Report:
    if settings.is_sized and settings.puzzle.start == settings.puzzle.goal:
        pieces = pieces_of(text, 1, settings)
        if not any(isinstance(p, Found) or sum(map(str.isalpha, p.text)) > 1 for p in pieces):
            return Judge(settings.puzzle, Naming({}), settings).report()
    account, aside = read(text, settings)
    found, judge = account.found, Judge(account.replay.puzzle, account.replay.naming, settings)
    judge.judge([one.move for one in found], lambda index: found[index].line)
    report = judge.report()
    for why, line in doubts_of(account, report.is_solved(), judge.minimum):
        raise settings.doubt(why, line)
    return with_notes(report, account, aside, found[-1].line)


def read(text: str, settings: Settings) -> tuple[Account, dict[Found, str]]:
    """The list that counts, and why each move that is not in it is set aside."""
    for section in (sections := sections_of(text)):
        section.pieces = pieces_of(section.text, section.line, settings)
    lists = {one: s for s in those_that_count(sections) for one in lists_in(s.pieces, settings)}
    chosen = choose(list(lists), settings)
    if not text.strip():
        raise UnreadableError(tr("There are no moves to check: the text is empty."))
    if not (chosen and is_a_list(chosen, sum(len(s.pieces) for s in sections), settings)):
        raise settings.doubt(_NO_FIT if settings.template else settings.advice.no_list)
    others = [one for one in lists if lists[one] is lists[chosen] and one is not chosen]
    account = Account(chosen, others, lists[chosen], settings)
    _require_known_pegs(account)
    aside = {one: "thought" if s.is_thought else "untagged" for s in sections for one in s.found()}
    aside |= {one: other.set_aside for other in lists for one in other.found}
    return account, aside | dict.fromkeys(account.left_out, "cut") | dict.fromkeys(
        account.found, ""
    )


def _require_known_pegs(account: Account) -> None:
    moves, line = [one.move for one in account.found if one.move.target], account.found[0].line
    if not account.replay.naming.pegs and (used := names_used(moves)):
        settings, labels = account.settings, ",".join(likely_labels(moves, account.replay.puzzle))
        sentence = _NOT_LABELS if settings.tokenizer.labels else settings.advice.unknown_pegs
        fields = {"names": listed(sorted(used)), "labels": labels, "quoted": shlex.quote(labels)}
        raise UnreadableError(tr(sentence, line=line, **fields), line)
