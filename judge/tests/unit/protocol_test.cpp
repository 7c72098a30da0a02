#include "base/unicode.h"
#include "checks.h"
#include "generators.h"
#include "model/value_json.h"
#include "run/answer_reader.h"

namespace judge::testing {
namespace {

std::string frame(char tag, const std::string& payload) {
    std::string bytes(1, tag);
    put_number(bytes, static_cast<uint32_t>(payload.size()));
    return bytes + payload;
}

Execution receive(const std::string& frames) {
    Execution execution;
    AnswerReader(execution).feed(frames);
    return execution;
}

Failure reported_in(const std::string& frames) {
    return receive(frames).reported.value_or(Failure{Failure::Kind::JudgeFailed, "none"});
}

} // namespace

TEST_SUITE("protocol") {
    TEST_CASE("a request names its fields") {
        CHECK(encode_request({CallPlan::Mode::Batch, 1, 2.5}, "code", 12) ==
              frame('Q', "mode=batch\nwarm_up_ns=1000000\nmeasure_ns=2500000\nprogram_bytes="
                         "4\ninput_bytes=12\n") +
                  "code");
    }

    TEST_CASE("fields come in any order, and unknown ones are ignored") {
        const Execution execution = receive(frame('D', "cpu_ns=3\nlater=x\ncalls=2\nwall_ns=8\n"));
        CHECK(execution.end == Execution::End::Answered);
        CHECK(execution.measurement.wall_ns == 8);
        CHECK(execution.measurement.calls == 2);
        CHECK(execution.measurement.cpu_ns == 3);
        CHECK(execution.measurement.allocations == -1);
        CHECK(reported_in(frame('D', "calls=2\nwall_ns=8\n")).kind == Failure::Kind::DamagedAnswer);
    }

    TEST_CASE("a failure has its kind, cause and place, whatever its message says") {
        const Failure failure = reported_in(frame(
            'F', "kind=stack-overflow\ncause=a=b\nfile=f.py\nline=7\n\nkind=exited\n\nline=9"));
        CHECK(failure.kind == Failure::Kind::StackOverflow);
        CHECK(failure.cause == "a=b");
        CHECK(failure.location.value_or(SourceLocation{}).line == 7);
        CHECK(failure.message == "kind=exited\n\nline=9");
    }

    TEST_CASE("a solution cannot report a failure of the judge or of the build") {
        for (const std::string kind :
             {"judge-failed", "missing-tool", "compile-timeout", "out-of-time", "none"}) {
            CHECK(reported_in(frame('F', "kind=" + kind + "\n")).kind ==
                  Failure::Kind::DamagedAnswer);
        }
    }

    TEST_CASE("damaged worker output is either refused or a value that can be shown") {
        Generator generator(2);
        size_t refused = 0;
        for (int i = 0; i < 5000; ++i) {
            const Type type = generator.type();
            const std::string answer = encode(type, generator.json(type));
            const std::string frames =
                frame('A', answer) + frame('D', "wall_ns=5\ncalls=1\ncpu_ns=0\n");

            Execution whole;
            AnswerReader reader(whole);
            const size_t cut = generator.below(frames.size());
            REQUIRE((reader.feed(frames.substr(0, cut)) && reader.feed(frames.substr(cut))));
            REQUIRE((whole.end == Execution::End::Answered && whole.answer == answer));

            const Execution damaged = receive(generator.mutate(frames));
            if (damaged.end == Execution::End::Answered && is_well_formed(type, damaged.answer)) {
                REQUIRE(is_utf8(to_json({&type, damaged.answer})));
            } else {
                ++refused;
            }
        }
        CHECK(refused > 2000);
    }
}

} // namespace judge::testing
