"""Marking the links that pupils send back. Each is replayed or marked again, never believed.

A page shows the marks in its own language and the CSV in English, so they are made in none.
"""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, field, fields, replace
from hashlib import sha256
from itertools import islice
from typing import Any, Literal, TypeAlias

from hanoilab.budget import OverBudgetError, consult
from hanoilab.errors import HanoiError, LimitError, shorten
from hanoilab.formats.links import tokens_in
from hanoilab.formats.spreadsheet import csv_line
from hanoilab.game.challenges import Challenge
from hanoilab.game.games import Game
from hanoilab.game.review import review
from hanoilab.language import ENGLISH, detailed, settled, tr, undecided
from hanoilab.limits import MAX_MARKED_LINKS, MAX_NAME
from hanoilab.puzzle.position import Position
from hanoilab.teaching.assignments import Program, Progress, QuestionSet, Task, Work, open_hand_in
from hanoilab.teaching.course import Lesson
from hanoilab.teaching.lab.exercises import Exercise
from hanoilab.teaching.lab.marks import ProgramMark
from hanoilab.trainer.marking import commonest_mistakes, mark, tallies
from hanoilab.trainer.results import Answer

_TYPES: dict[type, Literal["game", "trainer", "code", "lesson"]] = {
    Game: "game",
    QuestionSet: "trainer",
    Exercise: "code",
    Lesson: "lesson",
}
_MOST_COPIES = 4
"""Replies quote each other, so the same link may be pasted several times."""
_ACTIONS_SEARCHED_FOR_A_SLIP = 500
_OUR_ADDRESS = re.compile(
    r"/(?:teach/?#?(?!\S)|(?:train|code)/?\?|go/?\?|\?(?:mode|review)=)|[?&]assignment=|(?:^|\s)\S*/#(?!\S)"
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """One task of one link, as the CSV has it."""

    link: int | None = None
    """Its place among the links in the text, from 1."""
    type: Literal["game", "trainer", "code", "lesson", "unreadable"]
    name: str = ""
    assignment: str = ""
    puzzle: str = ""
    moves: str = ""
    over_minimum: str = ""
    undos: str = ""
    hints: str = ""
    score: str = ""
    score_by_kind: str = ""
    commonest_mistake: str = ""
    seconds: float | None = None
    status: str
    task: int | None = None
    file: str = ""
    detail: str = ""


Place: TypeAlias = tuple[int | None, int | None]
"""A row's link and task."""
Outcome: TypeAlias = Literal["full", "part", "none", "waiting"]


@dataclass(frozen=True, slots=True)
class HandedProgram:
    key: str
    """The same for the same program on the same exercise, and for no other."""
    token: str
    exercise: str
    source: str


@dataclass(frozen=True, slots=True)
class MarkedTask:
    task: Task
    row: Row
    outcome: Outcome
    gist: str
    mistakes: Sequence[str] = ()
    program: HandedProgram | None = None
    reach: tuple[int, ...] = ()
    """Of two hand-ins of one pupil's task, the one that has the greater counts."""
    work: Work = None
    title: str = ""


@dataclass(frozen=True, slots=True)
class MarkedLink:
    token: str
    name: str
    title: str
    tasks: list[MarkedTask]
    id: str
    by: str

    def assignment(self) -> object:
        """What tells it from others. Links that held one task each had only a title in common."""
        is_whole = not self.token.startswith(("challenge", "result-1-"))
        return self.id or (self.title, *(one.task.address() for one in self.tasks if is_whole))


@dataclass(slots=True)
class Marking:
    links: list[MarkedLink] = field(default_factory=list)
    problems: list[Row] = field(default_factory=list)

    def rows(self) -> list[Row]:
        rows = [task.row for link in self.links for task in link.tasks] + self.problems
        rows.sort(key=lambda row: (row.link is None, row.link))
        return [Row(**{key: english(cell) for key, cell in asdict(row).items()}) for row in rows]

    def as_csv(self, counted: Container[Place]) -> str:
        header = [*(column.name for column in fields(Row)), "counts"]
        rows = ([*astuple(r), str((r.link, r.task) in counted).lower()] for r in self.rows())
        return "".join(map(csv_line, [header, *rows]))


def english(cell: Any) -> Any:  # noqa: ANN401
    return settled(cell, ENGLISH) if isinstance(cell, str) else cell


@undecided()
def mark_links(text: str, verdicts: Mapping[str, ProgramMark] = {}) -> Marking:
    """Every distinct link in some text. A bad link spoils no other."""
    pasted = list(islice(tokens_in(text), _MOST_COPIES * MAX_MARKED_LINKS + 1))
    tokens = list(dict.fromkeys(pasted))
    if len(tokens) > MAX_MARKED_LINKS or len(pasted) > _MOST_COPIES * MAX_MARKED_LINKS:
        raise LimitError(tr("At most {most} links can be marked at a time.", most=MAX_MARKED_LINKS))
    marking = Marking(problems=list(islice(_lines_with_no_result(text), MAX_MARKED_LINKS)))
    for number, token in enumerate(tokens, 1):
        try:
            consult()
            marking.links.append(_marked(number, token, verdicts))
            continue
        except OverBudgetError:
            cause = tr("The links before this one took all the time allowed: mark it apart.")
        except HanoiError as error:
            cause = str(error)
        problem = Row(link=number, type="unreadable", puzzle=_as_pasted(token, text), status=cause)
        marking.problems.append(problem)
    return marking


def _as_pasted(token: str, text: str) -> str:
    """Its start, after the words before it on its line, which often say whose it is."""
    at = max(text.find(token[:200]), 0)
    *words, _ = text[max(at - 200, 0) : at].rpartition("\n")[2].split(" ")
    return " ".join([*(word for word in words[-3:] if len(word) <= MAX_NAME), shorten(token)])


def _lines_with_no_result(text: str) -> Iterator[Row]:
    """Pupils often send the page's own address in place of the link that it gives them."""
    for line in re.finditer(r"(?m)^.*/.*$", text):
        consult()
        if _OUR_ADDRESS.search(line[0][:2000]) and next(tokens_in(line[0]), None) is None:
            status = tr("This address holds no result: ask for the link that is shown at the end.")
            yield Row(type="unreadable", puzzle=shorten(line[0].strip(), 120), status=status)


def _marked(number: int, token: str, verdicts: Mapping[str, ProgramMark]) -> MarkedLink:
    name, title, tasks, key, by = open_hand_in(token)
    marked = [
        replace(_task(task, work, token, verdicts), work=work, title=task.title())
        for task, work in tasks
    ]
    placed = [
        replace(one, row=replace(one.row, link=number, name=name, assignment=title, task=place))
        for place, one in enumerate(marked, 1)
    ]
    return MarkedLink(token, name, title, placed, key, by)


def _task(task: Task, work: Work, token: str, verdicts: Mapping[str, ProgramMark]) -> MarkedTask:
    if isinstance(work, Challenge):
        return _game(work)
    if isinstance(task, Exercise) and isinstance(work, Program):
        reach = bool(work.source), work.written
        return replace(_program(task, work, token, verdicts), reach=reach)
    if isinstance(task, Lesson) and isinstance(work, Progress):
        return _lesson(task, work)
    if isinstance(task, QuestionSet) and work and not isinstance(work, Program | Progress):
        return _questions(task, work)
    row = Row(
        type=_TYPES[type(task)],
        puzzle=task.title(),
        status=tr("Not done"),
    )
    return MarkedTask(task, row, "none", row.status)


def _program(
    task: Exercise, work: Program, token: str, verdicts: Mapping[str, ProgramMark]
) -> MarkedTask:
    status = tr("Not run yet") if work.source else tr("Nothing to mark")
    row = Row(type="code", puzzle=task.title(), status=status, file=work.file, detail=work.note)
    if not work.source:
        return MarkedTask(task, row, "none", row.status)
    key = sha256(ascii((task.name, work.source)).encode()).hexdigest()
    handed = HandedProgram(key, token, task.name, work.source)
    if (verdict := verdicts.get(key)) is None:
        return MarkedTask(task, row, "waiting", row.status, (), handed)
    row = replace(
        row,
        score=tr("{passed} of {sizes:# size|# sizes}", passed=verdict.passed, sizes=verdict.sizes),
        commonest_mistake=verdict.gist() if verdict.fault else "",
        status="Failed (run again)" if verdict.fault else "Passed (run again)",
        detail=f"{verdict.detail} {work.note}".strip(),
    )
    mistakes = [f"{verdict.fault}."] if verdict.fault else []
    return MarkedTask(task, row, "part" if mistakes else "full", verdict.gist(), mistakes, handed)


def _lesson(task: Lesson, work: Progress) -> MarkedTask:
    is_finished = work.steps >= len(task.steps)
    score = tr(
        "{done} of {steps} steps, {mistakes:# mistake|# mistakes}",
        done=min(work.steps, len(task.steps)),
        steps=len(task.steps),
        mistakes=work.mistakes,
    )
    status = "Finished (unconfirmed)" if is_finished else "Begun (unconfirmed)"
    row = Row(type="lesson", puzzle=task.title(), score=score, status=status)
    return MarkedTask(task, row, "full" if is_finished else "part", row.score, reach=(work.steps,))


def _game(played: Challenge) -> MarkedTask:
    game, score, milliseconds, _, _, run = played
    is_solved = score.outcome == "solved"
    ending = tr("Perfect") if score.is_perfect() else tr("Solved")
    if not is_solved:
        ending = tr("Not solved: cut at move {number}", number=score.moves)
    row = Row(
        type="game",
        puzzle=game.title(),
        moves=str(score.moves),
        over_minimum=str(score.over) if is_solved else "",
        undos=str(score.undos),
        hints=str(score.hints),
        seconds=round(milliseconds / 1000, 1),
        status=f"{ending} ({'confirmed by replay' if run else 'unconfirmed: score only'})",
    )
    counts = [
        tr("{moves:# move|# moves}", moves=score.moves) if is_solved else "",
        tr("{moves} over", moves=score.over) if is_solved and score.over else "",
        tr("{undos:# undo|# undos}", undos=score.undos) if score.undos else "",
        tr("{hints:# hint|# hints}", hints=score.hints) if score.hints else "",
        "" if run else tr("unconfirmed"),
    ]
    gist = detailed(ending, *counts)
    reach = (is_solved, -score.over, -score.undos - score.hints) if is_solved else (0, score.moves)
    outcome: Outcome = "full" if score.is_perfect() else "part"
    return MarkedTask(game, row, outcome, gist, _first_slip(played), reach=reach)


def _first_slip(played: Challenge) -> list[str]:
    if played.run is None or not played.score.over:
        return []
    opening = replace(played.run, events=played.run.events[:_ACTIONS_SEARCHED_FOR_A_SLIP])
    slips = (
        tr(
            "{position} Moving {made} wastes moves. Better: {better}.",
            position=Position.parse(turn.slip.before).describe(),
            made=turn.move.phrase(),
            better=turn.slip.better.phrase(),
        )
        for turn in review(opening)
        if turn.slip and turn.slip.better
    )
    return list(islice(slips, 1))


def _questions(task: QuestionSet, answers: Sequence[Answer]) -> MarkedTask:
    marks = [mark(*answer) for answer in answers]
    sizes = sorted({answer.question.disks for answer in answers})
    mistakes = [sentence for sentence, _ in commonest_mistakes(marks)]
    right, out_of = sum(one.is_right for one in marks), max(task.questions, len(marks))
    is_stopped, counts = len(marks) < out_of, {"right": right, "asked": out_of, "done": len(marks)}
    row = Row(
        type="trainer",
        puzzle=" to ".join(map(str, sorted({sizes[0], sizes[-1]}))) + " disks",
        # "7 of 10", since a spreadsheet would turn "7/10" into a date.
        score=tr("{right} of {asked}", **counts),
        score_by_kind=", ".join(
            tr("{kind} {right} of {asked}", kind=t.kind.label, right=t.right, asked=t.asked)
            for t in tallies(marks)
        ),
        commonest_mistake=mistakes[0] if mistakes else "",
        seconds=round(sum(one.milliseconds for one in marks) / 1000, 1),
        status=f"Marked again; stopped after {len(marks)}" if is_stopped else "Marked again",
    )
    outcome: Outcome = "full" if right == out_of else "part"
    gist = tr("{right} of {asked}; stopped after {done}", **counts) if is_stopped else row.score
    return MarkedTask(task, row, outcome, gist, mistakes, reach=(len(marks),))
