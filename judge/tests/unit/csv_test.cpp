#include "checks.h"
#include "generators.h"
#include "report/csv.h"

namespace judge::testing {

TEST_SUITE("csv") {
    TEST_CASE("any cells survive CSV") {
        Generator generator(9);
        // The parser gets decoded text, in which every line ends in '\n' alone.
        const auto cell = [&] {
            return replace_all(generator.mutate(generator.json({Type::Kind::String})), "\r", "\n");
        };
        for (int round = 0; round < 500; ++round) {
            const std::vector<CsvRow> rows{{cell(), cell()}, {cell(), "", cell()}};
            REQUIRE(parse_csv(replace_all(csv_text(rows, ';'), "\r\n", "\n"), ';') == rows);
        }
    }
}

} // namespace judge::testing
