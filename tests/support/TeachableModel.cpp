#include "tests/support/TeachableModel.h"

namespace spanbench::test {

std::vector<Json> voyages()
{
    std::vector<Json> records;
    for (const auto& [split, letter] : {std::pair("train", u't'), {"dev", u'd'}, {"test", u'x'}}) {
        for (int i = 0; i < 8; ++i) {
            const QString id = QString(letter) + QString::number(i);
            const QString weather = u"rain fog snow hail wind frost sleet mist"_s.split(u' ')[i];
            records.push_back(
                record(id, u"Osk took the Heron through %1 %2"_s.arg(weather, id), u"PER 0 3, SHIP 13 18"_s));
            records.back()["split"] = split;
        }
    }
    return records;
}

QString systemPromptOf(const ScriptedServer::Request& request)
{
    return request.body.contains("messages") ? stringOf(request.body["messages"][0]["content"]) : QString();
}

bool asksForRules(const ScriptedServer::Request& request)
{
    return systemPromptOf(request).contains(uR"({"rules")");
}

ScriptedServer::Script teachableModel(const QStringList& proposals)
{
    return [left = std::make_shared<QStringList>(proposals)](const ScriptedServer::Request& request) {
        const QString system = systemPromptOf(request);
        if (asksForRules(request))
            return ScriptedServer::stream(left->isEmpty() ? QString() : left->takeFirst());
        QString reply = request.text;
        if (!system.contains(u"nonsense"))
            reply.replace(u"Osk"_s, u"<PER>Osk</PER>"_s)
                .replace(u"Heron"_s, system.contains(u"vessel") ? u"<SHIP>Heron</SHIP>"_s : u"<PER>Heron</PER>"_s);
        return ScriptedServer::stream(reply);
    };
}

} // namespace spanbench::test
