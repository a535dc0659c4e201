#pragma once

#include "core/llm/Chat.h"

namespace spanbench {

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

    /// 100 seeded documents, of the test split if there is one, at temperature 0, with a merge gap of 10.
    void applySsaPreset(bool hasTestSplit);

    /// The reverse of RunMethod::settingsToJson().
    static RunSettings fromJson(const Json& json);
};

} // namespace spanbench
