#include "review/written_values.h"

#include "base/text.h"
#include "model/arguments.h"

#include <algorithm>
#include <bit>

namespace judge {
namespace {

constexpr size_t max_sampled_items = 12;

/// Spelt alike in JSON and in every language. Nothing for a token that is no value.
std::optional<std::string> as_value(const Token& token) {
    if (token.kind == Token::Kind::Literal) {
        return "'" + std::string(token.text.substr(1, token.text.size() - 2));
    }
    if (token.kind != Token::Kind::Word) {
        return std::nullopt;
    }
    std::string word = lowercase(token.text);
    if (is_digit(word[0])) {
        std::erase_if(word, [](char c) { return c == '\'' || c == '_' || c == 'l' || c == 'u'; });
        return word;
    }
    return word == "true" || word == "false" ? std::optional(word) : std::nullopt;
}

/// Such as a size, a mask or a modulus.
bool is_everyday_number(uint64_t number) {
    return number <= 10 || number == 26 || number % 100 == 0 || number == 1'000'000'007 ||
           std::has_single_bit(number) || std::has_single_bit(number + 1);
}

} // namespace

ValueSample::ValueSample(std::string_view shown) {
    const std::string_view whole_part = before(shown, "…");
    for (const Token& token : code_tokens(whole_part, {})) {
        const bool may_be_cut =
            whole_part.size() < shown.size() && token.end() == whole_part.size();
        if (const auto value = as_value(token); value && !may_be_cut) {
            items_.push_back(*value);
        }
    }
    items_.resize(std::min(items_.size(), max_sampled_items));
}

bool ValueSample::is_telling() const {
    const auto is_telling_alone = [](const std::string& item) {
        const auto number = parse_number<uint64_t>(item);
        return number ? !is_everyday_number(*number) : item.starts_with('\'') && item.size() > 3;
    };
    const std::set<std::string> different(items_.begin(), items_.end());
    return std::ranges::any_of(items_, is_telling_alone) || different.size() >= 3;
}

ValueSample sample_of_input(const Signature& signature, std::string_view input) {
    return ValueSample(describe_input(signature, input, 200));
}

WrittenValues::WrittenValues(const std::vector<CodeFile>& files) {
    for (const CodeFile& file : files) {
        size_t table = 0;
        for (const Token& token : file.tokens()) {
            if (const auto value = as_value(token)) {
                items_.push_back(*value);
                longest_table_ = std::max(longest_table_, ++table);
            } else if (token.kind == Token::Kind::Word) {
                table = 0;
            }
        }
    }
}

bool WrittenValues::holds(const ValueSample& sample) const {
    return !std::ranges::search(items_, sample.items()).empty() && sample.is_telling();
}

} // namespace judge
