"""One game's time. Once every thread is waiting, it jumps to the end of the first pause."""
import _thread
import datetime
import itertools
import os
import select
import sys
import threading
import time
import types

REAL = types.SimpleNamespace(sleep=time.sleep, monotonic=time.monotonic)
NAP = 0.0003
PATIENCE = 0.03
now = 0.0
# While a line is being typed no time passes, and a wait for another process takes its real time.
is_typing = has_children = is_seeded = False
_alarms = set()
_order = itertools.count()
_open = open
_own_threads = 0


def pause(seconds, attempt=REAL.sleep):
    """Returns what `attempt` gives, as soon as that is true or the time is up. It waits as long as it is told."""
    global now
    alarm, start = (now + seconds, next(_order)), REAL.monotonic()
    _alarms.add(alarm)
    try:
        while True:
            # Beside a thread that keeps computing, a pause takes its real time.
            is_due = _is_first(alarm) and (not is_typing and _others_are_still() or REAL.monotonic() - start >= seconds)
            if is_due and _is_first(alarm):
                result = attempt is not REAL.sleep and attempt(0)
                if not result:
                    now = max(now, alarm[0])
                return result
            result = attempt(NAP)
            if result:
                return result
    finally:
        _alarms.discard(alarm)


def repeat(action, seconds):
    """In real time, on a thread that is not taken for one of the program's."""
    global _own_threads

    def work():
        started.release()
        while True:
            REAL.sleep(seconds)
            action()

    started = _thread.allocate_lock()
    started.acquire()
    _thread.start_new_thread(work, ())
    started.acquire()
    _own_threads += 1


def pass_typing_time():
    """A program that seeds from the clock in each round needs the clock to have moved."""
    global now
    if is_seeded and _thread._count() == _own_threads:
        now += 1


def settle():
    """Lets other threads finish what they are printing before a line is typed."""
    end = REAL.monotonic() + PATIENCE
    while not _others_are_still() and REAL.monotonic() < end:
        pass


def _is_first(alarm):
    return alarm == min(list(_alarms))


def _others_are_still():
    if _thread._count() == _own_threads and threading.active_count() == 1:
        return True
    if not os.path.isdir("/proc/self/task"):
        used = time.process_time()
        REAL.sleep(10 * NAP)
        return time.process_time() - used < 5 * NAP
    own = str(threading.get_native_id())
    # Twice, because a thread that waits for the interpreter's lock is woken only by the first look.
    return not any(_is_running(task) for _ in range(2) for task in os.listdir("/proc/self/task") if task != own)


def _is_running(task):
    try:
        with _open(f"/proc/self/task/{task}/stat", "rb", 0) as stat:
            return b") R " in stat.read(64)
    except OSError:
        return False


def _read():
    """Time passes with each look, so that a loop that waits for the clock ends."""
    global now
    now += 0.001
    return now


def _sleep(seconds):
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    pause(seconds)


def _wait(timeout, attempt):
    return attempt(timeout) if has_children or timeout is None or timeout <= 0 else pause(timeout, attempt)


class _Waiter:
    """The lock that a Condition sleeps on, and with it Event, Timer, Queue and Future."""

    def __init__(self):
        self._lock = _thread.allocate_lock()
        self.release, self.locked = self._lock.release, self._lock.locked

    def acquire(self, blocking=True, timeout=-1):
        return _wait(timeout, lambda seconds: self._lock.acquire(blocking, seconds))

    __enter__ = acquire

    def __exit__(self, *error):
        self.release()


def _join(thread, timeout=None, join=threading.Thread.join):
    _wait(timeout, lambda seconds: join(thread, seconds) or not thread.is_alive())


def _select(reads, writes, errors, timeout=None, real=select.select):
    if timeout and not (reads or writes or errors):
        pause(timeout)
        timeout = 0
    return real(reads, writes, errors, timeout)


def _builtin(function):
    """Like what it replaces, the result does not become a method of a class that keeps it as an attribute."""
    return function.__call__


def _install_dates():
    real = datetime.datetime
    now_in = classmethod(lambda kind, tz=None: kind.fromtimestamp(_read(), tz))
    members = {"__slots__": (), "__module__": "datetime", "__qualname__": "datetime", "now": now_in, "utcnow": now_in}
    datetime.datetime = type("datetime.datetime", (real,), members)
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, _builtin(lambda seconds=None, own=getattr(time, name): own(_read() if seconds is None else seconds)))
    time.asctime = _builtin(lambda when=None, own=time.asctime: own(when or time.localtime()))
    time.strftime = _builtin(lambda format, when=None, own=time.strftime: own(format, when or time.localtime()))


def install():
    for name in ("time", "monotonic", "perf_counter"):
        setattr(time, name, _builtin(_read))
        setattr(time, name + "_ns", lambda: int(_read() * 1e9))
    time.sleep = _builtin(_sleep)
    _install_dates()
    threading._time = time.monotonic
    threading._allocate_lock = _Waiter
    threading.Thread.join = _join
    select.select = _builtin(_select)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_alarms.clear)


def install_in_asyncio():
    loop = sys.modules["asyncio"].BaseEventLoop
    run_once = loop._run_once

    def run_once_in_game_time(self):
        selector = self._selector
        if "select" not in vars(selector):
            real = selector.select
            selector.select = lambda timeout=None: _wait(timeout, real)
        run_once(self)

    loop._run_once = run_once_in_game_time
    loop.time = lambda self: _read() if has_children else now
    # The game's clock counts from 1970, where a float is coarser than the real clock's resolution.
    loop._clock_resolution = property(lambda self: 1e-6, lambda self, value: None)
