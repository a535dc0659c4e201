#include "core/base/Json.h"
#include "core/formats/JsonSplitter.h"
#include "core/formats/ReadContext.h"
#include "core/formats/Record.h"

#include <charconv>
#include <cmath>
#include <core/formats/read/Readers.h>
#include <simdjson.h>

namespace spanbench {
namespace {

namespace od = simdjson::ondemand;
using Type = od::json_type;

std::string_view trimmed(std::string_view text)
{
    const size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// Keys are read whatever their case, or the spaces around them.
bool isKey(std::string_view key, std::string_view name)
{
    key = key.size() > name.size() ? trimmed(key) : key;
    return key.size() == name.size() && (key == name || qstrnicmp(key.data(), name.data(), key.size()) == 0);
}

/// The value as the file spells it, so that large numbers survive.
std::string rawJson(od::value value)
{
    const std::string_view raw = simdjson::to_json_string(value);
    // Skipping a value does not check it.
    if (parseJson(raw).is_discarded())
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    std::string compact(raw.size() + simdjson::SIMDJSON_PADDING, '\0');
    size_t length = 0;
    if (const auto error = simdjson::minify(raw.data(), raw.size(), compact.data(), length))
        throw simdjson::simdjson_error(error);
    compact.resize(length);
    return compact;
}

void appendMember(std::string& members, std::string_view key, const std::string& json)
{
    members += (members.empty() ? "" : ",") + dumpJson(key) + ':' + json;
}

/// A string, or a number as it was written.
std::optional<std::string> scalarText(od::value value)
{
    const Type type = value.type();
    if (type == Type::string)
        return std::string(value.get_string().value());
    return type == Type::number ? std::optional(rawJson(value)) : std::nullopt;
}

std::optional<double> numberOf(od::value value)
{
    if (value.type() == Type::number)
        return value.get_double().value();
    const std::string text = scalarText(value).value_or("");
    const std::string_view digits = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size() && std::isfinite(number) ? std::optional(number)
                                                                                                 : std::nullopt;
}

std::optional<qint64> offsetOf(od::value value)
{
    const auto number = numberOf(value);
    constexpr double largest = 1e15;
    return number && *number == std::floor(*number) && std::abs(*number) < largest ? std::optional(qint64(*number))
                                                                                   : std::nullopt;
}

void readSpan(od::value value, int number, Record& record)
{
    const QString spanRemedy = tr(R"(Write it as {"start_idx": 0, "end_idx": 5, "label": "…"}.)");
    if (value.type() != Type::object)
        return record.reject(tr("Span %1 is not an object.").arg(number), spanRemedy);
    RecordSpan span;
    std::optional<qint64> start;
    std::optional<qint64> end;
    for (od::field field : value.get_object()) {
        const std::string_view key = field.unescaped_key();
        od::value item = field.value();
        if (isKey(key, "start_idx")) {
            start = offsetOf(item);
        } else if (isKey(key, "end_idx")) {
            end = offsetOf(item);
        } else if (isKey(key, "label")) {
            span.label = scalarText(item).value_or("");
        } else if (isKey(key, "text") && item.type() == Type::string) {
            span.text = scalarText(item);
        } else if (isKey(key, "confidence") && item.type() == Type::number) {
            span.confidence = numberOf(item);
        } else {
            appendMember(span.extra, key, rawJson(item));
        }
    }
    if (!start || !end)
        return record.reject(
            tr("Span %1 has no whole number for “%2”.").arg(number).arg(start ? "end_idx"_L1 : "start_idx"_L1),
            spanRemedy);
    if (trimmed(span.label).empty())
        return record.reject(tr("Span %1 has no label.").arg(number), spanRemedy);
    span.start = *start;
    span.end = *end;
    record.spans.push_back(std::move(span));
}

class RecordParser {
public:
    explicit RecordParser(Record& record) : m_record(record) {}

    void read(std::string_view key, od::value value)
    {
        const Type type = value.type();
        // The type is a guess from the first letter.
        if (type == Type::null && trimmed(value.raw_json_token()) != "null")
            throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
        if (isKey(key, "doc_id")) {
            once(m_seenName, key);
            readName(value, type);
        } else if (isKey(key, "doc_text")) {
            once(m_seenText, key);
            if (type == Type::string)
                m_record.text = scalarText(value);
            else if (type != Type::null)
                unreadable(tr("“doc_text” is not a string."), tr("Put the text in double quotes."));
        } else if (isKey(key, "annotations")) {
            once(m_seenSpans, key);
            readSpans(value, type);
        } else if (isKey(key, "split") && (type == Type::string || type == Type::number)) {
            m_record.split = *scalarText(value);
        } else if (isKey(key, "group") && (type == Type::string || type == Type::number)) {
            m_record.group = *scalarText(value);
        } else if (isKey(key, "status") && type == Type::string) {
            const std::string status = *scalarText(value);
            if (!applyStatus(m_record.annotation, status))
                appendMember(m_record.extra, key, dumpJson(status));
        } else if (isKey(key, "reply") && (type == Type::string || type == Type::null)) {
            m_record.reply = scalarText(value).value_or("");
            appendMember(m_remarks, "reply", dumpJson(*m_record.reply));
        } else if (key == "dropped" && type == Type::array) {
            const std::string json = rawJson(value);
            m_record.annotation.droppedCount = int(parseJson(json).size());
            appendMember(m_remarks, key, json);
        } else {
            const bool remark = (key == "error" && type == Type::string) || (key == "repairs" && type == Type::array);
            appendMember(remark ? m_remarks : m_record.extra, key, rawJson(value));
        }
    }

    void finish()
    {
        Annotation& annotation = m_record.annotation;
        annotation.remarks = m_remarks.empty() ? QByteArray() : QByteArray::fromStdString(m_remarks);
        if (!m_annotated && annotation.state != State::Failed) {
            annotation.state = State::Untouched;
            annotation.fidelity = Fidelity::Unknown;
        } else if (annotation.state == State::Untouched) {
            annotation.state = State::Finished;
        }
    }

    void unreadable(const QString& cause, const QString& remedy)
    {
        m_record.readable = false;
        m_record.reject(cause, remedy);
    }

private:
    void once(bool& seen, std::string_view key)
    {
        if (std::exchange(seen, true))
            unreadable(tr("The key “%1” stands twice.").arg(fromUtf8(key)), tr("Keep one."));
    }

    void readName(od::value value, Type type)
    {
        if (const auto name = scalarText(value)) {
            m_record.name = *name;
            m_record.numericName = type == Type::number;
        } else if (type != Type::null) {
            unreadable(tr("“doc_id” is neither a string nor a number."), tr("Give it as a string, or leave it out."));
        }
    }

    void readSpans(od::value value, Type type)
    {
        if (type == Type::null)
            return;
        if (type != Type::array)
            return m_record.reject(tr("“annotations” is not a list."), tr("Write [] for a document with no spans."));
        m_annotated = true;
        int number = 0;
        for (od::value span : value.get_array())
            readSpan(span, ++number, m_record);
    }

    Record& m_record;
    std::string m_remarks;
    bool m_annotated = false;
    bool m_seenName = false;
    bool m_seenText = false;
    bool m_seenSpans = false;
};

void parseUnified(std::string_view piece, od::parser& json, std::string& padded, Record& record)
{
    padded.reserve(piece.size() + simdjson::SIMDJSON_PADDING);
    padded.assign(piece);
    od::document document = json.iterate(padded.data(), padded.size(), padded.capacity());
    RecordParser parser(record);
    for (od::field field : document.get_object()) {
        const std::string_view key = field.unescaped_key();
        parser.read(key, field.value());
    }
    // A location exists only while input remains, such as a second record on the same line.
    if (document.current_location().error() == simdjson::SUCCESS)
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    parser.finish();
}

} // namespace

// simdjson says only that a record is bad; nlohmann_json says where and why.
void explainJsonSyntax(std::string_view piece, Record& record)
{
    if (!simdjson::validate_utf8(piece.data(), piece.size()))
        return record.reject(tr("The line is not UTF-8 text."),
                             tr("Save the file as UTF-8, or name its encoding (--encoding)."));
    QString cause = tr("The record is not a JSON object.");
    try {
        if (Json::parse(piece).is_object())
            cause = tr("The record is nested too deeply.");
    } catch (const Json::exception& error) {
        const QString detail = QString::fromUtf8(error.what());
        const QString column = detail.section(u"column "_s, 1).section(u':', 0, 0);
        const QString why = excerpt(detail.section(u" - "_s, -1).section(u"; last read"_s, 0, 0), 120);
        cause = column.isEmpty() ? tr("Not valid JSON: %1.").arg(why)
                                 : tr("Not valid JSON at byte %1 of the line: %2.").arg(column, why);
    }
    record.reject(cause, tr("Each line must hold one whole JSON object."));
}

void readUnified(ReadContext& context, const SourceFile& file)
{
    JsonSplitter splitter(context.open(file));
    od::parser json;
    std::string padded;
    while (const auto piece = splitter.next()) {
        Record record{.line = splitter.line()};
        try {
            parseUnified(*piece, json, padded, record);
        } catch (const simdjson::simdjson_error&) {
            record = {.line = splitter.line(), .readable = false};
            explainJsonSyntax(*piece, record);
        }
        context.give(record);
    }
}

} // namespace spanbench
