#include "base/moment.h"
#include "checks.h"

#include <random>

namespace judge::testing {
namespace {

/// -1 if it is refused.
int64_t unix_time_of(std::string_view text) {
    const std::optional<Moment> moment = parse_moment(text);
    return moment ? moment->utc.time_since_epoch().count() : -1;
}

} // namespace

TEST_SUITE("moment") {
    TEST_CASE("a time needs its offset, and must exist") {
        for (const char* same : {"2026-03-01T23:59:00-05:00", "2026-03-02T04:59Z",
                                 "2026-03-02 10:29 +0530", "2026-03-02T05:59:00.365935+01"}) {
            CHECK(unix_time_of(same) == 1772427540);
        }
        for (const char* wrong :
             {"2026-03-01T23:59:00", "2026-03-01", "2026-02-29T10:00Z", "01/03/2026 10:00Z",
              "2026-03-01T24:00Z", "2026-03-01T10:00+25:00", ""}) {
            CHECK(unix_time_of(wrong) == -1);
        }
    }

    TEST_CASE("any moment survives its text") {
        std::mt19937 random(5);
        for (int round = 0; round < 500; ++round) {
            const Moment moment{std::chrono::sys_seconds(std::chrono::seconds(random())),
                                std::chrono::minutes(static_cast<int>(random() % 1600) - 800)};
            REQUIRE(unix_time_of(moment.iso_text()) == moment.utc.time_since_epoch().count());
        }
    }
}

} // namespace judge::testing
