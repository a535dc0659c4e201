#include "core/formats/ImportReport.h"

namespace spanbench {

QString ImportReport::summary() const
{
    QStringList facts{counted(records, tr("%1 record"), tr("%1 records")), tr("%1 annotated").arg(grouped(annotated)),
                      counted(spans, tr("%1 span"), tr("%1 spans"))};
    if (layers.size() > 1)
        facts << tr("%1 layers").arg(layers.size());
    if (unchanged > 0)
        facts << tr("%1 known already").arg(grouped(unchanged));
    if (invalid > 0)
        facts << tr("%1 bad").arg(grouped(invalid));
    return facts.join(u", "_s);
}

} // namespace spanbench
