#include "server/tokens.h"

#include "base/error.h"

#include <sys/random.h>

namespace judge::server {
namespace {

std::string random_signs(std::string_view alphabet, size_t count) {
    std::string signs;
    while (signs.size() < count) {
        uint64_t number = 0;
        if (getrandom(&number, sizeof number, 0) != sizeof number) {
            throw JudgeError(with_errno("cannot get random numbers"));
        }
        signs += alphabet[number % alphabet.size()];
    }
    return signs;
}

} // namespace

std::string new_token() {
    return random_signs("0123456789abcdef", 32);
}

std::string new_join_code() {
    return random_signs("ABCDEFGHJKMNPQRSTVWXYZ23456789", 8).insert(4, "-");
}

bool is_same_secret(std::string_view given, std::string_view secret) {
    if (given.size() != secret.size()) {
        return false;
    }
    volatile int difference = 0;
    for (size_t i = 0; i < secret.size(); ++i) {
        difference = difference | (given[i] ^ secret[i]);
    }
    return difference == 0;
}

} // namespace judge::server
