#include "app/RunArguments.h"

#include "core/llm/Provider.h"
#include "core/runs/PromptFile.h"
#include "core/runs/RunMethods.h"
#include "core/runs/learner/LearnerMethod.h"
#include "core/runs/method/RunMethod.h"

namespace spanbench::cli {

namespace {

/// The file's prompt, but for what flags on the command line say.
RunSettings withPromptFile(const RunSettings& settings, PromptVersion prompt, const CLI::App& parsed)
{
    constexpr std::array keysOfFlags{std::pair("--shots", "examples"),
                                     std::pair("--pick", "pick"),
                                     std::pair("--example-seed", "example_seed"),
                                     std::pair("--forced-copy", "forced_copy"),
                                     std::pair("--cut-at", "cut_at"),
                                     std::pair("--chunk", "chunk"),
                                     std::pair("--context", "context"),
                                     std::pair("--prompt", "guided"),
                                     std::pair("--example-form", "sentences"),
                                     std::pair("--confidence", "confidence"),
                                     std::pair("--language", "language"),
                                     std::pair("--rounds", "rounds"),
                                     std::pair("--check-unmarked", "check_unmarked"),
                                     std::pair("--preset", "preset")};
    for (const auto& [flag, key] : keysOfFlags) {
        if (parsed.count(flag) > 0)
            prompt.content.erase(key);
    }
    return prompt.appliedTo(settings);
}

void readModelFlags(const RunArguments& options, ModelSettings& model)
{
    model.reasoning = fromUtf8(options.reasoning);
    if (options.extra.empty())
        return;
    const auto extra = attempt([&] { return checkedExtra(parseJson(options.extra)); });
    if (!extra)
        throw Error(Error::Usage, "--extra: "_L1 + extra.error());
    model.extra = *extra;
}

} // namespace

void declareOptions(CLI::App& command, RunArguments& options, const char* outputHelp)
{
    options.parsed = &command;
    const auto oneOf = [](const QStringList& names) {
        std::vector<std::string> values;
        for (const QString& name : names)
            values.push_back(name.toStdString());
        return CLI::IsMember(values);
    };
    constexpr int most = std::numeric_limits<int>::max();
    RunSettings& settings = options.settings;
    command.add_option("DATASET", options.source, "A file, a folder, an archive or PROJECT:LAYER")->required();
    command.add_option("--config", options.method, "The prompt, the agents or a baseline")
        ->check(oneOf(runMethodNames()));
    command
        .add_option("--prompt-file", options.promptFile,
                    "A prompt as the window or improve saves it, in place of --config")
        ->excludes("--config");
    command.add_option("--provider", options.provider, "The server's protocol")->check(oneOf(providerNames()));
    command.add_option("--base-url", options.baseUrl,
                       "Such as http://127.0.0.1:8080/v1; by default the provider's own");
    command.add_option("--model", options.model,
                       "Its name on that server, a GGUF file, a spaCy pipeline or an encoder");
    command.add_option("-o,--output", options.output, outputHelp)->required();
    options.declare(command);
    command.add_option("--examples", options.examples, "Annotated documents to draw few-shot examples from");
    command.add_option("--templates", options.templates, "A folder of prompt templates")->check(CLI::ExistingDirectory);
    command
        .add_option("--preset", options.preset,
                    "ssa: 100 test documents, temperature 0, merge gap 10; mythner: that paper's agents")
        ->check(CLI::IsMember({"ssa", "mythner"}, CLI::ignore_case));
    command.add_option("--rule", options.rules, "A sentence to add to the prompt's rules; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--shots", options.shots, "How many examples; by default 3")
        ->check(CLI::Range(0, RunSettings::mostExamples));
    command.add_option("--pick", options.pick, "How they are chosen; by default at random")->check(oneOf(pickNames()));
    command.add_option("--example-seed", settings.exampleSeed, "By default --seed")->check(CLI::NonNegativeNumber);
    command.add_option("--pin", options.pins, "The id of a document to show as an example too; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--cut-at", settings.cutAt, "An inline prompt gets a longer document in parts; 0: never")
        ->check(CLI::Range(0, most))
        ->capture_default_str();
    command.add_option("--reasoning", options.reasoning, "The effort; by default the server's")
        ->check(oneOf(reasoningEfforts()));
    command.add_option("--extra", options.extra, "A JSON object to merge into each request's body");
    command.add_option("--samples", settings.samples, "Ask this many times, and combine the replies")
        ->check(CLI::Range(1, RunSettings::mostSamples));
    command.add_option("--split", options.split, "Only the documents of this split");
    command.add_option("--sample", options.sample, "A seeded sample of this size")->check(CLI::Range(1, most));
    command.add_option("--seed", settings.seed, "For the sample and the examples")->capture_default_str();
    command.add_option("--concurrency", settings.concurrency, "Requests at once")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    command.add_option("--merge-gap", options.mergeGap, "Join spans of one label under N characters apart")
        ->check(CLI::Range(0, 1'000'000));
    command.add_option("--temperature", options.temperature, "By default 0")->check(CLI::Range(0.0, 2.0));
    command.add_flag("--no-temperature", options.noTemperature, "Send none")->excludes("--temperature");
    command.add_option("--max-tokens", settings.model.maxTokens, "The output cap; by default the server's")
        ->check(CLI::Range(1, most));
    command
        .add_option("--timeout", settings.model.timeoutSeconds, "Seconds without output before a request is given up")
        ->check(CLI::Range(1, 86'400))
        ->capture_default_str();
    command.add_flag("--forced-copy", settings.forcedCopy, "On llama.cpp, allow no reply but the text with tags");
    command.add_flag("--fresh", settings.fresh, "Take no reply that another run has stored");
    command.add_option("--input-price", settings.model.inputPrice, "For a million tokens")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--output-price", settings.model.outputPrice, "For a million tokens")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--cache-read-price", settings.model.cacheReadPrice, "By default a tenth of the input price")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--cache-write-price", settings.model.cacheWritePrice, "By default 1.25 times the input price")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--reasoning-price", settings.model.reasoningPrice, "By default the output price")
        ->check(CLI::NonNegativeNumber);
    command.add_option("--cost-cap", settings.costCap, "Pause at this cost")
        ->check(CLI::NonNegativeNumber)
        ->needs("--input-price");
    command.add_option("--token-cap", settings.tokenCap, "Pause at this many tokens")->check(CLI::NonNegativeNumber);

    CLI::App& agents = *command.add_option_group("Agents");
    agents.add_option("--chunk", options.agents.chunk, "Characters in a chunk")
        ->check(CLI::Range(10, most / 4))
        ->capture_default_str();
    agents.add_option("--context", options.agents.context, "Characters on each side")
        ->check(CLI::Range(0, most / 4))
        ->capture_default_str();
    agents.add_option("--prompt", options.prompt)
        ->check(CLI::IsMember({"definitions", "guided"}))
        ->capture_default_str();
    agents.add_option("--example-form", options.exampleForm)
        ->check(CLI::IsMember({"lists", "sentences"}))
        ->capture_default_str();
    agents.add_option("--confidence", options.confidence)
        ->check(oneOf(AgentSettings::confidenceNames()))
        ->capture_default_str();
    agents.add_option("--language", options.language, "Of the prompts; by default the ontology's")
        ->check(CLI::IsMember({"en", "zh"}));
    agents.add_option("--rounds", options.agents.rounds, "Of correction, at most")
        ->check(CLI::Range(0, 10))
        ->capture_default_str();

    agents.add_flag("--check-unmarked,!--no-check-unmarked", options.agents.checksUnmarked,
                    "Flag names that are marked elsewhere; on but for --preset mythner");

    CLI::App& taggers = *command.add_option_group("Baselines");
    taggers.add_option("--python", options.python, "The interpreter that has spaCy or Transformers")
        ->capture_default_str();
    taggers.add_option("--command", options.command, "Your tagger's command, or more arguments for a built-in one");
    taggers.add_flag("--trains", options.trains, "Give your tagger gold documents to learn from");
    taggers.add_option("--with", options.with, "For the learner to read: a model's file, or a layer of --project")
        ->type_name("LAYER");
    taggers.add_option("--training-seeds", options.seeds, "BERT is trained once for each")
        ->delimiter(',')
        ->capture_default_str();

    command.add_option("--project", options.project, "Keep the replies here; the same command again resumes");
    command.add_option("--layer", options.layer, "The name of the run's layer in the project")->needs("--project");
    command.add_flag("--retry-failed", options.retryFailed, "When resuming, ask again where a reply was unusable")
        ->needs("--project");
}

RunSettings settingsOf(const RunArguments& options, bool hasTestSplit)
{
    RunSettings settings = options.settings;
    if (options.method.empty() && options.promptFile.empty())
        throw Error(Error::Usage, tr("--config or --prompt-file is required."));
    const auto prompt =
        options.promptFile.empty() ? std::nullopt : std::optional(readPromptFile(fromUtf8(options.promptFile)));
    settings.method = prompt ? stringOf(member(prompt->content, "config")) : fromUtf8(options.method);
    const QString preset = fromUtf8(options.preset).toLower();
    const RunMethod& method = methodOf(settings);
    settings.model.provider = fromUtf8(options.provider);
    settings.model.baseUrl = fromUtf8(options.baseUrl);
    settings.model.model = fromUtf8(options.model);
    readModelFlags(options, settings.model);
    if (preset == ssaPreset)
        settings.applySsaPreset(hasTestSplit);
    settings.split = options.split ? fromUtf8(*options.split) : settings.split;
    settings.sample = options.sample.value_or(settings.sample);
    settings.mergeGap = options.mergeGap.value_or(settings.mergeGap);
    if (options.temperature || options.noTemperature)
        settings.model.temperature = options.temperature;
    AgentSettings agents = options.agents;
    agents.guided = options.prompt == "guided";
    agents.sentences = options.exampleForm == "sentences";
    agents.confidence =
        AgentSettings::Confidence(AgentSettings::confidenceNames().indexOf(fromUtf8(options.confidence)));
    agents.language = fromUtf8(options.language);
    settings.methodSettings = method.defaultSettings();
    agents.storeIn(settings);
    if (preset == mythNerPreset)
        settings.applyMythNerPreset();
    if (options.parsed->count("--check-unmarked") > 0)
        settings.methodSettings["check_unmarked"] = agents.checksUnmarked;
    settings.exampleCount = options.shots.value_or(settings.exampleCount);
    if (!options.pick.empty())
        settings.pick = Pick(pickNames().indexOf(fromUtf8(options.pick)));
    if (prompt)
        settings = withPromptFile(settings, *prompt, *options.parsed);
    settings.prompt.rules << toStringList(options.rules);
    if (!method.showsExamples(settings) &&
        (options.shots.value_or(0) > 0 || !options.pick.empty() || !options.pins.empty()))
        throw Error(Error::Usage,
                    tr("--shots, --pick and --pin are for prompts with examples: few-shot, and the guided agents."));
    TaggerSettings tagger = TaggerSettings::of(settings);
    tagger.python = fromUtf8(options.python);
    tagger.command = options.command ? fromUtf8(*options.command) : tagger.command;
    tagger.trains = options.trains;
    tagger.storeIn(settings);
    if (!options.with.empty() && &method != &learnerMethod())
        throw Error(Error::Usage, tr("--with is for --config learner."));

    if (method.requiredSetting() == u"command" && !options.command)
        throw Error(Error::Usage, tr("--command is required."));
    if (method.requiredSetting() == u"model" && options.model.empty())
        throw Error(Error::Usage, tr("--model is required."));
    if (!needsServer(settings))
        return settings;
    // Many servers speak OpenAI's protocol, so none of them can be the default.
    if (options.baseUrl.empty() && options.provider != "openai")
        settings.model.baseUrl = providerNamed(settings.model.provider).addresses().first();
    if (const auto url = attempt([&] { return checkedBaseUrl(settings.model.baseUrl); }); !url)
        throw Error(Error::Usage, "--base-url: "_L1 + url.error());
    return settings;
}

} // namespace spanbench::cli
