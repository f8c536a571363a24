"""Runs a program again and again in one interpreter, each time as if in a new process."""

import atexit
import builtins
import errno
import gc
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
from contextlib import suppress
from types import CodeType, ModuleType, TracebackType
from typing import NoReturn

FILE = "Main.py"
# A first import takes long enough to look like a slow run.
USUAL_MODULES = "array bisect collections copy functools heapq io itertools math queue string"
# The frames of this file that lie below the program's.
OWN_FRAMES = 3
DEFAULT_RECURSION_LIMIT = 1000
SHOWN_FRAMES = 6

# `End` in protocol.ts.
End = dict[str, int | str]

program: CodeType
# An end that the program cannot take back by catching `Stop`.
forced_end: End | None = None


class Stop(BaseException):
    """Unwinds a program whose end is settled."""


def stop(end: End) -> NoReturn:
    global forced_end
    forced_end = forced_end or end
    raise Stop


def exit_at_once(status: int) -> NoReturn:
    """`os._exit`, which writes out no buffer."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    stop({"exited": status % 256})


def start_thread(thread: threading.Thread) -> None:
    """Programs start a thread only to get a larger stack, so it can run here and now."""
    try:
        thread.run()
    except Stop:
        raise
    except BaseException as error:
        end = end_by(error)
        if "undecided" in end:
            stop(end)


def wait_for_thread(*_arguments: object, **_named: object) -> NoReturn:
    stop({"undecided": "threads"})


def do_nothing(*_arguments: object, **_named: object) -> int:
    return 0


def set_recursion_limit(limit: int) -> None:
    real_set_recursion_limit(min(limit + OWN_FRAMES, 2**31 - 1))


def unlink_traceback(error: BaseException) -> traceback.StackSummary:
    """Returns the program's last frames. Freeing a long chain at once would overflow the stack."""
    links: list[TracebackType] = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next

    frames = traceback.StackSummary()
    while links:
        link = links.pop()
        link.tb_next = None
        code = link.tb_frame.f_code
        if code.co_filename == FILE and len(frames) < SHOWN_FRAMES:
            frames.insert(0, traceback.FrameSummary(FILE, link.tb_lineno, code.co_name))
    return frames


def obstacle(error: BaseException) -> str | None:
    """What the browser lacks, if that is why `error` was raised."""
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "stack"
    if isinstance(error, RuntimeError) and "thread" in str(error):
        return "threads"
    if isinstance(error, ModuleNotFoundError):
        package = (error.name or "").partition(".")[0]
        return "system" if package in sys.stdlib_module_names else None
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV):
        return "system"
    return None


def end_by(error: BaseException) -> End:
    """Prints what Python would on `error`."""
    frames = unlink_traceback(error)
    if isinstance(error, Stop):
        return {}
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return {"exited": (error.code or 0) % 256}
        os.write(2, f"{error.code}\n".encode(errors="replace"))
        return {"exited": 1}
    if lacking := obstacle(error):
        return {"undecided": lacking}

    lines = ["Traceback (most recent call last):\n", *frames.format()]
    lines += traceback.format_exception_only(error)
    with suppress(OSError):
        os.write(2, "".join(lines).encode(errors="replace"))
    return {"exited": 1}


def open_streams() -> None:
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def restore_modules() -> None:
    """Undoes assignments such as `sys.stdin = …`. A submodule that was imported stays."""
    for module, saved in SAVED_MODULES:
        names = vars(module)
        for name in names.keys() - saved.keys():
            if not isinstance(names[name], ModuleType):
                del names[name]
        names.update(saved)


def load(source: str) -> str | None:
    """Compiles the program for the runs that follow, or returns why it cannot."""
    global program
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    try:
        program = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run() -> str:
    """Runs the program once, and returns its end as JSON."""
    global forced_end
    forced_end = None
    open_streams()
    set_recursion_limit(DEFAULT_RECURSION_LIMIT)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE

    end: End = {"exited": 0}
    try:
        exec(program, vars(main))
    except BaseException as error:
        end = end_by(error)

    # What an interpreter does as it exits. A file that is freed later would close the next run's.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    restore_modules()
    vars(main).clear()
    gc.enable()
    gc.collect()
    return json.dumps(forced_end or end)


real_set_recursion_limit = sys.setrecursionlimit
resource = sys.modules["resource"] = ModuleType("resource")
vars(resource).update(setrlimit=do_nothing, RLIMIT_STACK=3, RLIM_INFINITY=-1)
vars(sys).update(setrecursionlimit=set_recursion_limit, argv=[FILE])
vars(os).update(_exit=exit_at_once)
vars(threading).update(stack_size=do_nothing)
threading.Thread.start = start_thread  # type: ignore[method-assign, assignment]
threading.Thread.join = do_nothing  # type: ignore[method-assign, assignment]
threading.Condition.wait = wait_for_thread  # type: ignore[method-assign]

WATCHED = [builtins, os, sys, threading, *map(importlib.import_module, USUAL_MODULES.split())]
SAVED_MODULES = [(module, dict(vars(module))) for module in WATCHED]
# Each run ends in a collection, which then has only the program's objects to look at.
gc.freeze()
