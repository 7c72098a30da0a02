#pragma once

// libstdc++ 11 prints its failed checks on standard output, where they are lost in a crash. This
// makes them ordinary assertions. It must come before the headers that hold the checks.

#include <cassert>

#if defined(_GLIBCXX_ASSERTIONS) && _GLIBCXX_RELEASE < 12
#undef __glibcxx_assert_impl
#define __glibcxx_assert_impl(condition)                                                           \
    if (!bool(condition)) {                                                                        \
        __assert_fail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__);                        \
    }
#endif
