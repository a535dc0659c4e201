#include "core/project/ChoosingLabels.h"

#include "core/base/Strings.h"
#include "core/project/StoreAccess.h"
#include "core/store/NearbySpans.h"

namespace spanbench {

LabelUsage labelUsage(const Project& project, const EditableDocument& editable, Range range)
{
    constexpr int documentsOnEachSide = 2000;
    Database& db = databaseOf(project);
    const QString selected = editable.document.text.slice(range);
    LabelUsage usage;
    const auto count = [&](const Text& text, const SpanList& spans) {
        for (const Span& span : spans) {
            ++usage.counts[span.label];
            if (span.range().length() == range.length() &&
                text.slice(span.range()).compare(selected, Qt::CaseInsensitive) == 0)
                ++usage.countsForText[span.label];
        }
    };

    // Whoever asks for a label where there is one wants another.
    SpanList others = editable.annotation.spans;
    std::erase_if(others, [range](const Span& span) { return span.range() == range; });
    count(editable.document.text, others);

    QList<LayerId> layers;
    if (editable.target.verdictOf == 0) {
        layers << editable.target.layer;
        usage.recent = store::recentLabels(db, editable.target.layer);
    } else {
        for (const Member& each : editable.round.members)
            layers << each.layer;
    }
    for (const LayerId layer : std::as_const(layers))
        store::forEachAnnotatedNear(
            db, editable.dataset, layer, editable.document.index, documentsOnEachSide / int(layers.size()),
            [&](std::string_view text, const SpanList& spans) { count(Text(fromUtf8(text)), spans); });
    return usage;
}

} // namespace spanbench
