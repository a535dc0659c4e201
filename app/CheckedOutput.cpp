#include "app/CheckedOutput.h"

#include <cerrno>
#include <cstring>

namespace spanbench::cli {

std::streamsize CheckedOutput::xsputn(const char* bytes, std::streamsize count)
{
    // Flushed here, since the cause is in errno only until the next call that fails.
    errno = 0;
    if (!m_failure && !m_target.write(bytes, count).flush())
        m_failure = QString::fromLocal8Bit(std::strerror(errno != 0 ? errno : EIO));
    return m_failure ? 0 : count;
}

CheckedOutput::int_type CheckedOutput::overflow(int_type byte)
{
    if (traits_type::eq_int_type(byte, traits_type::eof()))
        return traits_type::not_eof(byte);
    const char character = traits_type::to_char_type(byte);
    return xsputn(&character, 1) == 1 ? byte : traits_type::eof();
}

} // namespace spanbench::cli
