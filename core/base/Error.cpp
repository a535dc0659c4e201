#include "core/base/Error.h"

#include <array>

namespace spanbench {

Error Error::current()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        return {Unexpected, tr("Unexpected failure: %1").arg(QString::fromLocal8Bit(error.what()))};
    }
}

const char* Error::kindName() const
{
    constexpr std::array names{"bad input", "refused", "conflict",  "storage",
                               "external",  "usage",   "cancelled", "unexpected"};
    return names.at(m_kind);
}

} // namespace spanbench
