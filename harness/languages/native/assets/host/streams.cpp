// Loaded once by the host, which brings the C++ library along, so that no game pays for it.
// macOS loads libc++ into every process before the host can swap stdin and stdout, so its streams are turned to the host's here.
#include <cstdio>

#ifdef _LIBCPP_VERSION
#include <iostream>

namespace {
// It holds nothing back, and so stays in step with printf and scanf.
struct Passage : std::streambuf {
  FILE *file;
  int last;

  explicit Passage(FILE *file) : file(file), last(EOF) {}
  int underflow() { return ungetc(getc(file), file); }
  int uflow() { return last = getc(file); }
  int pbackfail(int given) {
    int back = given == EOF ? last : given;
    last = EOF;
    return ungetc(back, file);
  }
  int overflow(int given) { return given == EOF ? 0 : putc(given, file); }
  std::streamsize xsputn(const char *bytes, std::streamsize size) { return fwrite(bytes, 1, size, file); }
  int sync() { return file == stdin ? 0 : fflush(file); }
};

struct Turn {
  Turn() {
    std::ios_base::Init streams;
    std::cin.rdbuf(new Passage(stdin));
    std::cout.rdbuf(new Passage(stdout));
    std::cerr.rdbuf(new Passage(stderr));
    std::clog.rdbuf(std::cerr.rdbuf());
  }
} turn;
}
#else
#include <exception>

// Something of the library's, so that no linker leaves it out.
void (*playgrade_needs)() = std::terminate;
#endif
