// Writes stacks as offsets in modules. Nothing here allocates, since the heap may be what is broken.
#include "probe.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <unwind.h>

enum { MOST_FRAMES = 256, MOST_CRITICALS = 2000 };

struct walk {
  int file, frames;
  uintptr_t address;
  bool was_interrupted;
};

__attribute__((format(printf, 2, 3))) static void print(int file, const char *format, ...) {
  char line[1024];
  va_list values;
  va_start(values, format);
  size_t length = vsnprintf(line, sizeof line, format, values);
  va_end(values);
  if (length >= sizeof line) length = sizeof line - 1;
  line[length] = '\n';
  (void)!write(file, line, length + 1);
}

static const char *executable(void) {
  static char path[PATH_MAX];
  if (!*path) (void)!readlink("/proc/self/exe", path, sizeof path - 1);
  return path;
}

const char *path_of(const struct dl_phdr_info *module) {
  return *module->dlpi_name ? module->dlpi_name : executable();
}

static int print_if_inside(struct dl_phdr_info *module, size_t size, void *data) {
  struct walk *walk = data;
  uintptr_t offset = walk->address - module->dlpi_addr;
  for (const ElfW(Phdr) *part = module->dlpi_phdr; part < module->dlpi_phdr + module->dlpi_phnum; part++) {
    if (part->p_type != PT_LOAD || offset - part->p_vaddr >= part->p_memsz) continue;
    print(walk->file, "%s\t%lx\t%s", walk->was_interrupted ? "interrupted" : "call", offset, path_of(module));
    return 1;
  }
  return 0;
}

// Each frame is written at once, so that a broken stack still gives those above the break.
static _Unwind_Reason_Code print_frame(struct _Unwind_Context *frame, void *data) {
  struct walk *walk = data;
  int was_interrupted;
  uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
  // A return address is the instruction after the call, which may be on another line.
  walk->address = was_interrupted ? address : address - 1;
  walk->was_interrupted = was_interrupted;
  dl_iterate_phdr(print_if_inside, walk);
  return ++walk->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// Python's start-up hook has this signal's handler write the interpreter's frames to the same file.
static void print_python_frames(void) {
  extern int Py_IsInitialized(void) __attribute__((weak));
  struct sigaction action;
  if (!Py_IsInitialized || !Py_IsInitialized() || sigaction(SIGRTMAX, NULL, &action) != 0) return;
  if (action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN) action.sa_handler(SIGRTMAX);
}

void record_stack(const char *event, const char *detail) {
  char path[sizeof folder + 16], thread[16] = "";
  snprintf(path, sizeof path, "%s/stacks", folder);
  // Opened each time, because a program may close descriptors that it does not know.
  struct walk walk = {.file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)};
  if (walk.file < 0) return;
  prctl(PR_GET_NAME, thread);
  print(walk.file, "\n%s\t%s\t%s\t%.*s", event, executable(), thread, (int)strcspn(detail, "\n"), detail);
  _Unwind_Backtrace(print_frame, &walk);
  print_python_frames();
  print(walk.file, "end");
  close(walk.file);
}

// GLib and Qt print each message whole, through one of the functions below. Their own hooks belong to the program.
static void note_output(FILE *stream, const char *text) {
  static int criticals;
  if (stream != stderr || !text || !strstr(text, "CRITICAL") || criticals++ >= MOST_CRITICALS) return;
  int error = errno;
  record_stack("critical", text + strspn(text, "\n"));
  errno = error;
}

static void note_formatted(FILE *stream, const char *format, va_list values) {
  if (stream != stderr || strcmp(format, "%s\n") != 0) return;
  va_list copy;
  va_copy(copy, values);
  note_output(stream, va_arg(copy, const char *));
  va_end(copy);
}

EXPORTED int fputs(const char *text, FILE *stream) {
  note_output(stream, text);
  return NEXT(fputs)(text, stream);
}

EXPORTED int fprintf(FILE *stream, const char *format, ...) {
  va_list values;
  va_start(values, format);
  note_formatted(stream, format, values);
  int length = vfprintf(stream, format, values);
  va_end(values);
  return length;
}

EXPORTED int __fprintf_chk(FILE *stream, int level, const char *format, ...) {
  extern int __vfprintf_chk(FILE *, int, const char *, va_list);
  va_list values;
  va_start(values, format);
  note_formatted(stream, format, values);
  int length = __vfprintf_chk(stream, level, format, values);
  va_end(values);
  return length;
}
