#include "core/formats/UnifiedWriter.h"

#include "core/base/Json.h"

namespace spanbench {
namespace {

/// Builds an object from values and from members that are JSON already.
class ObjectWriter {
public:
    void add(std::string_view key, const Json& value) { addJson(key, dumpJson(value)); }
    void addJson(std::string_view key, const std::string& json) { addMembers('"' + std::string(key) + "\": " + json); }
    void addMembers(std::string_view members)
    {
        if (!members.empty())
            m_text.append(m_text.empty() ? "" : ", ").append(members);
    }
    std::string text() const { return '{' + m_text + '}'; }

private:
    std::string m_text;
};

bool hasMember(std::string_view members, const char* key)
{
    return !members.empty() && parseJson('{' + std::string(members) + '}').contains(key);
}

std::string spansJson(const OutgoingRecord& record, const Ontology& ontology)
{
    std::string list;
    for (const Span& span : record.annotation.spans) {
        ObjectWriter object;
        object.addJson("start_idx", std::to_string(span.start));
        object.addJson("end_idx", std::to_string(span.end));
        object.add("label", ontology.label(span.label).name);
        if (!hasMember(viewOf(span.extra), "text"))
            object.add("text", record.document.text.slice(span.range()));
        if (span.confidence)
            object.add("confidence", *span.confidence);
        object.addMembers(viewOf(span.extra));
        list.append(list.empty() ? "" : ", ").append(object.text());
    }
    return '[' + list + ']';
}

} // namespace

std::string unifiedLine(const OutgoingRecord& record, const Ontology& ontology)
{
    const Document& document = record.document;
    ObjectWriter object;
    if (record.numericName)
        object.addJson("doc_id", document.name.toStdString());
    else if (!document.name.isEmpty())
        object.add("doc_id", document.name);
    object.add("doc_text", document.text.string());
    if (record.annotation.state != State::Untouched)
        object.addJson("annotations", spansJson(record, ontology));
    if (!document.split.isEmpty())
        object.add("split", document.split);
    if (!document.group.isEmpty())
        object.add("group", document.group);

    std::string extra = record.extra;
    if (const std::string_view status = statusName(record.annotation); !status.empty()) {
        object.add("status", status);
        // A status of the user's own must not hide that a document failed.
        if (hasMember(extra, "status")) {
            Json members = parseJson('{' + extra + '}');
            const Json own = members["status"];
            members.erase("status");
            members["source_status"] = own;
            extra = dumpJson(members);
            extra = extra.substr(1, extra.size() - 2);
        }
    }
    object.addMembers(viewOf(record.annotation.remarks));
    object.addMembers(extra);
    return object.text() + '\n';
}

} // namespace spanbench
