"""What is said of one program, and the forms in which a class's marks are printed."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoilab.checker.report import CSV_COLUMNS, Report, csv_cells
from hanoilab.errors import shorten
from hanoilab.numbers import counted

COLUMNS = (*CSV_COLUMNS, "disks", "pupil", "passed", "ignores_size", "finding")
UNTRIED = "untried"
LATE, SEVERAL = "Late", "Several programs"
_NO_FAULTS = "", LATE, SEVERAL
_MOST_OFTEN = 5


class Run(NamedTuple):
    disks: int | None
    verdict: str
    """The checker's, or `failed`, `missing` or `untried`."""
    report: Report


@dataclass
class Mark:
    runs: list[Run]
    has_passed: bool = False
    findings: dict[str, str] = field(default_factory=dict)
    """Each sentence by its kind, which the summary counts. The one that matters most is first."""
    ignores_size: bool = False
    of_exercise: Mapping[str, object] = field(default_factory=dict)

    def finding(self) -> str:
        return " ".join(filter(None, self.findings.values()))


class Row(NamedTuple):
    pupil: str
    file: str
    mark: Mark
    not_run: Sequence[str] = ()

    def own_fields(self) -> dict[str, object]:
        passed, ignores_size = self.mark.has_passed, self.mark.ignores_size
        fields = {"pupil": self.pupil, "passed": passed, "ignores_size": ignores_size}
        return fields | {"finding": self.mark.finding(), **self.mark.of_exercise}

    def json_lines(self) -> Iterator[str]:
        for disks, verdict, report in self.mark.runs:
            fields = {"file": self.file, **report.to_json(), "verdict": verdict, "disks": disks}
            fields |= {**self.own_fields(), "not_run": self.not_run}
            yield json.dumps(fields, separators=(",", ":"))

    def csv_rows(self) -> Iterator[list[object]]:
        own = [str(v).lower() if isinstance(v, bool) else v for v in self.own_fields().values()]
        for disks, verdict, report in self.mark.runs:
            _, _, *cells = csv_cells(self.file, report)
            yield [self.file, verdict, *cells, disks, *own]


def unrun(sizes: Sequence[int | None], verdict: str, kind: str, sentence: str) -> Mark:
    report = Report(verdict="unreadable", error=sentence)
    return Mark([Run(disks, verdict, report) for disks in sizes], findings={kind: sentence})


def table(rows: Sequence[Row], sizes: Sequence[int | None], *, by_file: bool) -> Iterator[str]:
    lines = [["File" if by_file else "Pupil", *(str(n or "Verdict") for n in sizes), "Finding"]]
    for pupil, file, mark, _ in rows:
        verdicts = {run.disks: run.verdict for run in mark.runs}
        cells = (verdicts.get(disks, "-") for disks in sizes)
        lines.append([shorten(file if by_file else pupil, 200), *cells, mark.finding()])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return ("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def summary(rows: Sequence[Row], *, by_file: bool) -> Iterator[str]:
    passed = sum(row.mark.has_passed for row in rows)
    if by_file:
        yield f"Total: {passed:,} of {counted(len(rows), 'program')} right at every size."
    else:
        yield f"Total: {passed:,} of {counted(len(rows), 'pupil')} passed."
    failures_first = sorted(rows, key=lambda row: row.mark.has_passed)
    kinds = Counter(
        kind for row in failures_first for kind in row.mark.findings if kind not in _NO_FAULTS
    )
    if kinds:
        yield "Most often:"
        yield from (f"{count:5,}  {kind}" for kind, count in kinds.most_common(_MOST_OFTEN))
