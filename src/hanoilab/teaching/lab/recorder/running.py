"""One run of a program, with its streams replaced and its steps traced."""

import builtins
import codecs
import dis
import io
import json
import reprlib
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import FrameType, ModuleType
from typing import Any, TypeAlias

from .reading import first_dead_line

Tell: TypeAlias = Callable[[str, bool], None]

FILE = "program.py"
_LONGEST_VALUE = 60
_MOST_VALUES = 8
_USUAL_DEPTH = 1_000
_RESERVE = 8_000_000
"""Bytes that are let go to write the recording of a program that has taken all the others."""
_IS_FUNCTION, _IS_GENERATOR = 0x1, 0x20
_PLAIN = (int, float, list, tuple, dict, set, type(None))


class _Flood(BaseException):
    """No Exception, so that a program's own handlers let it through."""


class _Arguments(list[str]):
    """`sys.argv`, which knows whether the size was taken from it."""

    is_read = False

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401
        self.is_read |= index != 0
        return super().__getitem__(index)


class _Sink(io.RawIOBase):
    """The bytes under a stream, which a program may wrap in a stream of its own."""

    def __init__(self) -> None:
        self.take: Callable[[str], None] = lambda _: None
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:  # noqa: ANN401
        self.take(self._decoder.decode(bytes(data)))
        return len(data)

    def close(self) -> None:
        """It serves every case, since a logger keeps the stream that it was first given."""


_SINK = _Sink()


def _stream(under: Any) -> io.TextIOWrapper:  # noqa: ANN401
    return io.TextIOWrapper(under, "utf-8", "replace", "\n", write_through=True)


