#include "core/model/Remarks.h"

#include "core/base/Json.h"

namespace spanbench {

Remarks Remarks::of(const Annotation& annotation)
{
    Remarks remarks;
    if (annotation.remarks.isEmpty())
        return remarks;
    const Json json = parseJson('{' + annotation.remarks.toStdString() + '}');
    remarks.error = stringOf(member(json, "error"));
    for (const Json& repair : member(json, "repairs"))
        remarks.repairs.append(stringOf(repair));
    for (const Json& item : member(json, "dropped")) {
        DroppedSpan span{stringOf(member(item, "text")), stringOf(member(item, "label")),
                         stringOf(member(item, "reason"))};
        if (const Json& near = member(item, "near_match"); near.is_object())
            span.nearMatch = {int(integerOf(member(near, "start_idx"))), int(integerOf(member(near, "end_idx")))};
        remarks.dropped.append(span);
    }
    if (member(json, "reply").is_string())
        remarks.reply = stringOf(json["reply"]);
    return remarks;
}

void Remarks::storeIn(Annotation& annotation) const
{
    Json json = Json::object();
    if (!error.isEmpty())
        json["error"] = error;
    for (const QString& repair : repairs)
        json["repairs"].push_back(repair);
    for (const DroppedSpan& span : dropped) {
        Json item = {{"text", span.text}, {"label", span.label}, {"reason", span.reason}};
        if (span.nearMatch)
            item["near_match"] = {{"start_idx", span.nearMatch->start}, {"end_idx", span.nearMatch->end}};
        json["dropped"].push_back(item);
    }
    if (reply)
        json["reply"] = *reply;
    const std::string text = dumpJson(json);
    annotation.remarks = QByteArray(text.data() + 1, qsizetype(text.size()) - 2);
    annotation.droppedCount = int(dropped.size());
}

Annotation failedAnnotation(const QString& error)
{
    Annotation annotation{.state = State::Failed};
    Remarks{.error = error}.storeIn(annotation);
    return annotation;
}

} // namespace spanbench
