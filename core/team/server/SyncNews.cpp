#include "core/team/server/SyncNews.h"

namespace spanbench {

qint64 SyncNews::received() const
{
    qint64 count = 0;
    for (const auto* changes : {&work, &reviews}) {
        for (const std::vector<DocumentIndex>& documents : *changes)
            count += std::ssize(documents);
    }
    return count;
}

} // namespace spanbench
