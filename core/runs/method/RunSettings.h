#pragma once

#include "core/llm/Chat.h"
#include "core/runs/method/PromptParts.h"

namespace spanbench {

/// How examples are chosen, besides those that are pinned.
enum class Pick { Random, Coverage, Similar };
/// In stored settings and in commands.
QStringList pickNames();

// The papers whose settings a run can follow.
constexpr QLatin1StringView ssaPreset("ssa");
constexpr QLatin1StringView mythNerPreset("mythner");

struct RunSettings {
    /// A RunMethod's name.
    QString method = u"zero-shot"_s;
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
    /// The settings that only some methods have, under their stored keys. A method ignores keys that it does not know.
    Json methodSettings = Json::object();
    Pick pick = Pick::Random;
    /// Unset, it is the seed of the sample.
    std::optional<int> exampleSeed;
    /// An inline prompt gets a longer document in parts; 0: never.
    int cutAt = defaultCut;
    /// How many times the model annotates each document. The samples are combined into one layer.
    int samples = 1;
    /// How many such runs are wanted, and which of them this is, from 0. They share no reply.
    int repeats = 1;
    int repeat = 0;
    /// Empty, or the paper that the prompt follows where our own choices differ.
    QString preset;
    PromptParts prompt;

    static constexpr int defaultCut = 8000;
    static constexpr int mostSamples = 20;
    static constexpr int mostExamples = 200;

    /// 100 seeded documents, of the test split if there is one, at temperature 0, with a merge gap of 10.
    void applySsaPreset(bool hasTestSplit);
    /// The agents as that paper has them.
    void applyMythNerPreset();

    /// The reverse of RunMethod::settingsToJson().
    static RunSettings fromJson(const Json& json);
};

} // namespace spanbench
