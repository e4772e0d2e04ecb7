/* The terminal that the program sees. */
#include "host.h"
#include <pthread.h>
#include <pwd.h>
#include <regex.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <termios.h>

enum { ASK_FOR_MORE = 1, CLOSE = 2, MOST_STDERR = 1 << 16 };
/* Far more reads than a program makes that fills an array without looking for the end of the input. */
enum { MOST_READS_PAST_THE_END = 3000000 };

static Data input;
static size_t position, line_end, stderr_room = MOST_STDERR, reads_past_the_end;
static int after_input;
static bool is_own, is_screen_closed, is_in_game, has_ended_input;
static FILE *keyboard, *screen, *errors;
static const char *skipped;

void take_input(void) {
  after_input = read_number();
  input = read_data();
  position = line_end = 0;
}

static void stop(const char *how) {
  record("%s", how);
  _exit(0);
}

static void flush_screen(void) { if (!is_screen_closed) fflush(screen); }

static bool has_line(void) {
  if (position < line_end) return true;
  is_typing = true;
  settle();
  flush_screen();
  if (position == input.size && after_input == ASK_FOR_MORE) {
    record("more");
    flush_output();
    take_input();
  }
  if (position == input.size && after_input != CLOSE) stop("waiting");
  is_typing = false;
  if ((has_ended_input = position == input.size)) return false;
  while (line_end < input.size && input.bytes[line_end++] != '\n') {}
  emit("\0playgrade>", 11);
  pass_typing_time();
  return true;
}

/* Gives out one line for each read, as a terminal does. */
static ssize_t from_keyboard(void *unused, char *into, size_t size) {
  if (size == 0 || !has_line()) return 0;
  if (size > line_end - position) size = line_end - position;
  memcpy(into, input.bytes + position, size);
  position += size;
  return size;
}

static ssize_t to_screen(void *unused, const char *bytes, size_t size) { emit(bytes, size); return size; }
static int close_screen(void *unused) { is_screen_closed = true; return 0; }

static ssize_t to_errors(void *unused, const char *bytes, size_t size) {
  size_t kept = size < stderr_room ? size : stderr_room;
  if (kept > 0) record_data("stderr", (Data){(char *)bytes, kept}, NULL);
  stderr_room -= kept;
  return size;
}

typedef ssize_t Reader(void *, char *, size_t);
typedef ssize_t Writer(void *, const char *, size_t);

#ifdef __linux__
static int cannot_seek(void *unused, off64_t *to, int from) { errno = ESPIPE; return -1; }
static FILE *stream(Reader *reader, Writer *writer, int (*closer)(void *)) {
  return fopencookie(NULL, reader ? "r" : "w", (cookie_io_functions_t){reader, writer, cannot_seek, closer});
}
#else
static int read_with(void *reader, char *into, int size) { return ((Reader *)reader)(NULL, into, size); }
static int write_with(void *writer, const char *bytes, int size) { return ((Writer *)writer)(NULL, bytes, size); }
static FILE *stream(Reader *reader, Writer *writer, int (*closer)(void *)) {
  return reader ? funopen(reader, read_with, NULL, NULL, closer) : funopen(writer, NULL, write_with, NULL, closer);
}
#endif

static void note_spawn(void) {
  if (!is_in_game) return;
  record("spawned");
  set_direct(true);
}

/* A program that is watched from outside keeps the real streams. */
void open_terminal(bool is_watched, const char *skipped_commands) {
  static char buffers[2][BUFSIZ];
  if ((is_own = !is_watched)) {
    stdin = stream(from_keyboard, NULL, NULL);
    stdout = stream(NULL, to_screen, close_screen);
    setvbuf(stderr = stream(NULL, to_errors, NULL), NULL, _IONBF, 0);
  }
  setvbuf(keyboard = stdin, buffers[0], _IOLBF, BUFSIZ);
  setvbuf(screen = stdout, buffers[1], _IOLBF, BUFSIZ);
  errors = stderr;
  skipped = skipped_commands;
  pthread_atfork(note_spawn, NULL, NULL);
}

void start_terminal(void) {
  is_in_game = true;
  if (!is_own) set_direct(true);
}

ssize_t read(int file, void *into, size_t size) {
  return file == 0 && is_own ? from_keyboard(NULL, into, size) : REAL(read)(file, into, size);
}

ssize_t write(int file, const void *bytes, size_t size) {
  if (is_own && (file == 1 || file == 2)) return (file == 1 ? to_screen : to_errors)(NULL, bytes, size);
  return REAL(write)(file, bytes, size);
}

int fileno(FILE *file) { return file == keyboard ? 0 : file == screen ? 1 : file == errors ? 2 : REAL(fileno)(file); }

/* std::ios::sync_with_stdio. Left in step, cin and cout go on using the streams above. */
bool _ZNSt8ios_base15sync_with_stdioEb(bool syncs) { return true; }

/* The commonest endless loop never notices the end of the input. Counting tells it long before the time is up. */
static void note_read(FILE *from) {
  if (from == keyboard && has_ended_input && ++reads_past_the_end > MOST_READS_PAST_THE_END) stop("runaway input");
}

int getc(FILE *from) { note_read(from); return REAL(getc)(from); }
int fgetc(FILE *from) { return getc(from); }
int getchar(void) { return getc(stdin); }
char *fgets(char *into, int size, FILE *from) { note_read(from); return REAL(fgets)(into, size, from); }

/* The headers give this the name that they give the program's calls. */
int scanf(const char *format, ...) {
  va_list places;
  va_start(places, format);
  note_read(stdin);
  int count = vscanf(format, places);
  va_end(places);
  return count;
}

int system(const char *command) {
  static regex_t pattern;
  static bool is_compiled;
  if (!is_compiled) is_compiled = regcomp(&pattern, skipped, REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0;
  if (command && regexec(&pattern, command, 0, NULL, 0) == 0) return 0;
  note_spawn();
  return REAL(system)(command);
}

FILE *popen(const char *command, const char *mode) { note_spawn(); return REAL(popen)(command, mode); }

int ioctl(int file, unsigned long request, ...) {
  va_list values;
  va_start(values, request);
  void *value = va_arg(values, void *);
  va_end(values);
  if (request != TIOCGWINSZ) return REAL(ioctl)(file, request, value);
  *(struct winsize *)value = (struct winsize){.ws_row = 24, .ws_col = 80};
  return 0;
}

int tcgetattr(int file, struct termios *modes) { *modes = (struct termios){.c_lflag = ECHO | ICANON}; return 0; }

int tcsetattr(int file, int when, const struct termios *modes) {
  if (!(modes->c_lflag & ECHO)) record("raw");
  return 0;
}

char *getlogin(void) { return "student"; }

struct passwd *getpwuid(uid_t user) {
  static struct passwd entry = {.pw_name = "student", .pw_passwd = "x", .pw_gecos = "student", .pw_shell = "/bin/sh"};
  entry.pw_uid = user;
  entry.pw_dir = getenv("HOME");
  return &entry;
}

char *getpass(const char *prompt) {
  static char line[256];
  fputs(prompt, stdout);
  if (!fgets(line, sizeof line, stdin)) *line = 0;
  line[strcspn(line, "\n")] = 0;
  return line;
}
