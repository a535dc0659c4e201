#include "tests/support/ScriptedAgents.h"

#include <QRegularExpression>

namespace spanbench::test {

QString ScriptedAgents::stageOf(const ScriptedServer::Request& request)
{
    return !request.message.startsWith(u'{')           ? u"extract"_s
           : request.message.contains(u"\"findings\"") ? u"correct"_s
                                                       : u"verify"_s;
}

QString ScriptedAgents::listing(const QList<std::pair<QString, QString>>& entities, double confidence)
{
    Json list = Json::array();
    for (const auto& [text, type] : entities)
        list.push_back(
            {{"text_span", text}, {"start_char", 0}, {"end_char", 1}, {"type", type}, {"confidence", confidence}});
    return fromUtf8(dumpJson({{"entities", list}}));
}

ScriptedServer::Response ScriptedAgents::operator()(const ScriptedServer::Request& request) const
{
    static const QRegularExpression parts(
        u"^[^\n]*\n(.*)\n\n(?:Context after:|后文：)\n(.*)\n\n(?:Passage:|正文：)\n(.*)\\z"_s,
        QRegularExpression::DotMatchesEverythingOption);
    const QString stage = stageOf(request);
    if (const auto match = parts.match(request.message); stage == u"extract")
        return ScriptedServer::stream(extract({match.captured(1), match.captured(3), match.captured(2)}));
    Json reply = {{"detailed_findings", Json::array()}, {"corrections", Json::array()}, {"rebuttals", Json::array()}};
    for (const QString& line : request.message.split(u'\n')) {
        const Json item = parseJson(line.toStdString());
        Json answer = (stage == u"verify" ? verify : correct)(item);
        const char* list = stage == u"verify" ? "detailed_findings" : answer.is_null() ? "rebuttals" : "corrections";
        if (stage == u"verify" && answer.is_null())
            continue;
        answer["entity_id"] = item.at("entity_id");
        reply[list].push_back(answer);
    }
    return ScriptedServer::stream(fromUtf8(dumpJson(reply)));
}

} // namespace spanbench::test
