/* One game's chance: the source of whatever the program does not seed, and the draws to record and prescribe. */
#include "host.h"

/* What a generator gave from one of its states. `before` is the last one that shares its bucket. */
typedef struct Given { unsigned long long mark; double own, value; struct Given *before; } Given;
enum { BUCKETS = 512 };

static unsigned long long state;
static int most_recorded, prescribed_count;
static _Atomic int count;
static long steps, repeats;
static double *prescribed;
static Given *given, *buckets[BUCKETS];
bool is_seeded;

void take_chance(void) {
  state = (read_number() + 1ULL) * 0x9E3779B97F4A7C15ULL;
  most_recorded = read_number();
  given = borrow(most_recorded * sizeof *given);
  Texts texts = read_texts();
  prescribed = borrow((prescribed_count = texts.count) * sizeof *prescribed);
  for (int i = 0; i < texts.count; i++) prescribed[i] = strtod(texts.items[i], NULL);
}

static unsigned entropy(void) { return (state = state * 6364136223846793005ULL + 1442695040888963407ULL) >> 32; }

/* A whole number below `range` or, with 0, a fraction, where the program's generator gave `own`. With that, `mark` tells its state,
   and is 0 for one that cannot be seeded. library/random calls it too. */
double __playgrade_draw(long long range, double own, unsigned long long mark) {
  if (most_recorded == 0) return own;
  Given **bucket = &buckets[mark % BUCKETS];
  for (Given *earlier = mark ? *bucket : NULL; earlier; earlier = earlier->before) {
    if (earlier->mark != mark || earlier->own != own) continue;
    if (repeats++ < most_recorded) record("repeat");
    return earlier->value;
  }
  int number = count < most_recorded ? count++ : most_recorded;
  if (number >= most_recorded) return own;
  double value = number >= prescribed_count ? own : range ? (long long)(prescribed[number] * range) : prescribed[number];
  given[number] = (Given){mark, own, value, *bucket};
  *bucket = &given[number];
  char text[32];
  snprintf(text, sizeof text, "%.17g", value);
  char *comma = strchr(text, ','); /* The program may have chosen a locale. */
  if (comma) *comma = '.';
  record("draw %lld %s", range, text);
  return value;
}

static void note_seed(void) {
  is_seeded = true;
  steps = 0;
}

void srand(unsigned seed) { note_seed(); REAL(srand)(seed); }
void srandom(unsigned seed) { note_seed(); REAL(srandom)(seed); }
char *initstate(unsigned seed, char *table, size_t size) { note_seed(); return REAL(initstate)(seed, table, size); }

int rand(void) { return __playgrade_draw(RAND_MAX + 1LL, REAL(rand)(), ++steps); }
long random(void) { return __playgrade_draw(1LL << 31, REAL(random)(), ++steps); }
unsigned arc4random(void) { return __playgrade_draw(1LL << 32, entropy(), 0); }
unsigned arc4random_uniform(unsigned range) { return range ? __playgrade_draw(range, entropy() % range, 0) : 0; }

/* std::random_device's source of numbers in libstdc++, and in libc++. They are seeds, or go through a distribution, so they are no draws. */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return entropy(); }
unsigned _ZNSt3__113random_deviceclEv(void *device) { return entropy(); }

/* Programs seed with it. It is above every real id, so that it names no other process. */
pid_t getpid(void) {
  static pid_t own, real;
  pid_t current = REAL(getpid)();
  if (!own) {
    own = 4194305 + entropy() % 32768;
    real = current;
  }
  return current == real ? own : current;
}
