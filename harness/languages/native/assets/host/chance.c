/* One game's chance: the source of whatever the program does not seed, and the draws to record and prescribe. */
#include "host.h"

/* What rand or random gave, so many steps after a seed. `before` is the last one that shares its bucket. */
typedef struct Given { long step, own, value; struct Given *before; } Given;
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

/* A whole number below `range`, where the program's generator gave `own`. A generator that can be seeded says at which step. */
static long long draw(long long range, long long own, long step) {
  if (most_recorded == 0) return own;
  Given **bucket = &buckets[own % BUCKETS];
  for (Given *earlier = step ? *bucket : NULL; earlier; earlier = earlier->before) {
    if (earlier->step != step || earlier->own != own) continue;
    if (repeats++ < most_recorded) record("repeat");
    return earlier->value;
  }
  int number = count < most_recorded ? count++ : most_recorded;
  if (number >= most_recorded) return own;
  long long value = number < prescribed_count ? (long long)(prescribed[number] * range) : own;
  given[number] = (Given){step, own, value, *bucket};
  *bucket = &given[number];
  record("draw %lld %lld", range, value);
  return value;
}

static void note_seed(void) {
  is_seeded = true;
  steps = 0;
}

void srand(unsigned seed) { note_seed(); REAL(srand)(seed); }
void srandom(unsigned seed) { note_seed(); REAL(srandom)(seed); }
char *initstate(unsigned seed, char *table, size_t size) { note_seed(); return REAL(initstate)(seed, table, size); }

int rand(void) { return draw(RAND_MAX + 1LL, REAL(rand)(), ++steps); }
long random(void) { return draw(1LL << 31, REAL(random)(), ++steps); }
unsigned arc4random(void) { return draw(1LL << 32, entropy(), 0); }
unsigned arc4random_uniform(unsigned range) { return range ? draw(range, entropy() % range, 0) : 0; }

/* std::random_device's source of numbers in libstdc++. */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return arc4random(); }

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
