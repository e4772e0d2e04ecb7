/* One game's time. Once every thread is waiting, it jumps to the end of the first pause. */
#include "host.h"
#include <dirent.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>

typedef long long Micros;
enum { MILLI = 1000, SECOND = 1000000, NAP = 200, PATIENCE = 30 * MILLI };

typedef struct Alarm { Micros due; volatile unsigned *watched; unsigned old; struct Alarm *next; } Alarm;

static _Atomic Micros now;
static Micros start;
static Alarm *alarms;
static pthread_mutex_t alarms_lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic bool has_threads;
/* While a line is being typed no pause ends. */
_Atomic bool is_typing;

void start_clock(long long millis) { now = start = millis * MILLI; }

static Micros micros_of(const struct timespec *span) { return span->tv_sec * (Micros)SECOND + span->tv_nsec / 1000; }
static void nap(Micros span) { REAL(nanosleep)(&(struct timespec){0, span * 1000}, NULL); }

static Micros real_time(clockid_t which) {
  struct timespec time;
  REAL(clock_gettime)(which, &time);
  return micros_of(&time);
}

static bool others_are_still(void) {
  DIR *tasks = opendir("/proc/self/task");
  if (!tasks) {
    Micros used = real_time(CLOCK_PROCESS_CPUTIME_ID);
    nap(15 * NAP);
    return real_time(CLOCK_PROCESS_CPUTIME_ID) - used < 7 * NAP;
  }
  int running = 0;
  for (struct dirent *task; (task = readdir(tasks));) {
    char text[300] = "";
    snprintf(text, sizeof text, "%s/stat", task->d_name);
    int file = *text == '.' ? -1 : openat(dirfd(tasks), text, O_RDONLY);
    if (file < 0) continue;
    running += read(file, text, 64) > 0 && strstr(text, ") R ");
    close(file);
  }
  closedir(tasks);
  return running <= 1;
}

/* A program that calls srand(time(0)) for each round counts on its player to be slower than the clock. */
void pass_typing_time(void) { if (is_seeded && !has_threads) now += SECOND; }

/* Lets other threads finish what they are printing before a line is typed. */
void settle(void) {
  if (!has_threads) return;
  for (Micros end = real_time(CLOCK_MONOTONIC) + PATIENCE; !others_are_still() && real_time(CLOCK_MONOTONIC) < end;)
    sched_yield();
}

static void cancel_alarm(void *alarm) {
  pthread_mutex_lock(&alarms_lock);
  Alarm **link = &alarms;
  while (*link != alarm) link = &(*link)->next;
  *link = (*link)->next;
  pthread_mutex_unlock(&alarms_lock);
}

static bool is_first(Alarm *alarm) { return __atomic_load_n(&alarms, __ATOMIC_SEQ_CST) == alarm; }

/* Such a thread is still napping, but is about to run. */
static bool is_any_woken(void) {
  bool is_woken = false;
  pthread_mutex_lock(&alarms_lock);
  for (Alarm *alarm = alarms; alarm; alarm = alarm->next) is_woken |= alarm->watched && *alarm->watched != alarm->old;
  pthread_mutex_unlock(&alarms_lock);
  return is_woken;
}

/* False if the word that it watches, which may be none, stopped being `old` before the time was up. */
static bool pause_unless_changed(Micros span, volatile unsigned *watched, unsigned old) {
  Alarm alarm = {now + (span > 0 ? span : 0), watched, old, NULL}, **link = &alarms;
  bool is_due = !has_threads, has_changed = watched && *watched != old;
  pthread_mutex_lock(&alarms_lock);
  while (*link && (*link)->due <= alarm.due) link = &(*link)->next;
  alarm.next = *link;
  *link = &alarm;
  pthread_mutex_unlock(&alarms_lock);
  pthread_cleanup_push(cancel_alarm, &alarm);
  /* Beside a thread that keeps computing, a pause takes its real time. */
  for (Micros end = real_time(CLOCK_MONOTONIC) + span; !is_due && !has_changed;) {
    nap(NAP);
    is_due = is_first(&alarm) && ((!is_typing && others_are_still() && is_first(&alarm) && !is_any_woken())
        || real_time(CLOCK_MONOTONIC) >= end);
    has_changed = watched && *watched != old;
  }
  if (!has_changed && now < alarm.due) now = alarm.due;
  pthread_cleanup_pop(true);
  return !has_changed;
}

