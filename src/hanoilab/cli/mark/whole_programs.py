"""Running a whole program at each size, and saying of it what a teacher would."""

from dataclasses import dataclass, replace

from hanoilab.checker.check import check_text
from hanoilab.checker.report import Report
from hanoilab.cli.mark.marks import UNTRIED, Mark, Run
from hanoilab.cli.mark.processes import Ended
from hanoilab.cli.mark.starting import Start
from hanoilab.numbers import counted
from hanoilab.puzzle.puzzle import PuzzleOptions

_MORE_ANSWERS = "1\n2\n3\n" * 3
"""Numbers will do for a name, a peg or a choice from a menu."""
_OUTPUT_COMPARED = 50_000
_FEWEST_ASKED_FOR = 3
_SILENT = "It prints nothing. If it only defines a function, use --exercise."
_ASKS_MORE = "Asks for more input"
_OTHER_PEG = "Builds on the other peg"
_KINDS = {
    "solved": "Wastes moves",
    "incomplete": "Stops short",
    "illegal": "An illegal move",
    "unreadable": "No moves that can be read",
}


@dataclass(frozen=True)
class Task:
    sizes: range
    options: PuzzleOptions
    labels: str | None
    template: str | None
    given: str
    seconds: float
    require_optimal: bool
    is_literal: bool
    """Whether each run is judged only as it was asked for, as `--run` promises."""

    def check(self, output: bytes, disks: int | None, goal: str | None = None) -> Report:
        options = self.options._replace(disks=disks, goal=goal or self.options.goal)
        return check_text(output, options, self.labels, template=self.template)

    def accepts(self, run: Run) -> bool:
        return run.verdict == "optimal" or (run.verdict == "solved" and not self.require_optimal)


