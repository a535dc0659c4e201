#pragma once

#include <QString>

#include <optional>
#include <ostream>

namespace spanbench::cli {

/// Passes all that is written on to `target` at once, and remembers why that first failed.
class CheckedOutput : private std::streambuf {
public:
    explicit CheckedOutput(std::ostream& target) : m_target(target), m_stream(this) {}

    std::ostream& stream() { return m_stream; }
    const std::optional<QString>& failure() const { return m_failure; }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type byte) override;

    std::ostream& m_target;
    std::ostream m_stream;
    std::optional<QString> m_failure;
};

} // namespace spanbench::cli
