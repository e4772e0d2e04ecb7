"""Plays each game in the host itself if the program allows, or else in a fork or, on Windows, one game and no more."""
import gc
import os
import signal

from . import bait, chance, clock, console, folder, program, switches, wire

TICK = 0.05
IS_WINDOWS = not hasattr(os, "fork")
_exit = os._exit


def serve(startup_modules):
    is_watched, skipped_commands = wire.number(), wire.text()
    folder.start()
    entry = wire.text()
    if IS_WINDOWS:
        bait.lay_on_windows(TICK)
    elif not is_watched:
        bait.lay()
    clock.install()
    chance.install()
    console.install(skipped_commands, is_watched)
    restore_modules = program.prepare(entry, startup_modules)
    gc.freeze()
    wire.record("ready")
    while True:
        game = _Game()
        # With no game in play, the host's own fork is not taken for the program's.
        console.stop, console.is_in_host = None, False
        if restore_modules and not game.is_fresh and not is_watched:
            _play_here(game, entry)
            restore_modules()
            gc.collect()
            console.reopen()
        elif IS_WINDOWS:
            game.play(entry, game.conclude_and_retire)
        else:
            _play_in_fork(game, entry)
        try:
            folder.restore()
        except OSError:
            _retire()


def _play_here(game, entry):
    def tick(*_):
        bait.look()
        console.flush()

    def leave(status):
        if not console.is_over:
            _stop_ticking()
            console.finish()
            bait.look()
            game.conclude(status)
        raise console.Stopped

    console.is_in_host = not IS_WINDOWS
    _start_ticking(tick)
    try:
        game.play(entry, leave)
    except console.Stopped:
        pass


def _play_in_fork(game, entry):
    def tick(*_):
        bait.look()
        try:
            os.kill(child, signal.SIGURG)
        except ProcessLookupError:
            pass

    child = os.fork()
    if child == 0:
        signal.signal(signal.SIGURG, lambda *_: console.flush())
        game.play(entry, _exit)
    _start_ticking(tick)
    status = os.waitpid(child, 0)[1]
    _stop_ticking()
    bait.look()
    if os.WIFSIGNALED(status):
        wire.record("signal", os.WTERMSIG(status))
    game.conclude(os.WEXITSTATUS(status))


class _Game:
    def __init__(self):
        self.number = wire.number()
        self.chance = wire.number(), wire.number(), wire.texts()
        self.time = int(wire.text()) / 1000
        self.args, self.switches = wire.texts(), wire.text()
        self.most_file_bytes, self.is_fresh = wire.number(), wire.number()
        console.take_input()

    def play(self, entry, leave):
        console.stop = leave
        clock.now, clock.is_seeded, clock.is_typing = self.time, False, False
        if self.switches:
            switches.start(self.switches)
        chance.start(*self.chance)
        if self.is_fresh or IS_WINDOWS:
            console.write_through()
        try:
            status = program.run(entry, self.args)
        except BaseException:
            status = 1
        console.flush()
        leave(status)

    def conclude(self, status):
        if self.most_file_bytes:
            folder.report_written(self.most_file_bytes)
        wire.record("end", self.number, status)

    def conclude_and_retire(self, status):
        bait.look()
        self.conclude(status)
        # Windows finds a process's children only while it runs, so the grader is left to end them all.
        while clock.has_children:
            wire.number()
        _retire()


def _retire():
    wire.record("retired")
    _exit(0)


def _start_ticking(tick):
    """Each tick hands over the output of a slow turn. Windows has no ticks, so nothing is held back there."""
    if IS_WINDOWS:
        return
    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, TICK, TICK)


def _stop_ticking():
    if IS_WINDOWS:
        return
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
