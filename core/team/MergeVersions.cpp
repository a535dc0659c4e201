#include "core/team/MergeVersions.h"

#include "core/store/DocumentVersions.h"
#include "core/store/Edits.h"
#include "core/store/ProjectFile.h"
#include "core/store/SpanCodec.h"

#include <algorithm>

namespace spanbench {
namespace {

void saveBestFirst(Database& db, LayerId layer, DocumentIndex document, std::vector<DocumentVersion> all)
{
    const auto rank = [](const DocumentVersion& copy) {
        return std::tuple(!copy.setAside, copy.state == State::Finished, copy.changed, copy.lineage);
    };
    std::ranges::sort(all, std::greater(), rank);
    store::replaceCopies(db, layer, document, all);
}

} // namespace

bool mergeVersions(Database& db, LayerId layer, DocumentIndex document, const std::vector<DocumentVersion>& incoming)
{
    std::vector<DocumentVersion> all = store::copies(db, layer, document);
    bool news = false;
    for (DocumentVersion copy : incoming) {
        if (std::ranges::any_of(all,
                                [&](const DocumentVersion& known) { return known.lineage.startsWith(copy.lineage); }))
            continue;
        std::erase_if(all, [&](const DocumentVersion& known) { return copy.lineage.startsWith(known.lineage); });
        copy.setAside = false;
        all.push_back(std::move(copy));
        news = true;
    }
    if (news)
        saveBestFirst(db, layer, document, std::move(all));
    return news;
}

void chooseVersion(Database& db, LayerId layer, DocumentIndex document, const QByteArray& lineage)
{
    Transaction transaction(db);
    std::vector<DocumentVersion> all = store::copies(db, layer, document);
    if (std::ranges::count(all, lineage, &DocumentVersion::lineage) == 0)
        throw Error(Error::Conflict, tr("That version has changed in the meantime. Look at it again."));
    if (all[0].lineage != lineage)
        store::sealEdits(db, layer);
    for (DocumentVersion& copy : all)
        copy.setAside = copy.lineage != lineage;
    saveBestFirst(db, layer, document, std::move(all));
    transaction.commit();
}

} // namespace spanbench
