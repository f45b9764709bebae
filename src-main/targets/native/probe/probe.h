// The probe that every process of a native program preloads. It only records: the worker decides.
#pragma once
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

// The function that one of the probe's stands in for. Libraries may call it before the probe has started.
#define NEXT(name)                            \
  ({                                          \
    static __typeof__(&name) next;            \
    next ?: (next = dlsym(RTLD_NEXT, #name)); \
  })

// The folder that the worker shares with this start of the program.
extern char folder[2048];

// Appends the calling thread's stack to the file `stacks`, under a line that says what happened.
void record_stack(const char *event, const char *detail);
const char *path_of(const struct dl_phdr_info *module);

bool holds_freed_memory(const ucontext_t *context);

// Sets the breakpoints that the worker has asked for since the last call.
void set_breakpoints(void);
// If the thread stopped at one of them, notes the hit, removes the breakpoint and rewinds the thread.
bool pass_breakpoint(ucontext_t *context);