class Recorder:
    def __init__(self, job: Mapping[str, Any], tell: Tell) -> None:
        self._job, self._tell = job, tell
        self._input = io.BytesIO(f"{job['disks']}\n".encode())
        self._arguments = _Arguments([FILE, str(job["disks"])])
        self._is_told = self._reads_size = False
        self._dead_line = first_dead_line(job["source"])
        self._begin()

    def run(self) -> None:
        source, call = self._job["source"], self._job["call"]
        # Where a function is asked for, the program is imported, as a test would import it.
        module = ModuleType("program" if call else "__main__")
        names, sys.modules[module.__name__] = vars(module), module

        def move(source: object, target: object) -> None:
            self._move(source, target)

        move.__qualname__ = "move"
        names |= {
            "__file__": FILE,
            "__builtins__": vars(builtins) | {"move": move, "input": _input},
        }
        sys.stdin, sys.argv, _SINK.take = _stream(self._input), self._arguments, self._print
        sys.setrecursionlimit(_USUAL_DEPTH)
        time.sleep = lambda _: None
        with redirect_stdout(_stream(_SINK)), redirect_stderr(_stream(_Sink())):
            _, error = self._traced(lambda: exec(compile(source, FILE, "exec"), names))
            value = None
            # A trial call at the foot of the file may run away, and the case shows why it does.
            is_defined = call.partition("(")[0] in names
            goes_on = error is None or (is_defined and isinstance(error, RecursionError | EOFError))
            if call and goes_on:
                self._begin()
                value, later = self._traced(lambda: self._taken(eval(call, names)))
                error = later or (None if isinstance(error, EOFError) else error)
        failure = "flood" if isinstance(error, MemoryError) else "error"
        self._finish("returned" if error is None else failure, value=value, error=error)

    def _move(self, source: object, target: object) -> None:
        pegs = [_shown(source), _shown(target)]
        self._note("move", _line_in(sys._getframe()), "", pegs)
        self._keep(self._moves, "\t".join(pegs) + "\n")

    def _taken(self, value: object) -> object:
        """A function may give its moves back, in a list, in a text or as a generator."""
        if isinstance(value, str | list | tuple | deque | Iterator):
            for item in [value] if isinstance(value, str) else value:
                self._keep(self._returned, f"{item}\n")
            self._note("result", int(str(self._steps[-1]["line"])) if self._steps else 0, "", [])
        return value

    def _begin(self) -> None:
        self._steps: list[dict[str, object]] = []
        self._moves: list[str] = []
        self._output: list[str] = []
        self._returned: list[str] = []
        self._paused: set[FrameType] = set()
        self._room, self._writes = self._job["room"], self._job["writes"]
        self._raised: tuple[object, int] = None, 0

    def _traced(self, work: Callable[[], object]) -> tuple[object, BaseException | None]:
        reserve = bytearray(_RESERVE)
        sys.settrace(self._trace)
        try:
            value = work()
            sys.stdout.flush()
            return value, None
        except BaseException as error:
            del reserve
            if self._raised[0] is error:  # The calls that it cut short did not return.
                del self._steps[self._raised[1] :]
            return None, None if isinstance(error, SystemExit) and not error.code else error
        finally:
            sys.settrace(None)

    def _trace(self, frame: FrameType, event: str, given: Any) -> Any:  # noqa: ANN401
        code = frame.f_code
        if code.co_filename != FILE or code.co_name.endswith(("comp>", "<genexpr>")):
            return None
        is_function = code.co_flags & _IS_FUNCTION
        if event == "exception" and self._raised[0] is not given[1]:
            self._raised = given[1], len(self._steps)
        elif event == "line":
            self._note("line", frame.f_lineno, "", [])
        elif event == "return" and code.co_flags & _IS_GENERATOR and not _is_returning(frame):
            self._paused.add(frame)  # A generator is one call, however often it yields.
        elif event == "call" and is_function and frame not in self._paused:
            taken = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount][:_MOST_VALUES]
            values = [_shown(frame.f_locals.get(name)) for name in taken]
            self._note("call", frame.f_lineno, code.co_name[:_LONGEST_VALUE], values)
        elif event == "return" and is_function:
            self._note("return", frame.f_lineno, _shown(given), [])
        return self._trace

    def _note(self, kind: str, line: int | None, text: str, values: list[str]) -> None:
        if len(self._steps) >= self._job["steps"]:
            return
        self._steps.append({"kind": kind, "line": line or 0, "text": text, "values": values})
        if len(self._steps) == self._job["steps"]:
            # From here it runs at full speed. If it never ends, this is all that is known of it.
            sys.settrace(None)
            self._tell(self._written("timeout"), False)

    def _print(self, text: str) -> None:
        self._keep(self._output, text)
        line, size = _line_in(sys._getframe()), len(text)
        # One `print` writes each of its arguments by itself.
        if 0 < len(self._steps) < self._job["steps"] and self._steps[-1]["kind"] == "print":
            size += int(str(self._steps.pop()["text"]))
        self._note("print", line, str(size), [])

    def _keep(self, texts: list[str], text: str) -> None:
        # To wait for Enter at the end is not to ask for a size.
        has_read = self._arguments.is_read or self._input.closed or self._input.tell() > 0
        self._reads_size |= has_read and bool(text.strip())
        self._room -= len(text)
        self._writes -= 1
        if min(self._room, self._writes) < 0:
            self._finish("flood", line=_line_in(sys._getframe()))
            raise _Flood
        texts.append(text)

    def _finish(self, ending: str, **how: Any) -> None:  # noqa: ANN401
        sys.settrace(None)
        if not self._is_told:
            self._is_told = True
            self._tell(self._written(ending, **how), True)

    def _written(
        self, ending: str, value: object = None, error: BaseException | None = None, line: int = 0
    ) -> str:
        recording = {
            "ending": ending,
            "moves": "".join(self._moves),
            "output": "".join(self._output),
            "returned": "".join(self._returned),
            "call": self._job["call"],
            "deadLine": self._dead_line,
            "value": _shown(value),
            "error": "" if error is None else _error_text(error),
            "line": line if error is None else _error_line(error),
            "readsSize": self._reads_size,
            "steps": self._steps,
        }
        return json.dumps(recording)


def _is_returning(frame: FrameType) -> bool:
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def _input(prompt: object = "") -> str:
    """An `input()` whose answer is thrown away only waits for Enter, so it takes no size."""
    caller = sys._getframe(1)
    codes = (dis.opname[code] for code in caller.f_code.co_code[caller.f_lasti + 2 :: 2])
    if next((name for name in codes if name != "CACHE"), "") != "POP_TOP":
        return input(prompt)
    print(prompt)
    return ""


def _line_in(frame: FrameType | None) -> int:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno or 0 if frame else 0


def _shown(value: object) -> str:
    """A value as a program would write it, cut short."""
    text = f"<{type(value).__name__}>"
    if isinstance(value, str):
        text = json.dumps(value[:_LONGEST_VALUE], ensure_ascii=False)
    elif isinstance(value, _PLAIN):
        with suppress(ValueError):  # A number with too many digits to print.
            text = reprlib.repr(value).replace("'", '"')
    return " ".join(text.split())[:_LONGEST_VALUE]


def _error_text(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message}"[:300]


def _error_line(error: BaseException) -> int:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno or 0
    frames = traceback.walk_tb(error.__traceback__)
    lines = [0, 0, *(line or 0 for frame, line in frames if frame.f_code.co_filename == FILE)]
    # The call that is one too deep may have got no further than its heading.
    return (lines[-2] if isinstance(error, RecursionError) else 0) or lines[-1]
