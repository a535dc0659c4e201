#pragma once

#include "tests/support/ScriptedServer.h"

namespace spanbench::test {

/// A model for a ScriptedServer that plays the three agents, from what each is sent by the English templates.
struct ScriptedAgents {
    struct Excerpt {
        QString before;
        QString passage;
        QString after;
    };

    std::function<QString(const Excerpt&)> extract;
    /// A finding on one entity, without its id; null if it is right.
    std::function<Json(const Json& item)> verify = [](const Json&) { return Json(); };
    /// A correction, without its id; null rebuts.
    std::function<Json(const Json& item)> correct = [](const Json&) { return Json(); };

    ScriptedServer::Response operator()(const ScriptedServer::Request& request) const;

    /// "extract", "verify" or "correct".
    static QString stageOf(const ScriptedServer::Request& request);
    /// A reply that lists these texts and types, all at offset 0.
    static QString listing(const QList<std::pair<QString, QString>>& entities, double confidence = 0.9);
};

} // namespace spanbench::test
