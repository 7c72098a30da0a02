#pragma once

// The one heap policy for all solutions and checkers. Include this once: it replaces malloc with
// glibc's own, watched.
//
// Building a large answer is mostly page faults, and asking for many pages at once is cheaper. It
// is done only just ahead of a heap that is being filled with small blocks, which leave no page
// untouched, so memory that a solution reserves and never uses still does not count.
//
// Huge pages are not used, since their cost in a virtual machine varies with the state of the host.

#include "judge_probe.h"
#include "judge_profiler.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace judge_runtime {

/// For a range that will all be written. Before Linux 5.14 it does nothing.
inline void fault_in(char* begin, const char* end) {
    constexpr int populate_write = 23; // MADV_POPULATE_WRITE, which older headers lack
    begin += -reinterpret_cast<uintptr_t>(begin) % static_cast<uintptr_t>(getpagesize());
    if (end > begin + 65536) {
        madvise(begin, static_cast<size_t>(end - begin), populate_write);
    }
}

} // namespace judge_runtime

#if JUDGE_WATCHES_HEAP

namespace judge_runtime {

constexpr size_t largest_small_block = 1024;
constexpr size_t look_every = size_t{256} << 10; // still in the cache when it is written

inline thread_local size_t small_bytes;
inline thread_local char* last_look;

inline void look_at_heap(char* newest) {
    char* const top = static_cast<char*>(sbrk(0));
    const auto grown = static_cast<size_t>(newest - last_look);
    if (grown > look_every / 2 && grown < look_every * 3 / 2 && newest < top) {
        mallopt(M_TOP_PAD, 128 * look_every);
        fault_in(newest, top - newest > ptrdiff_t{look_every} ? newest + look_every : top);
    }
    last_look = newest;
    small_bytes = 0;
}

inline void* note_allocation(void* block, size_t size) {
    profiler.note_allocation(size);
    return probe.note_allocation(block, size);
}

} // namespace judge_runtime

// NOLINTBEGIN: the names and the parameters are glibc's
extern "C" {
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void* __libc_memalign(size_t alignment, size_t size);
void __libc_free(void* block);

void* malloc(size_t size) noexcept {
    using namespace judge_runtime;
    void* const block = __libc_malloc(size);
    if (size <= largest_small_block && (small_bytes += size + 16) >= look_every) {
        look_at_heap(static_cast<char*>(block));
    }
    return note_allocation(block, size);
}

void* calloc(size_t count, size_t size) noexcept {
    return judge_runtime::note_allocation(__libc_calloc(count, size), count * size);
}

void* aligned_alloc(size_t alignment, size_t size) noexcept {
    return judge_runtime::note_allocation(__libc_memalign(alignment, size), size);
}

void* realloc(void* block, size_t size) noexcept {
    judge_runtime::probe.note_release(block);
    return judge_runtime::note_allocation(__libc_realloc(block, size), size);
}

void free(void* block) noexcept {
    judge_runtime::probe.note_release(block);
    __libc_free(block);
}
}
// NOLINTEND

#endif
