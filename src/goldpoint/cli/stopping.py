"""This module stops the server cleanly, whichever way the system asks it to stop."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_CLOSING_EVENTS = (2, 5, 6)
"""Windows gives these event numbers to a closed console, logging off and shutting down."""
_OTHER_SIGNALS = ("SIGHUP", "SIGBREAK")
"""The signals mean a closed terminal, and Ctrl-Break on Windows. Each system has only one."""
_console_handlers: list[object] = []
"""Windows may call these handlers until the process ends, so they must never be collected."""


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Treat a closed terminal or console as SIGTERM, and make SIGTERM exit this block cleanly.

    While uvicorn serves, it takes SIGTERM itself, and passes it on once it has stopped.
    """
    signal.signal(signal.SIGTERM, _exit_once)
    for number in (getattr(signal, name, None) for name in _OTHER_SIGNALS):
        # Under `nohup`, a hang-up is to stay ignored.
        if number and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGTERM))
    stopped = threading.Event()
    if sys.platform == "win32":
        handler_type = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)
        handler = handler_type(lambda event: on_console_event(event, stopped))
        _console_handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        stopped.set()


@contextmanager
def keeping_hang_ups() -> Iterator[None]:
    """Restore the hang-up handlers after the block.

    uvicorn's supervisor sets its own, which would restart the workers instead of stopping.
    """
    numbers = filter(None, (getattr(signal, name, None) for name in _OTHER_SIGNALS))
    handlers = {number: signal.getsignal(number) for number in numbers}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


def on_console_event(event: int, stopped: threading.Event) -> bool:
    """Stop the server if the console is closing, and say whether it was.

    Windows calls this on a thread of its own, and ends the process as soon as it returns.
    """
    if event not in _CLOSING_EVENTS:
        return False
    signal.raise_signal(signal.SIGTERM)
    stopped.wait()
    return True


def _exit_once(*_: object) -> None:
    # A closed terminal signals more than once, and a repeat must not cut the stop short.
    signal.signal(signal.SIGTERM, lambda *_: None)
    sys.exit()
