#pragma once

#include "harness.h"

namespace judge::testing {

using Files = std::vector<std::pair<std::string, std::string>>;

inline const std::string right_answer = "class Solution:\n    def f(self, x):\n        return x\n";
inline const std::string always_one =
    "class Solution:\n    def f(self, x):\n        print('seen', x)\n        return 1\n";
inline const std::string two_cases = R"({"input": [1], "expected": 1, "points": 0.5},
    {"name": "x=777001", "input": [777001], "expected": 777001, "points": 2, "hidden": true})";

/// Written by another implementation than the one that reads it. Returns its bytes.
std::string write_zip(const Scratch& scratch, const std::string& name, const Files& files);

/// Grades `source` on the problem p, into out/.
Finished grade(const Scratch& scratch, const std::string& source, Words more = {});

/// The first `columns` of each student's row.
std::string grades(const Scratch& scratch, size_t columns = 4);

} // namespace judge::testing
