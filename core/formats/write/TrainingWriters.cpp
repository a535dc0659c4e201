#include "core/formats/write/OutgoingTokens.h"
#include "core/formats/write/Writers.h"

namespace spanbench {

namespace {

Json textsOf(const std::vector<Range>& tokens, const Text& text)
{
    Json texts = Json::array();
    for (const Range token : tokens)
        texts.push_back(text.slice(token));
    return texts;
}

/// What spaCy's Doc.from_json() takes. Its entities may not overlap, so all spans also stand in the group "sc", where
/// its span categorizer looks for them.
std::string spacyDoc(const OutgoingRecord& record, const Ontology& ontology)
{
    const Text& text = record.document.text;
    Json tokens = Json::array();
    int done = 0;
    const auto addToken = [&](Range token) {
        if (!token.isEmpty())
            tokens.push_back({{"id", tokens.size()}, {"start", token.start}, {"end", token.end}});
    };
    // One space belongs to the word before it, and any other white space is a token.
    for (const Range word : tokensOf(record)) {
        addToken({done, word.start});
        addToken(word);
        done = word.end + (word.end < text.length() && text.at(word.end) == U' ' ? 1 : 0);
    }
    addToken({done, text.length()});
    Json entities = Json::array();
    Json all = Json::array();
    int covered = 0;
    for (const Span& span : record.annotation.spans) {
        all.push_back(
            {{"start", span.start}, {"end", span.end}, {"label", ontology.label(span.label).name}, {"kb_id", ""}});
        if (span.start >= covered) {
            entities.push_back(all.back());
            covered = span.end;
        }
    }
    Json json = documentMembers(record, "id");
    json.update({{"tokens", tokens}, {"ents", entities}, {"spans", {{"sc", all}}}});
    return dumpJson(json) + '\n';
}

/// Arrow wants the same keys in every row.
std::string huggingFaceRow(const OutgoingRecord& record, const Ontology& ontology)
{
    const Document& document = record.document;
    const std::vector<Range> tokens = tokensOf(record);
    Json tags = Json::array();
    for (const QString& tag : tagsOf(record, tokens, ontology))
        tags.push_back(tag);
    return dumpJson({{"id", document.name},
                     {"tokens", textsOf(tokens, document.text)},
                     {"ner_tags", tags},
                     {"text", document.text.string()},
                     {"split", document.split},
                     {"group", document.group}}) +
           '\n';
}

std::string glinerExample(const OutgoingRecord& record, const Ontology& ontology)
{
    const std::vector<Range> tokens = tokensOf(record);
    Json json = {{"tokenized_text", textsOf(tokens, record.document.text)}, {"ner", Json::array()}};
    for (const Span& span : record.annotation.spans) {
        const auto [first, last] = tokensOfSpan(span, tokens);
        json["ner"].push_back({first, last, ontology.label(span.label).name});
    }
    json.update(documentMembers(record, "id"));
    return dumpJson(json);
}

/// Providers refuse other keys.
std::string chatLine(const OutgoingRecord& record, const Ontology& /*ontology*/)
{
    return dumpJson({{"messages", member(parseJson('{' + record.extra + '}'), "messages")}}) + '\n';
}

} // namespace

std::unique_ptr<Writer> openSpacyDocsWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, spacyDoc);
}

std::unique_ptr<Writer> openHuggingFaceWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, huggingFaceRow);
}

std::unique_ptr<Writer> openGlinerWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, glinerExample, PieceWriter::Frame{"[\n", ",\n", "\n]\n"});
}

std::unique_ptr<Writer> openChatWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<PieceWriter>(path, ontology, chatLine);
}

} // namespace spanbench
