#pragma once

// JSON as people write it, read without building a tree. nlohmann_json checks the syntax and
// decodes escapes; a Json is then only a span of the text. Numbers keep every digit until their
// type is known, errors can name a line, and a file can be edited in place.

#include "base/error.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A fault at a place in some text. Whoever holds the text turns the place into a line.
struct TextError : InputError {
    TextError(const char* place, const std::string& message) : InputError(message), at(place) {}
    const char* at;

    /// The same as "FILE:LINE:COLUMN: message". `text` is the file's, and holds the place.
    InputError in_file(const std::string& file, std::string_view text) const;
};

struct JsonMember;

/// One value within checked JSON text. Asking for the wrong kind throws TextError.
class Json {
public:
    explicit Json(std::string_view text) : text_(text) {}

    std::string_view text() const { return text_; }
    bool is_null() const { return text_[0] == 'n'; }
    bool is_string() const { return text_[0] == '"'; }
    bool is_array() const { return text_[0] == '['; }
    bool is_object() const { return text_[0] == '{'; }
    bool is_number() const;

    bool boolean() const;
    double number() const;
    double number_within(double lowest, double highest) const;
    /// Exact, or an error: never rounded or wrapped.
    int64_t integer(int64_t lowest, int64_t highest) const;
    std::string string() const;

    void for_each_item(const std::function<void(Json)>& visit) const;
    std::vector<Json> items() const;
    /// A repeated key is an error.
    std::vector<JsonMember> members() const;

    [[noreturn]] void fail(const std::string& message) const;
    /// Fails with "wanted `what`, got ...".
    [[noreturn]] void fail_wanted(std::string_view what) const;

private:
    std::string_view text_;
};

struct JsonMember {
    std::string name;
    Json key;
    Json value;
};

/// An object's members by name.
class JsonObject {
public:
    explicit JsonObject(Json json) : json_(json), members_(json.members()) {}

    /// Fails on any other key, and suggests the near miss.
    void allow_only(const std::vector<std::string>& keys) const;
    std::optional<Json> find(std::string_view key) const;
    Json at(std::string_view key) const;
    const std::vector<JsonMember>& members() const { return members_; }

private:
    Json json_;
    std::vector<JsonMember> members_;
};

/// Runs `read`, and puts `context` before the message of any error in it.
template <class Read> auto within(const std::string& context, Read read) {
    try {
        return read();
    } catch (const TextError& error) {
        throw TextError(error.at, context + ": " + error.what());
    }
}

/// Passes the member `key` to `read`, if the object has it.
template <class Read> void read_optional(const JsonObject& object, const char* key, Read read) {
    if (const auto json = object.find(key)) {
        within(key, [&] { read(*json); });
    }
}

/// Checks `text` and returns its value. Comments, trailing commas and odd spaces are first
/// overwritten with spaces, so every offset stays the same. Throws TextError.
Json parse_json(std::string& text);

/// Fails if a file's "format" is past the `newest` that this judge reads.
void require_known_format(Json format, int64_t newest);

/// The length of the value that starts `text`, going by quotes and brackets alone.
size_t json_value_length(std::string_view text);

/// `text` as a JSON string. Bytes that are not UTF-8 become U+FFFD.
std::string json_quote(std::string_view text);
/// On one line.
std::string json_string_list(std::vector<std::string> strings);

} // namespace judge
