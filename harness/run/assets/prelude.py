# Starts a Python submission with its chance and its clock made repeatable, and its pauses skipped.
import os, random, site, sys, time

_entropy = random.Random(int(os.environ["PLAYGRADE_ENTROPY"]))
_seed = random.Random.seed
_clock = [1.7e9 + _entropy.random() * 1e8]


def _advance(seconds):
    _clock[0] += seconds
    return _clock[0]


random.Random.seed = lambda self, a=None, version=2: _seed(self, _entropy.getrandbits(64) if a is None else a, version)
random.seed = random._inst.seed
random.seed()
os.urandom = random._urandom = lambda size: bytes(_entropy.getrandbits(8) for _ in range(size))
time.time = lambda: _advance(0.001)
time.time_ns = lambda: int(_advance(0.001) * 1e9)
time.sleep = lambda seconds: _advance(seconds) and None

# Python was started without `site`, whose search through installed packages takes longer than a game.
site.setquit()
del sys.argv[0]
sys.path[:] = [os.path.dirname(sys.argv[0]), *sys.path[1:], *site.getsitepackages()]
_prelude, _program = sys.modules["__main__"], type(sys)("__main__")
# Data files are in the working folder, and many programs look for them beside themselves.
_program.__file__ = os.path.abspath(os.path.basename(sys.argv[0]))
sys.modules["__main__"] = _program
with open(sys.argv[0], "rb") as _file:
    _code = compile(_file.read(), sys.argv[0], "exec")
exec(_code, _program.__dict__)
