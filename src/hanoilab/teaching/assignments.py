"""An assignment's tasks, and the one result link in which a pupil hands them all in.

A task is named by a query: a game's address, the trainer's settings with `questions`, a
`lesson`, or the code lab's `exercise`.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import NamedTuple, TypeAlias
from urllib.parse import parse_qs, urlencode

from hanoilab.errors import LimitError, MalformedError, shorten
from hanoilab.formats.links import Fields, seal, unseal
from hanoilab.game import challenges
from hanoilab.game.games import Game, game_at, open_game
from hanoilab.language import detailed, tr
from hanoilab.limits import MAX_PROGRAM, MAX_TASKS
from hanoilab.teaching.course import Lesson, lesson_named
from hanoilab.teaching.lab.exercises import Exercise, exercise_named
from hanoilab.trainer import ladder, results
from hanoilab.trainer.results import Answer
from hanoilab.trainer.settings import Settings, number_in

_LONGEST_NOTE = 1_000


class QuestionSet(NamedTuple):
    questions: int
    settings: Settings | None
    """None in a result link of version 1, which did not say."""

    def address(self) -> str:
        """With every setting, so that a link keeps its meaning even if a default changes."""
        fields = {"questions": self.questions, **(asdict(self.settings) if self.settings else {})}
        return urlencode(fields, doseq=True).lower()

    def title(self) -> str:
        if self.settings is None:
            return tr("Trainer, {questions:# question|# questions}", questions=self.questions)
        level = self.settings.level
        return tr(
            "Trainer, {questions:# question|# questions} from level {level}: {kinds}",
            questions=self.questions,
            level=level,
            kinds=detailed(*(kind.label for kind in self.settings.kind or ladder.kinds_at(level))),
        )


@dataclass(frozen=True, slots=True)
class Program:
    source: str
    written: int = 0
    """When it was last changed, by its own browser's clock."""
    file: str = ""
    """Its name, if it came as a file."""
    note: str = ""
    """Why a pupil's files hold no program, or which counts. In no language: see `undecided`."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Through a lesson. There is nothing in it to replay, so it is the pupil's browser's word."""

    steps: int
    mistakes: int


Task: TypeAlias = Game | QuestionSet | Exercise | Lesson
Work: TypeAlias = challenges.Challenge | Sequence[Answer] | Program | Progress | None


class HandIn(NamedTuple):
    name: str
    title: str
    tasks: Sequence[tuple[Task, Work]]
    id: str = ""
    """The assignment's. Blank where its link had none."""
    by: str = ""
    """The same in every hand-in of one pupil's work, where that is known."""


def read_task(query: str, random: Random | None = None) -> Task:
    """A Scramble with no start is dealt from `random`."""
    fields = parse_qs(query, keep_blank_values=True)
    if "exercise" in fields:
        return exercise_named(fields["exercise"][0])
    if "lesson" in fields:
        return lesson_named(fields["lesson"][0])
    if "questions" not in fields:
        return open_game(query, random) if random else game_at(query)
    settings, questions = (
        Settings.from_fields(fields),
        number_in("questions", fields["questions"][0]),
    )
    ladder.require_workload(settings.level, questions)
    return QuestionSet(questions, settings)


def program_in(source: str, written: int = 0) -> Program | None:
    if len(source) > MAX_PROGRAM:
        raise LimitError(tr("A program may have at most {most} characters.", most=MAX_PROGRAM))
    return Program(source, written) if source else None


def seal_hand_in(hand_in: HandIn) -> str:
    tasks = [{"task": task.address(), **_work_fields(work)} for task, work in hand_in.tasks]
    about = {"name": hand_in.name, "for": hand_in.title, "id": hand_in.id, "by": hand_in.by}
    return seal(results.KIND, {**about, "tasks": tasks})


def open_hand_in(token: str) -> HandIn:
    """Any link that a pupil may send back: a result of either version, or a challenge."""
    if token.startswith(challenges.KIND):
        played = challenges.open_challenge(token)
        return HandIn(played.name, played.assignment, [(played.game, played)])
    fields = unseal(results.KIND, token)
    name, title = fields.label("name"), fields.label("for")
    if token.startswith(f"{results.KIND}-1-"):
        return HandIn(
            name, title, [(QuestionSet(fields.count("set"), None), results.answers_in(fields))]
        )
    tasks = fields.need("tasks", list)
    if not 1 <= len(tasks) <= MAX_TASKS:
        raise LimitError(tr("An assignment has 1 to {most} tasks.", most=MAX_TASKS))
    opened = [_opened(Fields(task)) for task in tasks]
    return HandIn(name, title, opened, fields.label("id"), fields.label("by"))


def _work_fields(work: Work) -> dict[str, object]:
    if isinstance(work, Program):
        fields = {"program": work.source, "at": work.written, "file": work.file, "note": work.note}
        return {name: value for name, value in fields.items() if value}
    if isinstance(work, Progress):
        return {**asdict(work)}
    if not isinstance(work, challenges.Challenge):
        return {"answers": results.answer_fields(work)} if work else {}
    return {"actions": work.run and work.run.actions(), "ms": work.milliseconds}


def _opened(fields: Fields) -> tuple[Task, Work]:
    task, actions = read_task(fields.need("task", str)), fields.get("actions", str)
    if isinstance(task, Game):
        return task, challenges.replayed(task, actions, fields.count("ms")) if actions else None
    if isinstance(task, Lesson):
        is_begun = fields.get("steps", int)
        return task, Progress(fields.count("steps"), fields.count("mistakes")) if is_begun else None
    if isinstance(task, Exercise):
        return task, _opened_program(fields)
    answers = results.answers_in(fields) if fields.get("answers", list) else None
    if len(answers or ()) > task.questions:
        raise MalformedError(tr("This result holds more answers than its task has questions."))
    return task, answers


def _opened_program(fields: Fields) -> Program | None:
    program = program_in(fields.get("program", str) or "", fields.get("at", int) or 0)
    file, note = (shorten(fields.get(name, str) or "", _LONGEST_NOTE) for name in ("file", "note"))
    return replace(program or Program(""), file=file, note=note) if program or note else None
