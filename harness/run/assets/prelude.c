/* Linked into a C or C++ submission: shows its prompts on a pipe, makes its chance and its clock
   repeatable, and skips pauses. The symbols are weak, so the program's own names win. */
#include <stdio.h>
#include <stdlib.h>
#define WEAK __attribute__((weak))

static unsigned long long state, millis;

static unsigned draw(void) { return (state = state * 6364136223846793005ULL + 1442695040888963407ULL) >> 32; }

__attribute__((constructor(101))) static void begin(void) {
  /* As on a terminal: output is flushed at each line end, and before each read. */
  setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  state = strtoull(getenv("PLAYGRADE_ENTROPY"), NULL, 10) * 0x9E3779B97F4A7C15ULL;
  millis = 1700000000000ULL + draw() * 37ULL;
}

WEAK long time(long *out) { long now = millis++ / 1000; if (out) *out = now; return now; }
WEAK int clock_gettime(int id, long *out) { out[0] = millis / 1000; out[1] = millis++ % 1000 * 1000000; return 0; }
WEAK int gettimeofday(long *out, void *zone) { out[0] = millis / 1000; out[1] = millis++ % 1000 * 1000; return 0; }
WEAK int getpid(void) { static int pid; return pid ? pid : (pid = 4194305 + draw() % 32768); }
WEAK unsigned sleep(unsigned seconds) { millis += seconds * 1000ULL; return 0; }
WEAK int usleep(unsigned micros) { millis += micros / 1000; return 0; }
WEAK int nanosleep(const long *span, long *left) { millis += span[0] * 1000 + span[1] / 1000000; return 0; }
/* std::random_device's source of numbers in libstdc++. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return draw(); }
