#pragma once

#include "app/InputOptions.h"
#include "core/base/ChildProcess.h"
#include "core/runs/agents/AgentSettings.h"
#include "core/runs/method/RunSettings.h"
#include "core/runs/taggers/TaggerSettings.h"

namespace spanbench::cli {

struct RunArguments : InputOptions {
    std::string source;
    std::string method;
    std::string provider = "openai";
    std::string baseUrl;
    std::string model;
    std::string examples;
    std::string templates;
    std::string project;
    std::string layer;
    std::string output;
    std::string preset;
    std::optional<std::string> split;
    std::optional<int> sample;
    std::optional<int> mergeGap;
    std::optional<double> temperature;
    bool noTemperature = false;
    bool retryFailed = false;
    std::string prompt = "guided";
    std::string exampleForm = "lists";
    std::string confidence = "continuous";
    std::string language;
    std::string python = pythonProgram().toStdString();
    std::optional<std::string> command;
    bool trains = false;
    std::vector<std::string> with;
    std::vector<int> seeds{defaultTrainingSeeds.begin(), defaultTrainingSeeds.end()};
    std::string promptFile;
    std::string reasoning;
    std::string extra;
    std::string pick;
    std::optional<int> shots;
    std::vector<std::string> rules;
    std::vector<std::string> pins;
    bool withReplies = false;
    /// To tell which flags were given.
    const CLI::App* parsed = nullptr;
    AgentSettings agents;
    RunSettings settings;
};

/// Those that `run` and `improve` share.
void declareOptions(CLI::App& command, RunArguments& options, const char* outputHelp);
/// Throws if the options do not go together.
RunSettings settingsOf(const RunArguments& options, bool hasTestSplit);

} // namespace spanbench::cli
