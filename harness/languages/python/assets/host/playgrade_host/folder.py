"""The scratch folder, with the working folder inside it. Every game finds it as the first did."""
import os

from . import wire

WORK = os.getcwd()
ROOT = os.path.dirname(WORK)
# Long ago, so that any write changes it. Each file has its own, so that a copy over it does too.
STAMP = 1_000_000_000
FILES = {}
# What the sandbox itself put beside the working folder.
_foreign = {entry.path for entry in os.scandir(ROOT)} - {WORK}
_laid = {}
_lstat = os.lstat


def start():
    FILES.update((path, wire.data()) for path in wire.texts())
    _lay()


def report_written(most_bytes):
    for path, stamp in _survey(ROOT):
        if stamp != _laid.get(path) and os.path.isfile(path):
            with open(path, "rb") as file:
                wire.record("file", wire.hexed(os.path.relpath(path, WORK)), wire.hexed(file.read(most_bytes)))


def restore():
    found = dict(_survey(ROOT))
    if found == _laid:
        return
    for path, stamp in found.items():
        if path != WORK:
            (os.rmdir if stamp is None else os.unlink)(path)
    _lay()


def _lay():
    for stamp, (path, contents) in enumerate(FILES.items(), STAMP):
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        if path.endswith("/"):
            continue
        with open(path, "wb") as file:
            file.write(contents)
        os.utime(path, (stamp, stamp))
    _laid.update(_survey(ROOT))


def _survey(folder):
    """Each file with its time, and each folder after its contents."""
    for entry in list(os.scandir(folder)):
        if entry.path in _foreign:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _survey(entry.path)
            yield entry.path, None
        else:
            yield entry.path, _lstat(entry.path).st_mtime_ns  # On Windows, the entry has an open file's old time.
