#include "core/formats/read/OffsetUnits.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"
#include "core/formats/read/Rows.h"
#include "core/formats/read/Xml.h"

#include <algorithm>

namespace spanbench {

namespace {

/// The element that the reader stands on, as BioC's JSON has it.
Json bioCElement(QXmlStreamReader& xml, int depth = 0)
{
    // A document, a passage, a sentence, an annotation and its location.
    constexpr int deepest = 5;
    Json object = Json::object();
    for (const char* name : {"offset", "length"})
        object[name] = xml.attributes().value(QLatin1StringView(name)).toString();
    while (xml.readNextStartElement()) {
        const std::string name = xml.name().toString().toStdString();
        if (name == "infon") {
            const std::string key = xml.attributes().value(u"key"_s).toString().toStdString();
            object["infons"][key] = xml.readElementText();
        } else if (name == "id" || name == "offset" || name == "text") {
            object[name] = xml.readElementText();
        } else if (Json& list = object[name + 's']; depth < deepest) {
            list.push_back(bioCElement(xml, depth + 1));
        } else {
            xml.skipCurrentElement();
        }
    }
    return object;
}

qint64 offsetIn(const Json& object, const char* key)
{
    return std::clamp<qint64>(integerOf(member(object, key), -1), -1, std::numeric_limits<int>::max());
}

struct BioCSpan {
    qint64 start = 0;
    qint64 end = 0;
    /// All but its offsets.
    Json members;
};

/// How the offsets of a passage's annotations relate to its text.
struct PartOffsets {
    /// That of its first character.
    qint64 first = 0;
    /// Empty if they count code points.
    std::vector<int> bytes;

    qint64 inPart(qint64 offset) const
    {
        const qint64 own = offset - first;
        return own >= 0 && own < std::ssize(bytes) && bytes[own] >= 0 ? bytes[own] : own;
    }
};

/// Tools differ in whether they count bytes, and even published corpora misstate a passage's offset. The quotes decide.
PartOffsets offsetsOfPart(const Text& text, const std::vector<BioCSpan>& spans, const QList<qint64>& likelyFirst)
{
    std::vector<PartOffsets> ways;
    for (const std::vector<int>& table : {std::vector<int>(), offsetTable(text, OffsetUnit::Bytes)}) {
        for (const qint64 first : likelyFirst)
            ways.push_back({first, table});
    }
    return *std::ranges::max_element(ways, {}, [&](const PartOffsets& way) {
        return std::ranges::count_if(spans, [&](const BioCSpan& span) {
            const qint64 start = way.inPart(span.start);
            const qint64 end = way.inPart(span.end);
            return start >= 0 && start < end && end <= text.length() &&
                   isQuoteOf(stringOf(member(span.members, "text")), text, {int(start), int(end)});
        });
    });
}

class BioCReader {
public:
    explicit BioCReader(ReadContext& context) : m_context(context), m_mapper(context) {}

    /// A document, or a collection of them.
    void add(const Json& document, qint64 line)
    {
        if (!member(document, "passages").is_array()) {
            for (const char* key : {"documents", "pubtator3"}) {
                for (const Json& each : member(document, key))
                    add(each, line);
            }
            return;
        }
        m_line = line;
        m_text.clear();
        m_length = 0;
        // BigBio has BioC's passages, with lists for their texts and offsets, and its spans beside them.
        m_spans = member(document, "entities").is_array() ? document["entities"] : Json::array();
        addPart(document);
        m_mapper.add({{"id", member(document, "id")}, {"text", m_text}, {"spans", m_spans}}, line);
    }

    void flush() { m_mapper.flush(); }

private:
    /// Passages and sentences stand at their offsets, with spaces between them.
    void addPart(const Json& part)
    {
        constexpr qint64 longestGap = 1000;
        std::vector<BioCSpan> spans;
        for (const Json& annotation : member(part, "annotations")) {
            if (auto span = spanOf(annotation))
                spans.push_back(std::move(*span));
        }
        const auto firstOf = [](const Json& value) -> const Json& {
            return value.is_array() && !value.empty() ? value[0] : value;
        };
        const Text text(stringOf(firstOf(member(part, "text"))));
        const Json place = {
            {"offset", part.contains("offsets") ? firstOf(firstOf(part["offsets"])) : member(part, "offset")}};
        const qint64 next = m_length > 0 ? m_length + 1 : 0;
        PartOffsets offsets;
        qint64 origin = 0;
        if (text.length() > 0) {
            offsets = offsetsOfPart(text, spans, {offsetIn(place, "offset"), next, 0});
            const bool inPlace =
                offsets.bytes.empty() && offsets.first >= m_length && offsets.first - m_length <= longestGap;
            origin = inPlace ? offsets.first : next;
            m_text.append(size_t(origin - m_length), ' ').append(text.string().toStdString());
            m_length = origin + text.length();
        }
        for (BioCSpan& span : spans) {
            span.members.update(
                {{"start", origin + offsets.inPart(span.start)}, {"end", origin + offsets.inPart(span.end)}});
            m_spans.push_back(std::move(span.members));
        }
        if (const Json& relations = member(part, "relations"); !relations.empty())
            m_context.note(tr("Relations were not imported: %1."), m_line, std::ssize(relations));
        for (const char* key : {"passages", "sentences"}) {
            for (const Json& inner : member(part, key))
                addPart(inner);
        }
    }

    std::optional<BioCSpan> spanOf(const Json& annotation)
    {
        const Json& locations = member(annotation, "locations");
        if (!locations.is_array() || locations.empty()) {
            m_context.note(tr("Annotations without a location were left out: %1."), m_line);
            return std::nullopt;
        }
        Json infons = asRow(member(annotation, "infons"));
        const qint64 start = offsetIn(locations[0], "offset");
        BioCSpan span{start, start + offsetIn(locations[0], "length"), {{"label", takeAny(infons, {"type"})}}};
        // The stretch from the first piece to the last is usually a span of its own, such as "liver and kidney
        // failure".
        span.members[locations.size() == 1 ? "text" : "note"] = member(annotation, "text");
        if (locations.size() > 1)
            m_context.note(tr("Discontinuous spans keep their first piece, with their whole text as a note: %1."),
                           m_line);
        if (!infons.empty())
            span.members["attributes"] = infons;
        return span;
    }

    ReadContext& m_context;
    RowMapper m_mapper;
    qint64 m_line = 0;
    std::string m_text;
    qint64 m_length = 0;

    Json m_spans;
};

} // namespace

void readBioC(ReadContext& context, const SourceFile& file)
{
    BioCReader reader(context);
    if (startsAsJson(context, file)) {
        forEachJsonRow(context, file, [&](const Json& row, qint64 line) { reader.add(row, line); });
    } else {
        QXmlStreamReader xml(withoutXmlDeclaration(fromUtf8(context.open(file).readAll())));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"document") {
                const qint64 line = xml.lineNumber();
                reader.add(bioCElement(xml), line);
            }
        }
        requireWellFormed(xml, file.name);
    }
    reader.flush();
}

} // namespace spanbench
