#pragma once

#include "core/base/Json.h"
#include "core/llm/Chat.h"

namespace spanbench {

enum class Configuration { ZeroShot, Definitions, FewShot };

/// "zero-shot", "definitions" and "few-shot", in the order of the enum.
QStringList configurationNames();
QString configurationName(Configuration configuration);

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

    /// 100 seeded documents, of the test split if there is one, at temperature 0, with a merge gap of 10.
    void applySsaPreset(bool hasTestSplit);
    /// Whether the two would send the same requests to the same model.
    bool asksTheSame(const RunSettings& other) const;

    Json toJson() const;
    static RunSettings fromJson(const Json& json);
};

} // namespace spanbench
