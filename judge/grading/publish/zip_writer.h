#pragma once

#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace judge {

/// Makes a zip in memory. The same files give the same bytes. Throws JudgeError.
class ZipWriter {
public:
    ZipWriter();
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;

    void add(const std::string& name, std::string_view content);
    std::string finish();

private:
    void require(bool succeeded) const;

    std::string bytes_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace judge
