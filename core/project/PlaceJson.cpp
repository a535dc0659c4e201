#include "core/project/PlaceJson.h"

#include "core/store/OutgoingDocument.h"

namespace spanbench {

Json spansToJson(const SpanList& spans, const Ontology& ontology)
{
    Json list = Json::array();
    for (const Span& span : spans)
        list.push_back({{"start_idx", span.start}, {"end_idx", span.end}, {"label", ontology.label(span.label).name}});
    return list;
}

Json placeToJson(const OutgoingRecord& record, Range range, const SpanList& suggested, const Ontology& ontology)
{
    const QString& name = record.document.name;
    return {{"doc_id", record.numericName ? parseJson(name.toStdString())
                       : name.isEmpty()   ? Json()
                                          : Json(name)},
            {"doc_number", record.document.index + 1},
            {"start_idx", range.start},
            {"end_idx", range.end},
            {"text", record.document.text.slice(range)},
            {"suggested", spansToJson(suggested, ontology)}};
}

} // namespace spanbench
