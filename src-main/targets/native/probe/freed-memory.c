// Overwrites memory as it is freed, so that a pointer read from it later leads nowhere. glibc's own `perturb`
// needs its thread cache turned off, and also fills new blocks, which makes a large and unused one take memory.
#include "probe.h"
#include <malloc.h>

// glibc tells a second free by what it keeps in a free block's first bytes.
enum { KEPT_BYTES = 16, MOST_BYTES = 4096, POISON = 0xa5 };

static bool is_poisoning;

EXPORTED void free(void *block) {
  static __typeof__(&free) next;
  static __thread volatile bool is_looking __attribute__((tls_model("initial-exec")));
  if (!next) {
    // `dlsym` may itself free something, though its declaration tells the compiler that it calls nothing here.
    if (is_looking) return;
    is_looking = true;
    next = dlsym(RTLD_NEXT, "free");
    is_looking = false;
  }
  size_t size = is_poisoning && block ? malloc_usable_size(block) : 0;
  if (size > KEPT_BYTES) memset((char *)block + KEPT_BYTES, POISON, (size < MOST_BYTES ? size : MOST_BYTES) - KEPT_BYTES);
  next(block);
}

bool holds_freed_memory(const ucontext_t *context) {
#ifdef __x86_64__
  // The lowest bytes may have had an offset added.
  for (int index = 0; is_poisoning && index < REG_RIP; index++) {
    if ((uint64_t)context->uc_mcontext.gregs[index] >> 16 == POISON * 0x010101010101ULL) return true;
  }
#endif
  return false;
}

// Another allocator, such as a sanitizer's, lays its blocks out in its own way.
__attribute__((constructor)) static void start(void) {
  extern void __libc_free(void *), *__libc_malloc(size_t);
  bool is_glibc = dlsym(RTLD_NEXT, "free") == __libc_free && dlsym(RTLD_DEFAULT, "malloc") == __libc_malloc;
  is_poisoning = is_glibc && strcmp(getenv("RUMMAGE_MEMORY_CHECKS") ?: "", "off") != 0;
}