class Trial:
    """One program at every size."""

    def __init__(self, task: Task, start: Start, *, trusts_status: bool = True) -> None:
        self._task, self._start, self._trusts_status = task, start, trusts_status
        self._flags: dict[str, str] = {}
        self._kinds: dict[int | None, str] = {}
        self._asks_more: dict[object, bool] = {}

    def mark(self) -> Mark:
        task, runs, fixed = self._task, list[Run](), _FixedSize(self._task)
        for disks in task.sizes:
            ended = self._run(disks)
            fixed.see(ended)
            runs.append(self._judged(disks, ended))
            # It would only take longer, unless it was waiting for a size that it accepts.
            is_waiting = disks < _FEWEST_ASKED_FOR and self._kinds.get(disks) == _ASKS_MORE
            if ended.status is None and not (task.is_literal or is_waiting):
                untried = Report(verdict="unreadable", error="A smaller size had to be stopped.")
                runs += [Run(more, UNTRIED, untried) for more in task.sizes if more > disks]
                break
        if len(task.sizes) == 1 and fixed.size:
            fixed.see(self._run(disks - 1 if disks > 1 else disks + 1))
        excused = {} if task.is_literal else self._too_short(runs)
        marked = [run for run in runs if run.disks not in excused]
        runs, findings = [excused.get(run.disks, run) for run in runs], self._findings(marked)
        if fixed.size:
            self._flags = {}
            own = [self._judged(fixed.size, ended)]
            runs = marked = runs if task.is_literal else own
            sentence = _ignoring(own[0], task)
            findings = {"Ignores the size": sentence, **self._findings(own)}
        return Mark(runs, all(map(task.accepts, marked)), findings, bool(fixed.size))

    def _too_short(self, runs: list[Run]) -> dict[int | None, Run]:
        """The checker learns a wording from its repeats, and one or three moves may be too few."""
        unread = Report(verdict="unreadable", error="So few moves do not show their wording.")
        short: dict[int | None, Run] = {
            disks: Run(disks, unread.verdict, unread)
            for disks, _, report in runs
            if disks in (1, 2) and report.error and self._kinds.get(disks) in (None, _ASKS_MORE)
        }
        rest = [run for run in runs if run.disks not in short]
        if not short or runs[-1].disks in (1, 2) or not all(map(self._task.accepts, rest)):
            return {}
        sizes = " and ".join(f"n={disks}" for disks in short)
        self._flags["Too short to read"] = f"No moves could be read at {sizes}, so the rest count."
        return short

    def _run(self, disks: int, more: str = "") -> Ended:
        given = self._task.given.replace("{n}", str(disks)) + more
        return self._start(disks, given, self._task.seconds)

    def _judged(self, disks: int, ended: Ended) -> Run:
        task, failure = self._task, ended.failure
        report = task.check(ended.output if ended.status is not None else b"", disks)
        if (peg := report.tower_on) and not (task.options.goal or task.is_literal):
            self._flags[_OTHER_PEG] = f"It builds its tower on {peg}."
            report = replace(task.check(ended.output, disks, peg), tower_on=peg)
        report = replace(report, replay=())
        may_be_forgiven = not task.is_literal and report.verdict in ("optimal", "solved", "illegal")
        if failure and may_be_forgiven and not self._trusts_status and (ended.status or 0) > 0:
            failure = None
        is_faulty = not (failure or report.error or task.is_literal or report.is_solved())
        if (failure or report.error or is_faulty) and self._wants_more(disks, ended, is_faulty):
            if may_be_forgiven and not is_faulty:
                self._flags[_ASKS_MORE] = "After its moves it asks for more input."
                return Run(disks, report.verdict, report)
            self._kinds[disks] = _ASKS_MORE
            error = 'It wants more input than it was given: supply it, as in --input "{n}\\nA\\nC".'
            verdict = "failed" if failure or not task.is_literal else report.verdict
            return Run(disks, verdict, Report(verdict="unreadable", error=error))
        if not failure:
            said = report if ended.output.strip() else replace(report, error=_SILENT)
            return Run(disks, report.verdict, said)
        self._kinds[disks] = "Does not end" if ended.status is None else "Crashes"
        also = " Its moves were right until then." if report.is_solved() else ""
        return Run(disks, "failed", Report(verdict="unreadable", error=failure + also))

    def _wants_more(self, disks: int, ended: Ended, is_faulty: bool) -> bool:
        """Found by trying: only a program that reads on can do otherwise when there is more. C goes
        on with whatever it could not read, so more input may even mend faulty moves."""
        if (case := (ended.failure, disks < _FEWEST_ASKED_FOR, is_faulty)) not in self._asks_more:
            first, again = map(self._outline, (ended, self._run(disks, _MORE_ANSWERS)))
            self._asks_more[case] = first[-1] != again[-1] if is_faulty else first != again
        return self._asks_more[case]

    def _outline(self, ended: Ended) -> tuple[object, ...]:
        """What is the same from one run to the next, even where a program prints the time."""
        opening = ended.output[:_OUTPUT_COMPARED]
        return ended.failure, len(opening.split()), self._task.check(opening, None).verdict

    def _findings(self, runs: list[Run]) -> dict[str, str]:
        if _OTHER_PEG in self._flags:  # The flag says it, in place of each report's advice.
            runs = [run._replace(report=replace(run.report, tower_on=None)) for run in runs]
        failed = [run for run in runs if not self._task.accepts(run)]
        failed.sort(key=lambda run: run.verdict == "unreadable")  # Any other says more.
        notable = [run for run in runs if run.report.gist() or run.report.caveats]
        if (first := next(iter(failed or notable), None)) is None:
            return self._flags
        disks, verdict, report = first
        kind = self._kinds.get(disks) if verdict == "failed" else _KINDS.get(verdict)
        if report.tower_on and verdict == "incomplete":
            kind = _OTHER_PEG
        sentence = f"n={disks}: {report.gist()} {report.caveat()}"
        flags = {flag: said for flag, said in self._flags.items() if flag != kind}
        return {kind or "": " ".join(sentence.split()), **flags}


class _FixedSize:
    """Watches for a program that prints the same moves whatever size it is given."""

    def __init__(self, task: Task) -> None:
        self.size: int | None = None
        self._first: Report | None = None
        self._task = task

    def see(self, ended: Ended) -> None:
        if self._first and not self.size:
            return
        report = self._task.check(ended.output if ended.status is not None else b"", None)
        first = self._first = self._first or report
        is_same = (report.move_count, report.replay) == (first.move_count, first.replay)
        # One move is also all that a broken recursion prints.
        is_a_tower = report.puzzle and report.puzzle.disks > 1 and (report.move_count or 0) > 1
        self.size = report.puzzle.disks if report.puzzle and is_same and is_a_tower else None


def _ignoring(own: Run, task: Task) -> str:
    size = counted(own.disks or 0, "disk")
    if task.is_literal:
        return f"It ignores the size. At its own, {size}, it would be {own.verdict}."
    return f"It ignores the size, and is {own.verdict} at its own: {size}."
