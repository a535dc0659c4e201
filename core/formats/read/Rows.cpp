#include "core/formats/read/Rows.h"

#include "core/formats/JsonSplitter.h"
#include "core/formats/read/Tables.h"
#include "core/formats/read/Tokens.h"

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {

namespace {

bool hasText(const Json& row)
{
    return row.contains("text") || row.contains("doc_text") || row.contains("tokens") || row.contains("sentence") ||
           row.contains("words");
}

/// pandas writes a table as one object: by its columns, by its rows' numbers, or as "columns" and "data".
std::vector<Json> rowsOfDataFrame(const Json& frame)
{
    std::vector<Json> rows;
    if (const Json& names = member(frame, "columns"); names.is_array() && member(frame, "data").is_array()) {
        for (const Json& cells : frame["data"]) {
            Json& row = rows.emplace_back(Json::object());
            for (size_t i = 0; cells.is_array() && i < std::min(names.size(), cells.size()); ++i)
                row[scalarOf(names[i]).toStdString()] = cells[i];
        }
        return rows;
    }
    if (frame.empty() || !std::ranges::all_of(frame, &Json::is_structured))
        return {};
    if (frame.contains("0") && frame.front().is_object())
        return {frame.begin(), frame.end()};
    // A record of tokens and tags is lists of one length too, but of single words.
    const auto holdsDocuments = [](const Json& column) {
        return !column.empty() && (column.is_object() || column[0].is_array() || stringOf(column[0]).contains(u' '));
    };
    const Json named = asRow(frame);
    const auto isAsLong = [&](const Json& column) {
        return column.size() == frame.front().size() && column.type() == frame.front().type();
    };
    if (!std::ranges::all_of(frame, isAsLong) ||
        std::ranges::none_of(std::array{"text", "sentence", "tokens", "words", "word", "token"},
                             [&](const char* key) { return holdsDocuments(member(named, key)); }))
        return {};
    rows.resize(frame.front().size());
    for (const auto& [name, column] : frame.items()) {
        auto row = rows.begin();
        for (const Json& cell : column)
            (*row++)[name] = cell;
    }
    return rows;
}

/// spaCy 2 trained on paragraphs of sentences of tokens. Empty for anything else.
std::vector<Json> rowsOfParagraphs(const Json& paragraphs)
{
    std::vector<Json> rows;
    for (const Json& paragraph : paragraphs) {
        Json row = Json::object();
        for (const Json& sentence : member(paragraph, "sentences")) {
            for (const Json& token : member(sentence, "tokens")) {
                if (!token.contains("orth"))
                    return {};
                row["tokens"].push_back(token["orth"]);
                if (const Json& tag = member(token, "ner"); tag.is_string())
                    row["tags"].push_back(tag == "-" ? Json("O") : tag);
            }
        }
        if (!row.empty() && member(paragraph, "raw").is_string())
            row["text"] = paragraph["raw"];
        if (!row.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

/// The rows in an object that only wraps them, such as {"classes": […], "annotations": [rows]}.
std::vector<Json> wrappedRows(const Json& value)
{
    if (!value.is_object())
        return {};
    if (std::vector<Json> rows = rowsOfDataFrame(value); !rows.empty() || hasText(value) || hasText(asRow(value)))
        return rows;
    if (value.contains("paragraphs"))
        return rowsOfParagraphs(value["paragraphs"]);
    if (value.contains("rasa_nlu_data"))
        return wrappedRows(value["rasa_nlu_data"]);
    for (const char* key :
         {"data", "examples", "common_examples", "rows", "records", "items", "annotations", "documents"}) {
        const Json& list = member(value, key);
        const auto given = std::ranges::find_if_not(list, &Json::is_null);
        const Json first = list.is_array() && given != list.end() ? asRow(*given) : Json();
        // A span has a text too.
        if (hasText(first) && !first.contains("start") &&
            !(first.contains("label") && key == std::string_view("annotations")))
            return {list.begin(), list.end()};
    }
    return {};
}

/// [[token, tag], …] or [[tokens], [tags]]. Empty for anything else.
Json rowOfTokens(const Json& lists)
{
    const auto isTag = [](const Json& tag) { return isPrefixedTag(stringOf(tag)); };
    if (lists.empty() || !std::ranges::all_of(lists, [](const Json& list) {
            return list.is_array() && !list.empty() && list[0].is_string();
        }))
        return Json::object();
    if (lists.size() == 2 && std::ranges::all_of(lists[1], isTag))
        return {{"tokens", lists[0]}, {"tags", lists[1]}};
    Json row = Json::object();
    for (const Json& pair : lists) {
        if (!isTag(pair.back()))
            return Json::object();
        row["tokens"].push_back(pair.front());
        row["tags"].push_back(pair.back());
    }
    return row;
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
    if (value.is_array() && value.size() == 2 && value[0].is_string() && value[1].is_array() &&
        std::ranges::all_of(value[1], &Json::is_structured))
        return {{"text", value[0]}, {"entities", value[1]}};
    if (value.is_array())
        return rowOfTokens(value);
    // As Hugging Face's viewer gives them.
    if (value.contains("row_idx") && member(value, "row").is_object())
        return asRow(value["row"]);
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
    static const QRegularExpression list(
        uR"(\A(\s*#[^\n\[]*\n)*\s*(\w+\s*=\s*\[\s*[(\[{]|\[\s*\(\s*['"]|\[\s*[{\[]\s*'))"_s);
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
        const auto visitOne = [&](const Json& each) {
            if (Json row = asRow(each); !row.empty())
                return visit(row, line);
            // NER Annotator writes one for each text that was skipped.
            if (each.is_null() && &each != &value)
                return context.note(tr("Empty entries were passed over: %1."), line);
            Record record{.line = line, .readable = false};
            explainJsonSyntax(&each == &value ? std::string(piece) : dumpJson(each), record);
            context.give(record);
        };
        if (const std::vector<Json> wrapped = wrappedRows(value); !wrapped.empty())
            std::ranges::for_each(wrapped, visitOne);
        else if (value.is_array() && !value.empty() && value[0].is_structured() && asRow(value).empty())
            std::ranges::for_each(value, visitOne);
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
