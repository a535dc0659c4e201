#include "core/base/Json.h"
#include "core/formats/write/Writers.h"

namespace spanbench {

namespace {

/// Doccano imports nothing from a file whose rows differ in their keys, and the last row may bring a new one. So the
/// rows wait for the end.
class DoccanoWriter : public Writer {
public:
    DoccanoWriter(const QString& path, Ontology ontology) : m_file(path), m_ontology(std::move(ontology)) {}

    void add(const OutgoingRecord& record) override
    {
        // Doccano numbers its documents itself, and keeps other keys as metadata.
        Json json = documentMembers(record, "doc_id");
        if (record.annotation.state != State::Untouched)
            json["label"] = Json::array();
        for (const Span& span : record.annotation.spans)
            json["label"].push_back({span.start, span.end, m_ontology.label(span.label).name});
        json["offset_unit"] = "code-points";
        m_someUntouched = m_someUntouched || !json.contains("label");
        for (const auto& item : json.items())
            m_blank.emplace(item.key(), item.key() == "label" ? Json::array() : Json(""));
        m_rows.push_back(dumpJson(json));
    }

    void finish() override
    {
        for (const std::string& line : m_rows) {
            const Json own = parseJson(line);
            Json row = m_blank;
            row.update(own);
            if (m_someUntouched && row.contains("label"))
                row["annotated"] = own.contains("label");
            m_file.write(dumpJson(row) + '\n');
        }
        m_file.commit();
    }

private:
    AtomicFile m_file;
    Ontology m_ontology;
    std::vector<std::string> m_rows;
    Json m_blank = Json::object();
    bool m_someUntouched = false;
};

std::string spacyLine(const OutgoingRecord& record, const Ontology& ontology)
{
    Json json = documentMembers(record, "id");
    if (record.annotation.state != State::Untouched)
        json["spans"] = Json::array();
    for (const Span& span : record.annotation.spans) {
        json["spans"].push_back({{"start", span.start}, {"end", span.end}, {"label", ontology.label(span.label).name}});
        if (span.confidence)
            json["spans"].back()["score"] = *span.confidence;
    }
    return dumpJson(json) + '\n';
}

std::string labelStudioTask(const OutgoingRecord& record, const Ontology& ontology)
{
    Json result = Json::array();
    for (const Span& span : record.annotation.spans) {
        const Json value = {{"start", span.start},
                            {"end", span.end},
                            {"text", record.document.text.slice(span.range())},
                            {"labels", Json::array({ontology.label(span.label).name})}};
        result.push_back({{"id", "s" + std::to_string(result.size())},
                          {"from_name", "label"},
                          {"to_name", "text"},
                          {"type", "labels"},
                          {"value", value}});
        if (span.confidence)
            result.back()["score"] = *span.confidence;
    }
    Json task = {{"data", documentMembers(record, "doc_id")}, {"annotations", Json::array()}};
    if (record.annotation.state != State::Untouched)
        task["annotations"].push_back({{"result", result}});
    return dumpJson(task);
}

} // namespace

Json documentMembers(const OutgoingRecord& record, const char* idKey)
{
    const Document& document = record.document;
    Json json = {{"text", document.text.string()}};
    for (const auto& [key, value] :
         {std::pair(idKey, document.name), std::pair("split", document.split), std::pair("group", document.group),
          std::pair("start_time", document.timeCodes.start), std::pair("end_time", document.timeCodes.end)}) {
        if (!value.isEmpty())
            json[key] = value;
    }
    return json;
}

PieceWriter::PieceWriter(const QString& path, Ontology ontology, Piece piece, Frame frame)
    : m_file(path), m_ontology(std::move(ontology)), m_piece(piece), m_frame(std::move(frame))
{
    m_file.write(m_frame.head);
}

void PieceWriter::add(const OutgoingRecord& record)
{
    if (!std::exchange(m_first, false))
        m_file.write(m_frame.between);
    m_file.write(m_piece(record, m_ontology));
}

void PieceWriter::finish()
{
    m_file.write(m_frame.tail);
    m_file.commit();
}

std::unique_ptr<Writer> openUnifiedWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, unifiedLine);
}

std::unique_ptr<Writer> openDoccanoWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<DoccanoWriter>(path, ontology);
}

std::unique_ptr<Writer> openSpacyWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, spacyLine);
}

std::unique_ptr<Writer> openLabelStudioWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, labelStudioTask, PieceWriter::Frame{"[\n", ",\n", "\n]\n"});
}

} // namespace spanbench
