#include "core/formats/read/Rows.h"

#include "core/formats/JsonSplitter.h"
#include "core/formats/read/Tables.h"

#include <QRegularExpression>

namespace spanbench {

namespace {

/// The list of rows in an object that only wraps it, such as {"classes": […], "annotations": [rows]}.
const Json* wrappedRows(const Json& value)
{
    const auto hasText = [](const Json& row) {
        return row.contains("text") || row.contains("doc_text") || row.contains("tokens");
    };
    if (!value.is_object() || hasText(asRow(value)))
        return nullptr;
    for (const char* key : {"data", "examples", "rows", "records", "items", "annotations", "documents"}) {
        const Json& list = member(value, key);
        const Json first = list.is_array() && !list.empty() ? asRow(list[0]) : Json();
        // A span has a text too.
        if (hasText(first) && !first.contains("start") &&
            !(first.contains("label") && key == std::string_view("annotations")))
            return &list;
    }
    return nullptr;
}

} // namespace

QString scalarOf(const Json& value)
{
    return value.is_number() ? fromUtf8(dumpJson(value)) : stringOf(value);
}

Json asRow(const Json& value)
{
    if (value.is_array() && value.size() == 2 && value[0].is_string() && value[1].is_object()) {
        Json row = asRow(value[1]);
        row["text"] = value[0];
        return row;
    }
    Json row = Json::object();
    for (auto item = value.begin(); value.is_object() && item != value.end(); ++item)
        row[fromUtf8(item.key()).trimmed().toLower().toStdString()] = *item;
    return row;
}

Json takeAny(Json& object, const QByteArrayList& keys, QByteArray* used)
{
    for (const QByteArray& key : keys) {
        if (const auto found = object.find(viewOf(key)); found != object.end()) {
            Json value = std::move(*found);
            object.erase(found);
            if (used)
                *used = key;
            return value;
        }
    }
    return {};
}

std::string membersOf(const Json& object)
{
    const std::string text = dumpJson(object);
    return text.substr(1, text.size() - 2);
}

Json structureInCell(const Json& value)
{
    const std::string_view cell = value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : "";
    const size_t first = cell.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || (cell[first] != '[' && cell[first] != '{' && !cell.starts_with("array([")))
        return value;
    Json parsed = parseJson(cell);
    parsed = parsed.is_structured() ? std::move(parsed) : parsePythonLiteral(cell);
    return parsed.is_structured() ? parsed : value;
}

bool startsAsPythonList(const QString& head)
{
    static const QRegularExpression list(uR"(\A\s*(\w+\s*=\s*\[\s*[(\[{]|\[\s*\(\s*['"]|\[\s*[{\[]\s*'))"_s);
    return head.left(1000).contains(list);
}

bool startsAsJson(const ReadContext& context, const SourceFile& file)
{
    const QString head = headOf(file, context.options().encoding).left(1000).trimmed();
    return head.startsWith(u'{') || head.startsWith(u'[') || startsAsPythonList(head);
}

void forEachJsonRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit)
{
    const auto visitAll = [&](const Json& value, std::string_view piece, qint64 line) {
        const Json* wrapped = wrappedRows(value);
        const auto visitOne = [&](const Json& each) {
            if (Json row = asRow(each); !row.empty())
                return visit(row, line);
            Record record{.line = line, .readable = false};
            explainJsonSyntax(&each == &value ? std::string(piece) : dumpJson(each), record);
            context.give(record);
        };
        if (wrapped || (value.is_array() && !value.empty() && value[0].is_structured()))
            std::ranges::for_each(wrapped ? *wrapped : value, visitOne);
        else
            visitOne(value);
    };
    if (startsAsPythonList(headOf(file, context.options().encoding))) {
        const std::string all = context.open(file).readAll();
        const Json rows = parsePythonLiteral(std::string_view(all).substr(all.find('[')));
        if (!rows.is_array())
            return context.refuse(0, tr("This is Python, but more than one plain list."),
                                  tr("Write the list with json.dump()."));
        return visitAll(rows, "[]", 0);
    }
    JsonSplitter splitter(context.open(file));
    while (const auto piece = splitter.next())
        visitAll(parseJson(*piece), *piece, splitter.line());
}

void forEachRow(ReadContext& context, const SourceFile& file, const RowVisitor& visit)
{
    (startsAsJson(context, file) ? forEachJsonRow : forEachTableRow)(context, file, visit);
}

} // namespace spanbench
