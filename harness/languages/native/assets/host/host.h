/* Plays one C or C++ program many times. It knows no game. docs/hosts.md describes the protocol.
   The program is a shared object, so the functions that the host defines stand in for the C library's,
   and the program's own names, be they `read` or `time`, never get in the host's way. */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The C library's own version of a function that the host stands in for. */
#define REAL(name) ({ static __typeof__(name) *real; real ? real : (real = dlsym(RTLD_NEXT, #name)); })

typedef struct { char *bytes; size_t size; } Data;
typedef struct { char **items; int count; } Texts;

/* wire.c */
void open_wire(void);
int read_number(void);
Data read_data(void);
Texts read_texts(void);
bool has_orders(void);
void *borrow(size_t size);
void keep_borrowed(void);
void release_borrowed(void);
void emit(const void *bytes, size_t size);
void record(const char *format, ...);
void record_data(const char *name, Data first, const Data *second);
void flush_output(void);
void flush_output_unless_busy(void);
void set_direct(bool is_direct);

/* folder.c */
void open_folder(void);
void report_written(size_t most_bytes);
bool restore_folder(void);

/* terminal.c */
void open_terminal(bool is_watched, const char *skipped_commands);
void take_input(void);
void start_terminal(void);

/* clock.c */
void start_clock(long long millis);
void settle(void);
void pass_typing_time(void);
extern _Atomic bool is_typing;

/* chance.c */
void take_chance(void);
extern bool is_seeded;
