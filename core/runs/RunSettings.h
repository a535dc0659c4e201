#pragma once

#include "core/llm/Chat.h"

namespace spanbench {

enum class Configuration { ZeroShot, Definitions, FewShot, Agents, Spacy, Bert, Tagger };

/// "zero-shot", "definitions" and so on, in the order of the enum.
QStringList configurationNames();
QString configurationName(Configuration configuration);

struct AgentSettings {
    enum Confidence { None, Continuous, Ranks };

    int chunk = 250;
    int context = 200;
    /// Guidelines and examples, rather than definitions alone.
    bool guided = true;
    /// Examples and replies are annotated sentences, rather than lists of entities.
    bool sentences = false;
    Confidence confidence = Continuous;
    QString language; // "en" or "zh"; empty: the ontology's
    int rounds = 3;

    static QStringList confidenceNames();
    /// Such as "K 250, C 200, guided, lists, continuous".
    QString describe() const;
};

struct TaggerSettings {
    QString python = u"python3"_s;
    /// For a built-in script, its further arguments; else the whole command.
    QString command;
    /// It gets gold documents to learn from.
    bool trains = false;
    int trainingSeed = 0;
};

struct RunSettings {
    Configuration configuration = Configuration::ZeroShot;
    ModelSettings model;
    QString split;  // empty: any
    int sample = 0; // 0: every document
    int seed = 1;
    int concurrency = 4;
    int mergeGap = 0;
    int exampleCount = 3;
    /// Where no other document can serve as an example, take some out of the run instead of failing.
    bool mayHoldOutExamples = false;
    bool forcedCopy = false;
    /// Never take a reply that another run has stored.
    bool fresh = false;
    /// Reaching either pauses the run; 0 is no cap.
    double costCap = 0;
    qint64 tokenCap = 0;
    AgentSettings agents;
    TaggerSettings tagger;

    bool isInline() const { return configuration <= Configuration::FewShot; }
    bool isTagger() const { return configuration >= Configuration::Spacy; }
    /// Where the text goes; empty for this machine.
    QString remoteHost() const;
    /// For tables: the model's name without its folder, with the seed where it is trained.
    QString modelTitle() const;

    /// 100 seeded documents, of the test split if there is one, at temperature 0, with a merge gap of 10.
    void applySsaPreset(bool hasTestSplit);
    /// Whether the two would send the same requests to the same model.
    bool asksTheSame(const RunSettings& other) const;

    Json toJson() const;
    static RunSettings fromJson(const Json& json);
};

} // namespace spanbench
