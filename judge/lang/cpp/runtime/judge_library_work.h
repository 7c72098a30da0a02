#pragma once

// Counts all the work of a counted solution, with that of the libraries. Their templates are
// compiled with it, and report each block of machine code. The linker sends here the calls into the
// C library that go through memory. Include this once.

#include "judge_profiler.h"

#include <cstring>

#ifndef JUDGE_SANITIZED

namespace judge_runtime {

/// A step for each 4 bytes, as if a loop went over integers.
inline void count_bytes(size_t bytes) {
    profiler.library_steps += static_cast<int64_t>(bytes / 4);
}

} // namespace judge_runtime

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler and the linker choose these names
extern "C" {

void __sanitizer_cov_trace_pc() {
    ++judge_runtime::profiler.library_steps;
}

void* __wrap_memcpy(void* to, const void* from, size_t size) {
    judge_runtime::count_bytes(size);
    return std::memcpy(to, from, size);
}

void* __wrap_memmove(void* to, const void* from, size_t size) {
    judge_runtime::count_bytes(size);
    return std::memmove(to, from, size);
}

void* __wrap_memset(void* to, int byte, size_t size) {
    judge_runtime::count_bytes(size);
    return std::memset(to, byte, size);
}

int __wrap_memcmp(const char* a, const char* b, size_t size) {
    size_t same = 0;
    while (same < size && a[same] == b[same]) {
        ++same;
    }
    judge_runtime::count_bytes(same);
    return std::memcmp(a + same, b + same, size - same);
}

int __wrap_bcmp(const char* a, const char* b, size_t size) {
    return __wrap_memcmp(a, b, size);
}

const void* __wrap_memchr(const char* bytes, int wanted, size_t size) {
    const auto* const found = static_cast<const char*>(std::memchr(bytes, wanted, size));
    judge_runtime::count_bytes(found != nullptr ? static_cast<size_t>(found - bytes) : size);
    return found;
}

size_t __wrap_strlen(const char* text) {
    const size_t length = std::strlen(text);
    judge_runtime::count_bytes(length);
    return length;
}
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
