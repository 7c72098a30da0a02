#include "inputs/pasted_case.h"

#include "base/text.h"
#include "problems/import/example_values.h"

#include <algorithm>

namespace judge {
namespace {

enum class Section { None, Input, Output, Expected, Verdict, Button, Other };

/// Takes a label off the front of a line.
Section take_section(std::string_view& line) {
    using enum Section;
    static const std::vector<std::pair<std::string_view, Section>> labels = {
        {"input", Input},
        {"last executed input", Input},
        {"testcase", Input},
        {"输入", Input},
        {"最后执行的输入", Input},
        {"output", Output},
        {"answer", Output},
        {"输出", Output},
        {"expected", Expected},
        {"expected answer", Expected},
        {"expected output", Expected},
        {"预期结果", Expected},
        {"wrong answer", Verdict},
        {"解答错误", Verdict},
        {"use testcase", Button},
        {"open testcase", Button},
        {"view all", Button},
        {"view less", Button},
        {"添加到测试用例", Button},
        {"stdout", Other},
        {"标准输出", Other}};
    const std::string start = lowercase(line.substr(0, 40));
    for (const auto& [label, section] : labels) {
        if (!start.starts_with(label)) {
            continue;
        }
        const std::string_view rest = trim(line.substr(label.size()));
        for (const std::string_view colon : {":", "："}) {
            if (rest.empty() || rest.starts_with(colon)) {
                line = rest.substr(std::min(rest.size(), colon.size()));
                return section;
            }
        }
    }
    return None;
}

/// A failed submission's report as an example. Other text stays as it is.
std::string as_example(const std::string& text) {
    std::map<Section, std::string> sections;
    Section current = Section::None;
    bool is_report = false;
    for (std::string_view line : split(text, '\n')) {
        line = trim(line);
        const Section section = take_section(line);
        is_report |= section == Section::Expected || section == Section::Verdict;
        if (section != Section::None && section != Section::Button) {
            current = section;
        }
        sections[current].append(line).append("\n");
    }
    const bool lacks_output =
        sections.contains(Section::Input) && !sections.contains(Section::Output);
    if (!is_report && !lacks_output) {
        return text;
    }
    return "Input: " + sections[Section::Input] + "Output: " + sections[Section::Expected];
}

} // namespace

std::vector<Case> pasted_cases(const Signature& signature, const std::string& text) {
    std::vector<Case> cases;
    for (PastedExample& example : find_examples({"the text", as_example(text)})) {
        example.output = example.output.value_or("");
        cases.push_back(read_example(example, signature));
    }
    return cases;
}

} // namespace judge
