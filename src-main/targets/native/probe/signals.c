// Hears fatal signals before the program's own handlers do, and otherwise leaves those to work as they would.
#include "probe.h"
#include <errno.h>
#include <sys/mman.h>

// The worker's signals. A process without the probe ignores both.
enum { TAKE_SAMPLE = SIGURG, SET_BREAKPOINTS = SIGWINCH };
enum { SPARE_STACK_BYTES = 256 * 1024 };

char folder[2048];
// What the program believes to be installed.
static struct sigaction programs[NSIG];

static bool is_fatal(int number) {
  return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE || number == SIGABRT ||
         number == SIGTRAP;
}

static bool is_watched(int number) {
  return *folder && (is_fatal(number) || number == TAKE_SAMPLE || number == SET_BREAKPOINTS);
}

static bool is_handler(const struct sigaction *action) {
  return action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN;
}

static void record_crash(int number, const siginfo_t *info, ucontext_t *context) {
  char detail[16];
  snprintf(detail, sizeof detail, "%d%s", number, holds_freed_memory(context) ? " freed" : "");
#ifdef __x86_64__
  // After a call through a bad pointer there is no code to unwind from, so this starts at the caller.
  greg_t *registers = context->uc_mcontext.gregs, place = registers[REG_RIP], top = registers[REG_RSP];
  if (number == SIGSEGV && info->si_code > 0 && (greg_t)info->si_addr == place) {
    registers[REG_RIP] = *(greg_t *)top - 1;
    registers[REG_RSP] += sizeof top;
  }
  record_stack("signal", detail);
  registers[REG_RIP] = place;
  registers[REG_RSP] = top;
#else
  record_stack("signal", detail);
#endif
}

static void on_signal(int number, siginfo_t *info, void *context) {
  if (number == SIGTRAP && info->si_code == SI_KERNEL && pass_breakpoint(context)) return;
  int error = errno;
  struct sigaction action = programs[number];
  bool is_sent = info->si_code <= 0;
  if (is_fatal(number)) record_crash(number, info, context);
  else if (info->si_code == SI_USER && number == TAKE_SAMPLE) record_stack("sample", "");
  else if (info->si_code == SI_USER) set_breakpoints();
  errno = error;

  if (is_handler(&action)) {
    if (action.sa_flags & SA_RESETHAND) programs[number].sa_handler = SIG_DFL;
    action.sa_sigaction(number, info, context);
  } else if (is_fatal(number) && !(is_sent && action.sa_handler == SIG_IGN)) {
    NEXT(sigaction)(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
  }
}

static int watch(int number, const struct sigaction *action) {
  programs[number] = *action;
  struct sigaction first = {.sa_sigaction = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};
  if (is_handler(action)) {
    first.sa_flags = action->sa_flags & ~SA_RESETHAND;
    first.sa_mask = action->sa_mask;
  }
  first.sa_flags |= SA_SIGINFO | (number == SIGTRAP ? SA_NODEFER : 0);
  sigdelset(&first.sa_mask, SIGTRAP);
  return NEXT(sigaction)(number, &first, NULL);
}

// The kernel kills a thread that meets a breakpoint while it blocks SIGTRAP, so no mask may hold that signal.
static const sigset_t *without_trap(const sigset_t *mask, sigset_t *copy) {
  if (!mask) return NULL;
  *copy = *mask;
  sigdelset(copy, SIGTRAP);
  return copy;
}

EXPORTED int sigprocmask(int how, const sigset_t *mask, sigset_t *old) {
  return NEXT(sigprocmask)(how, without_trap(mask, &(sigset_t){0}), old);
}

EXPORTED int pthread_sigmask(int how, const sigset_t *mask, sigset_t *old) {
  return NEXT(pthread_sigmask)(how, without_trap(mask, &(sigset_t){0}), old);
}

EXPORTED int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
  struct sigaction wanted = action ? *action : (struct sigaction){0};
  sigdelset(&wanted.sa_mask, SIGTRAP);
  if (!is_watched(number)) return NEXT(sigaction)(number, action ? &wanted : NULL, old);
  if (old) *old = programs[number];
  return action ? watch(number, &wanted) : 0;
}

EXPORTED sighandler_t signal(int number, sighandler_t handler) {
  if (!is_watched(number)) return NEXT(signal)(number, handler);
  sighandler_t old = programs[number].sa_handler;
  return watch(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}) ? SIG_ERR : old;
}

// A handler cannot run on a stack that has overflowed.
static void add_spare_stack(void) {
  stack_t stack;
  if (sigaltstack(NULL, &stack) != 0 || !(stack.ss_flags & SS_DISABLE)) return;
  void *memory = mmap(NULL, SPARE_STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory != MAP_FAILED) sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = SPARE_STACK_BYTES}, NULL);
}

__attribute__((constructor)) static void start(void) {
  snprintf(folder, sizeof folder, "%s", getenv("RUMMAGE_PROBE") ?: "");
  if (!*folder) return;
  add_spare_stack();
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    if (is_watched(number) && NEXT(sigaction)(number, NULL, &action) == 0) watch(number, &action);
  }
  sigset_t inherited;
  sigprocmask(SIG_SETMASK, NULL, &inherited);
  sigprocmask(SIG_SETMASK, &inherited, NULL);
  set_breakpoints();
}
