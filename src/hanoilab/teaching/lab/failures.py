"""What went wrong in a case, said without any guess at why."""

import re
from typing import NamedTuple

from hanoilab.errors import shorten
from hanoilab.language import msg, tr
from hanoilab.puzzle.pegs import peg_name
from hanoilab.solver.solving import distance
from hanoilab.teaching.lab.attempts import Attempt, printed_by
from hanoilab.teaching.lab.recording import Recording

_LAST_STEPS = 200
_IN_PLAIN_WORDS = {
    "SyntaxError": msg(
        "Python cannot read this line. Look for a missing colon, bracket or quote, "
        "here or just before."
    ),
    "IndentationError": msg("The spaces at the start of this line do not fit the lines around it."),
    "TabError": msg("This line is indented with tabs and others with spaces: use spaces for all."),
    "NameError": msg(
        "This line uses a name that nothing has been given. Check its spelling, and put "
        "quotes round a peg's letter."
    ),
    "UnboundLocalError": msg(
        "This function reads a variable before giving it a value. To change one "
        "from outside the function, declare it with global or nonlocal."
    ),
    "TypeError": msg(
        "A value here is of the wrong kind, or a call has too many or too few arguments."
    ),
    "IndexError": msg("This line asks a list for an item that it does not have. It may be empty."),
    "KeyError": msg("This line asks a dictionary for a key that it does not have."),
    "AttributeError": msg("The value before the dot has nothing by the name after it."),
    "ValueError": msg("This line is given a value that it cannot use."),
    "ZeroDivisionError": msg("This line divides by zero."),
    "AssertionError": msg("The program's own assertion is false."),
    "RecursionError": msg("Calls kept making more calls, and none of them returned."),
    "OSError": msg("A file could not be used. A program may write only so much to files here."),
    "MemoryError": msg("The program used up all the memory that it is allowed."),
    "EOFError": msg("The program asks for more input, but it is given only the number of disks."),
    "ModuleNotFoundError": msg(
        "A program is one file here, and can import only Python's standard library, without "
        "windows or graphics."
    ),
    "SystemExit": msg("The program ended itself with a failure."),
}


class Fact(NamedTuple):
    gist: str
    sentence: str
    line: int = 0
    step: int | None = None
    """The step at which it went wrong, if not the last."""


def fact_of(attempt: Attempt) -> Fact:
    """For an attempt at a puzzle that is not solved."""
    if attempt.recording.ending != "returned":
        return stopped(attempt)
    if fact := _unread(attempt):
        return fact
    made, puzzle = len(attempt.moves), attempt.case.puzzle()
    if attempt.refused:
        sentence = tr(
            "Move {number} cannot be made: {reason}.",
            number=made + 1,
            reason=attempt.refused.reason,
        )
        if attempt.recording.moves and attempt.recording.output.strip():
            sentence += " " + tr(
                "Only calls of move count in a program that makes any, not what it prints."
            )
        elif said := made < len(attempt.steps) and printed_by(attempt.recording).get(
            attempt.steps[made]
        ):
            sentence += " " + tr('It was printed as "{text}".', text=shorten(said.strip(), 60))
        return _at_move(
            attempt, made, tr("An illegal move"), f"{sentence} {attempt.caveat}".strip()
        )
    if not made:
        returns = (step.line for step in attempt.recording.steps if step.kind == "return")
        return Fact(tr("No moves"), _without_moves(attempt.recording), next(returns, 0))
    position = attempt.position()
    if position != puzzle.goal and position.is_tower():
        pegs = {"peg": peg_name(position.places[0]), "goal": attempt.case.goal}
        return Fact(tr("The wrong peg"), tr("The tower ends on {peg}, not on {goal}.", **pegs))
    counts = {"moves": made, "left": distance(puzzle.starting_at(position))}
    if not (number := attempt.wasted()):
        sentence = tr(
            "It stops after {moves:# move|# moves}, with {left:# move|# moves} still to make.",
            **counts,
        )
        return Fact(tr("Stops short"), sentence)
    said_of_it = {"number": number, "move": attempt.moves[number - 1].phrase(), **counts}
    if position != puzzle.goal:
        sentence = tr(
            "Move {number}, {move}, is legal but does not help. "
            "The program ends with {left:# move|# moves} still to make.",
            **said_of_it,
        )
        return _at_move(attempt, number - 1, tr("A wrong move"), sentence)
    sentence = tr(
        "Move {number}, {move}, is legal but wasted. "
        "The program makes {moves:# move|# moves}, and the minimum is {minimum}.",
        minimum=distance(puzzle),
        **said_of_it,
    )
    return _at_move(attempt, number - 1, tr("A wasted move"), sentence)