static int pause_for(Micros span) {
  pause_unless_changed(span, NULL, 0);
  return 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*work)(void *), void *value) {
  has_threads = true;
  return REAL(pthread_create)(thread, how, work, value);
}

unsigned sleep(unsigned seconds) { return pause_for(seconds * (Micros)SECOND); }
int usleep(useconds_t micros) { return pause_for(micros); }
/* Behind Sleep in include/windows.h. */
void playgrade_sleep(unsigned millis) { pause_for(millis * (Micros)MILLI); }
int nanosleep(const struct timespec *span, struct timespec *left) { return pause_for(micros_of(span)); }

int poll(struct pollfd *files, nfds_t count, int millis) {
  return count == 0 && millis > 0 ? pause_for(millis * (Micros)MILLI) : REAL(poll)(files, count, millis);
}

int select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *span) {
  if (span && !reads && !writes && !errors) return pause_for(span->tv_sec * (Micros)SECOND + span->tv_usec);
  return REAL(select)(count, reads, writes, errors, span);
}

/* How often a condition has been signalled. Two may share a count, since a wait may end for no reason. */
static unsigned *signals_of(pthread_cond_t *condition) {
  static unsigned counts[251];
  return &counts[(size_t)condition % 251];
}

int pthread_cond_signal(pthread_cond_t *condition) {
  __atomic_add_fetch(signals_of(condition), 1, __ATOMIC_SEQ_CST);
  return REAL(pthread_cond_signal)(condition);
}

int pthread_cond_broadcast(pthread_cond_t *condition) {
  __atomic_add_fetch(signals_of(condition), 1, __ATOMIC_SEQ_CST);
  return REAL(pthread_cond_broadcast)(condition);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *lock, const struct timespec *until) {
  unsigned signals = *signals_of(condition);
  pthread_mutex_unlock(lock);
  bool is_late = pause_unless_changed(micros_of(until) - now, signals_of(condition), signals);
  pthread_mutex_lock(lock);
  return is_late ? ETIMEDOUT : 0;
}

/* std::future's wait_for in libstdc++. False when the time is up. */
bool _ZNSt28__atomic_futex_unsigned_base26_M_futex_wait_until_steadyEPjjbNSt6chrono8durationIlSt5ratioILl1ELl1EEEENS2_IlS3_ILl1ELl1000000000EEEE(
    void *self, unsigned *watched, unsigned old, bool has_limit, long seconds, long nanos) {
  return !pause_unless_changed(micros_of(&(struct timespec){seconds, nanos}) - now, watched, old);
}

#ifdef __linux__
int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *lock, clockid_t which, const struct timespec *until) {
  return pthread_cond_timedwait(condition, lock, until);
}

int clock_nanosleep(clockid_t which, int flags, const struct timespec *span, struct timespec *left) {
  return pause_for(micros_of(span) - (flags & TIMER_ABSTIME ? now : 0));
}

int thrd_sleep(const struct timespec *span, struct timespec *left) { return pause_for(micros_of(span)); }
#endif

/* Time passes with each look, so that a loop that waits for the clock ends. */
static Micros look(void) { return atomic_fetch_add(&now, MILLI) + MILLI; }

time_t time(time_t *out) { return out ? *out = look() / SECOND : look() / SECOND; }
/* Programs seed with this too, so it starts from a number that differs between games. */
clock_t clock(void) { return (look() - start + start / MILLI % 997) * CLOCKS_PER_SEC / SECOND; }

int clock_gettime(clockid_t which, struct timespec *out) {
  Micros time = look();
  *out = (struct timespec){time / SECOND, time % SECOND * 1000};
  return 0;
}

int gettimeofday(struct timeval *out, void *zone) {
  Micros time = look();
  *out = (struct timeval){time / SECOND, time % SECOND};
  return 0;
}

/* libc++'s system_clock::now, steady_clock::now and sleep_for. On macOS a library's own calls never reach the stand-ins above. */
Micros _ZNSt3__16chrono12system_clock3nowEv(void) { return look(); }
long long _ZNSt3__16chrono12steady_clock3nowEv(void) { return look() * 1000; }
void _ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE(const long long *nanos) {
  pause_for(*nanos / 1000);
}
