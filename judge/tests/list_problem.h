#pragma once

// A problem with constraints, for the tests of generated inputs: the sum of a list.

#include "harness.h"

namespace judge::testing {

/// Writes cases/p.json. Each of `keys` ends in a comma.
inline void write_list_problem(const Scratch& scratch, const std::string& keys = "",
                               const std::string& longest = "1000") {
    scratch.write("cases/p.json", R"({
"signature": {"name": "f", "params": [{"name": "nums", "type": "integer[]"}],
              "return": {"type": "long"}},
"constraints": ["1 <= nums.length <= )" +
                                      longest + R"(", "-10^9 <= nums[i] <= 10^9"],
)" + keys + R"(
"cases": [{"example": true, "input": [[1, 2]], "expected": 3},
          {"example": true, "input": [[4, 5, 6]], "expected": 15}]})");
}

inline std::string python_on_list(const std::string& body, const std::string& before = "") {
    return before + "\nclass Solution:\n    def f(self, nums):\n        " + body + "\n";
}

inline std::string cpp_on_list(const std::string& body, const std::string& before = "") {
    return before + "\nclass Solution { public: long long f(vector<int>& nums) {\n" + body +
           "\n} };\n";
}

inline std::string java_on_list(const std::string& body, const std::string& fields = "") {
    return "class Solution { " + fields + "\nlong f(int[] nums) {\n" + body + "\n} }\n";
}

/// Runs the command that a JSON report gives for repeating its first failure.
inline Finished run_again(const Scratch& scratch, const Finished& failed) {
    const std::string rerun = failed.result().at("rerun");
    return scratch.run({"sh", "-c", JUDGE_BINARY + rerun.substr(5) + " --format json"});
}

} // namespace judge::testing
