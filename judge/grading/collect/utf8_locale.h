#pragma once

#include <clocale>

namespace judge {

/// libarchive takes and gives names in the charset of the thread's locale.
class Utf8Locale {
public:
    Utf8Locale() {
        static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        previous_ = uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(previous_); }

private:
    locale_t previous_;
};

} // namespace judge
