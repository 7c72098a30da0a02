#pragma once

// SQLite, with its handles owned and its failures thrown as JudgeError.

#include "base/files.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace judge {

/// What stands for a `?` in a statement.
using SqlValue = std::variant<int64_t, double, std::string_view>;

/// One row of a query's result, read from left to right.
class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}

    bool next_is_null() const;
    int64_t integer();
    bool flag() { return integer() != 0; }
    double real();
    std::string text();

private:
    sqlite3_stmt* statement_;
    int column_ = 0;
};

class Sqlite {
public:
    /// The file must exist, and may be empty.
    explicit Sqlite(fs::path file);

    /// Statements that take no values.
    void run_script(const std::string& sql) const;

    /// One statement. `take` gets each row.
    void run(std::string_view sql, const std::vector<SqlValue>& values,
             const std::function<void(SqlRow&)>& take = {}) const;

    /// What `read` makes of each row.
    template <class Read>
    auto rows(std::string_view sql, const std::vector<SqlValue>& values, Read read) const {
        std::vector<std::invoke_result_t<Read, SqlRow&>> all;
        run(sql, values, [&](SqlRow& row) { all.push_back(std::invoke(read, row)); });
        return all;
    }

    /// Stores all that `change` does, or nothing if it throws.
    void transaction(const std::function<void()>& change) const;

    int64_t last_inserted_id() const;

private:
    void require(bool succeeded) const;

    fs::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace judge
