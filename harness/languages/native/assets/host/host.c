/* Plays each game in a fork. */
#include "host.h"
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

extern char **environ;
static volatile sig_atomic_t has_ticked;

static void note_tick(int unused) { has_ticked = true; }

/* Where the system allows it, addresses are the same on every run, and so is what a stray pointer finds. */
static void fix_addresses(char **argv) {
#ifdef __linux__
  int current = personality(0xffffffff);
  if (!(current & ADDR_NO_RANDOMIZE) && personality(current | ADDR_NO_RANDOMIZE) != -1
      && personality(0xffffffff) != current) execv(argv[0], argv);
#endif
}

/* The real standard input holds one byte. If that goes, the program has got around the host. */
static void set_bait(void) {
  int ends[2];
  if (pipe(ends) != 0 || write(ends[1], "\n", 1) != 1) _exit(1);
  close(ends[1]);
  dup2(ends[0], 0);
  close(ends[0]);
}

static void play(const char *program, Texts args, Data switches) {
  if (switches.size > 0) setenv("PLAYGRADE_SWITCHES", switches.bytes, true);
  signal(SIGALRM, SIG_DFL);
  start_terminal();
  char **argv = borrow((args.count + 2) * sizeof *argv);
  argv[0] = "./a.out";
  argv[args.count + 1] = NULL;
  memcpy(argv + 1, args.items, args.count * sizeof *argv);
  void *loaded = dlopen(program, RTLD_LAZY);
  int (*start)(int, char **, char **) = loaded ? dlsym(loaded, "main") : NULL;
  if (start) exit(start(args.count + 1, argv, environ));
  char *reason = dlerror();
  record_data("unloadable", (Data){reason, strlen(reason)}, NULL);
  _exit(1);
}

static int await(pid_t child, bool is_watched) {
  for (int status, bait;;) {
    bool has_ended = waitpid(child, &status, 0) == child;
    if (has_ended) set_direct(false);
    if (!is_watched && ioctl(0, FIONREAD, &bait) == 0 && bait == 0) record("bypassed");
    if (has_ticked) {
      has_ticked = false;
      flush_output_unless_busy();
    }
    if (has_ended) return status;
  }
}

/* Hidden, so that it cannot be taken for the main of a program that has none. */
__attribute__((visibility("hidden"))) int main(int argc, char **argv) {
  fix_addresses(argv);
  open_wire();
  bool is_watched = read_number();
  const char *skipped_commands = read_data().bytes;
  open_folder();
  const char *program = read_data().bytes;
  /* These are loaded once. The program is among them unless it has constructors, which must run in every game. */
  Texts libraries = read_texts();
  keep_borrowed();
  if (!is_watched) set_bait();
  open_terminal(is_watched, skipped_commands);
  for (int i = 0; i < libraries.count; i++) dlopen(libraries.items[i], RTLD_NOW);
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = note_tick}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 50000}, {0, 50000}}, NULL);
  record("ready");
  flush_output();
  for (;; release_borrowed()) {
    if (!has_orders()) flush_output();
    int number = read_number();
    take_chance();
    start_clock(atoll(read_data().bytes));
    Texts args = read_texts();
    Data switches = read_data();
    int most_file_bytes = read_number();
    read_number(); /* Every game is fresh here. */
    take_input();
    pid_t child = fork();
    if (child == 0) play(program, args, switches);
    if (child < 0) _exit(1);
    int status = await(child, is_watched);
    if (WIFSIGNALED(status)) record("signal %d", WTERMSIG(status));
    if (most_file_bytes > 0) report_written(most_file_bytes);
    record("end %d %d", number, WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    if (!restore_folder()) break;
  }
  record("retired");
  flush_output();
}
