#include "grading/collect/name_index.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace judge {
namespace {

std::vector<std::string> sorted_words(std::string_view name, bool drops_accents) {
    const std::string plain = fold_name(name, drops_accents);
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    std::ranges::sort(words);
    return words;
}

/// From the strictest to the loosest.
std::array<std::string, 3> keys_of(std::string_view name) {
    return {name_key(name), join(sorted_words(name, false), " "),
            join(sorted_words(name, true), " ")};
}

} // namespace

void NameIndex::add(std::string_view name, size_t position) {
    const std::array<std::string, 3> keys = keys_of(name);
    for (size_t i = 0; i < keys.size() && !keys[0].empty(); ++i) {
        positions_by_key_.at(i)[keys.at(i)].insert(position);
    }
}

std::set<size_t> NameIndex::find(std::string_view name) const {
    const std::array<std::string, 3> keys = keys_of(name);
    for (size_t i = 0; i < keys.size(); ++i) {
        if (const auto found = positions_by_key_.at(i).find(keys.at(i));
            found != positions_by_key_.at(i).end()) {
            return found->second;
        }
    }
    return {};
}

bool could_be_same_person(std::string_view in_download, std::string_view in_sheet) {
    std::string rest = replace_all(fold_name(in_download, true), " ", "");
    if (rest.empty()) {
        return trim(in_download) == trim(in_sheet); // it has only symbols
    }
    std::vector<std::string> words = sorted_words(in_sheet, true);
    std::ranges::sort(words, std::greater(), &std::string::size);
    size_t found = 0;
    for (const std::string& word : words) {
        if (const size_t at = rest.find(word); at != std::string::npos) {
            rest.erase(at, word.size());
            found += word.size() > 1 || words.size() == 1 ? 1 : 0; // an initial proves little
        }
    }
    return rest.empty() || found >= std::min<size_t>(words.size(), 2);
}

} // namespace judge
