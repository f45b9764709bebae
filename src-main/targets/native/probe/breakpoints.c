// Coverage by breakpoints that fire once. The worker writes a plan for each module, numbered from 0.
#include "probe.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#ifdef __x86_64__
enum { MOST_PLANS = 256, INT3 = 0xcc };
enum { WAITING, SET, REFUSED };

// `offsets` ascend. After them come the byte that the code has at each, and then a bit for each that has fired.
struct plan {
  char path[4096];
  uint32_t count, state, offsets[];
};

static struct {
  struct plan *plan;
  uint8_t *base;
  bool is_set;
} modules[MOST_PLANS];

static uint8_t *code_bytes(struct plan *plan) { return (uint8_t *)(plan->offsets + plan->count); }

static struct plan *open_plan(int number) {
  char path[sizeof folder + 16];
  snprintf(path, sizeof path, "%s/plan-%d", folder, number);
  int file = open(path, O_RDWR | O_CLOEXEC);
  if (file < 0) return NULL;
  void *plan = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  return plan == MAP_FAILED ? NULL : plan;
}

static bool is_same_file(const char *one, const char *other) {
  struct stat a, b;
  return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// False unless the code is just as the plan has it, and may be changed.
static bool unprotect(const struct dl_phdr_info *module, struct plan *plan) {
  uint32_t matched = 0;
  uint8_t *base = (uint8_t *)module->dlpi_addr;
  for (const ElfW(Phdr) *part = module->dlpi_phdr; part < module->dlpi_phdr + module->dlpi_phnum; part++) {
    if (part->p_type != PT_LOAD || !(part->p_flags & PF_X)) continue;
    while (matched < plan->count && plan->offsets[matched] - part->p_vaddr < part->p_memsz &&
           base[plan->offsets[matched]] == code_bytes(plan)[matched])
      matched++;
    size_t slack = part->p_vaddr % getpagesize();
    if (mprotect(base + part->p_vaddr - slack, part->p_memsz + slack, PROT_READ | PROT_WRITE | PROT_EXEC)) return false;
  }
  return matched == plan->count;
}

static int set_if_planned(struct dl_phdr_info *module, size_t size, void *data) {
  __typeof__(&modules[0]) entry = data;
  struct plan *plan = entry->plan;
  if (!is_same_file(path_of(module), plan->path)) return 0;
  if (!unprotect(module, plan)) return plan->state = REFUSED;
  entry->base = (uint8_t *)module->dlpi_addr;
  __atomic_store_n(&entry->is_set, true, __ATOMIC_SEQ_CST);
  for (uint32_t index = 0; index < plan->count; index++) entry->base[plan->offsets[index]] = INT3;
  return plan->state = SET;
}

void set_breakpoints(void) {
  for (int number = 0; number < MOST_PLANS; number++) {
    if (!modules[number].plan && !(modules[number].plan = open_plan(number))) return;
    if (!modules[number].is_set) dl_iterate_phdr(set_if_planned, &modules[number]);
  }
}

static int compare_offsets(const void *sought, const void *offset) {
  uintptr_t a = *(const uintptr_t *)sought, b = *(const uint32_t *)offset;
  return (a > b) - (a < b);
}

bool pass_breakpoint(ucontext_t *context) {
  uint8_t *place = (uint8_t *)context->uc_mcontext.gregs[REG_RIP] - 1;
  for (int number = 0; number < MOST_PLANS && modules[number].plan; number++) {
    if (!modules[number].is_set) continue;
    struct plan *plan = modules[number].plan;
    uintptr_t offset = place - modules[number].base;
    uint32_t *found = bsearch(&offset, plan->offsets, plan->count, sizeof *found, compare_offsets);
    if (!found) continue;
    size_t index = found - plan->offsets;
    __atomic_or_fetch(code_bytes(plan) + plan->count + index / 8, 1 << index % 8, __ATOMIC_RELAXED);
    *place = code_bytes(plan)[index];
    context->uc_mcontext.gregs[REG_RIP]--;
    return true;
  }
  return false;
}
#else
void set_breakpoints(void) {}
bool pass_breakpoint(ucontext_t *context) { return false; }
#endif
