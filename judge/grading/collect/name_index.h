#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

namespace judge {

/// Finds people, known by a position, by a name, login or address, however that is spelt.
class NameIndex {
public:
    void add(std::string_view name, size_t position);

    /// The people who fit best. It tries the name as it is written, then with its words in any
    /// order, and then without accents.
    std::set<size_t> find(std::string_view name) const;

private:
    std::array<std::map<std::string, std::set<size_t>>, 3> positions_by_key_;
};

/// Whether a name in a download could be that of a row. The LMS may have run its words together in
/// another order, or added some.
bool could_be_same_person(std::string_view in_download, std::string_view in_sheet);

} // namespace judge
