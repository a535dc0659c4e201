#include "core/formats/ImportReport.h"

namespace spanbench {

QString ImportReport::summary() const
{
    QStringList facts{tr("%Ln record(s)", nullptr, records), tr("%1 annotated").arg(grouped(annotated)),
                      tr("%Ln span(s)", nullptr, spans)};
    if (layers.size() > 1)
        facts << tr("%1 layers").arg(layers.size());
    if (unchanged > 0)
        facts << tr("%1 known already").arg(grouped(unchanged));
    if (invalid > 0)
        facts << tr("%1 bad").arg(grouped(invalid));
    return facts.join(u", "_s);
}

} // namespace spanbench