def wrong_count(attempt: Attempt) -> Fact:
    recording, call = attempt.recording, attempt.case.call
    if recording.ending != "returned":
        return stopped(attempt)
    line = recording.steps[-1].line if recording.steps else 0
    if recording.value == "None":
        sentence = tr(
            "{call} returns nothing. Give the number back with return: printing is not it.",
            call=call,
        )
        return Fact(tr("Nothing returned"), sentence, line)
    said = {"call": call, "value": recording.value, "minimum": distance(attempt.case.puzzle())}
    return Fact(tr("A wrong count"), tr("{call} returns {value}, not {minimum}.", **said), line)


def stopped(attempt: Attempt) -> Fact:
    recording = attempt.recording
    if recording.ending == "error" or recording.error.startswith("MemoryError"):
        return _error(attempt)
    if recording.ending == "flood":
        sentence = tr(
            "It was stopped for making or printing far too much. A loop may never end, "
            "or the file may try a tower that is too large."
        )
        return Fact(tr("A flood of output"), sentence, recording.line)
    if recording.ending == "broken" and recording.error:
        sentence = tr("What it did could not be judged. {cause}", cause=recording.error)
        return Fact(tr("Not judged"), sentence)
    if recording.ending == "broken":
        return Fact(
            tr("Python stopped"), tr("Python itself stopped while the program was running.")
        )
    sentence = tr("It was still running when its time was up, so it was stopped.")
    lines = sorted({step.line for step in recording.steps[-_LAST_STEPS:] if step.kind == "line"})
    if lines:
        where = (
            msg("When last seen it was going round line {first}, which may be an endless loop.")
            if len(lines) == 1
            else msg(
                "When last seen it was going round lines {first} to {last}, "
                "which may be an endless loop."
            )
        )
        sentence += " " + tr(where, first=lines[0], last=lines[-1])
    return Fact(tr("It does not end"), sentence, lines[0] if lines else 0)


def _error(attempt: Attempt) -> Fact:
    error, line, call = attempt.recording.error, attempt.recording.line, attempt.case.call
    kind = error.partition(":")[0]
    plain = _IN_PLAIN_WORDS.get(kind, msg("Python could not carry on from here."))
    if call and not line and kind in ("NameError", "TypeError"):
        plain = msg(
            "The exercise calls {call}, but the program has no function that takes those "
            'arguments. A program that runs by itself belongs under "A whole program".'
        )
    elif kind == "SyntaxError" and re.search(r"invalid (non-printable )?character", error):
        plain = msg(
            "This line has a character that Python cannot read, such as a curly quote or a "
            "no-break space. Slides and word processors put those in."
        )
    quoted = tr("Python says: {error}", error=error.rstrip(": "))
    return Fact(kind, f"{tr(plain, call=call)} {quoted}", line)


def _unread(attempt: Attempt) -> Fact | None:
    recording, gist = attempt.recording, tr("Moves that cannot be read")
    printed = {} if recording.moves else printed_by(recording)
    for step, text in printed.items():
        if blank := re.search(r"(\{[a-z_]\w*\}).*\{[a-z_]", text[:200]):
            sentence = tr(
                "It prints {blank} itself, not its value. Put an f before the opening quote.",
                blank=blank[1],
            )
            return Fact(gist, sentence, recording.steps[step].line, step)
    return Fact(gist, attempt.unreadable) if attempt.unreadable else None


def _without_moves(recording: Recording) -> str:
    if recording.value != "None":
        return tr(
            "It returns {value}, but makes no move: call move, or print each one.",
            value=recording.value,
        )
    if recording.output.strip():
        return tr('It prints no move that can be read. Print each one like "A -> C".')
    if all(step.kind != "call" for step in recording.steps):
        return tr("It makes no move. A function does nothing until it is called.")
    return tr("It ends without making any move.")


def _at_move(attempt: Attempt, index: int, gist: str, sentence: str) -> Fact:
    if index >= len(attempt.steps):
        return Fact(gist, sentence)
    step = attempt.steps[index]
    return Fact(gist, sentence, attempt.recording.steps[step].line, step)
