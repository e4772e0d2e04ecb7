"""The real standard input holds something to read. If that goes, the program has got around the host."""
import os
import sys

from . import clock, wire

_is_taken = None


def lay():
    """A pipe with one byte, which is noticed even if it is opened anew as /dev/stdin."""
    import fcntl
    import termios

    global _is_taken
    bait, end = os.pipe()
    os.write(end, b"\n")
    os.close(end)
    os.dup2(bait, 0)
    _is_taken = lambda: fcntl.ioctl(bait, termios.FIONREAD, b"\0\0\0\0") == b"\0\0\0\0"


def lay_on_windows(tick):
    """A file, whose position shows any read. With no timer signal and no parent to look at it, a thread does."""
    global _is_taken
    bait, seek = os.open(__file__, os.O_RDONLY), os.lseek
    os.dup2(bait, 0)
    _is_taken = lambda: seek(bait, 0, os.SEEK_CUR) > 0
    clock.repeat(look, tick)
    # These read the keyboard itself. On Windows, subprocess has loaded their module.
    for name in ("getch", "getche", "getwch", "getwche", "kbhit") if "msvcrt" in sys.modules else ():
        setattr(sys.modules["msvcrt"], name, lambda: os.read(bait, 1) and look())


def look():
    if _is_taken and _is_taken():
        wire.record("bypassed")
