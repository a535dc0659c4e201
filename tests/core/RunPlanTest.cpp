#include "core/project/Demo.h"
#include "core/project/StoreAccess.h"
#include "core/runs/Planning.h"
#include "core/runs/RunMethods.h"
#include "core/runs/inline/InlinePrompts.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class RunPlanTest : public QObject {
    Q_OBJECT

    RunPlan plan(const RunSettings& settings, DatasetId dataset = 1)
    {
        Progress progress;
        return planRun(*m_db, dataset, settings, Templates(), progress);
    }

    Sandbox m_box;
    Project m_project = Project::temporary();
    Database* m_db = &databaseOf(m_project);

private slots:
    void initTestCase()
    {
        Progress progress;
        std::ignore = addDemo(m_project, progress);
    }

    void eachConfigurationAddsToTheLast()
    {
        const Label label = store::dataset(*m_db, 1).ontology.labels().first();
        const RunPlan zero = plan({.method = u"zero-shot"_s, .sample = 5});
        const RunPlan defined = plan({.method = u"definitions"_s, .sample = 5});
        const RunPlan few = plan({.method = u"few-shot"_s, .sample = 5});
        QVERIFY(zero.systemPrompt.contains(label.name) && !zero.systemPrompt.contains(label.definition));
        QVERIFY(defined.systemPrompt.contains(label.definition) && !defined.systemPrompt.contains(u"Tagged copy:"));
        QVERIFY(few.systemPrompt.startsWith(defined.systemPrompt));
        QCOMPARE(few.systemPrompt.count(u"Tagged copy:"_s), 3);
        QCOMPARE(few.documents, zero.documents);
        QVERIFY(plan({.sample = 5, .seed = 2}).documents != zero.documents);
    }

    void theSsaPresetTakesTestDocumentsAndTrainingExamples()
    {
        RunSettings settings{.method = u"few-shot"_s, .model = {.temperature = 1}};
        settings.applySsaPreset(true);
        QVERIFY(settings.sample == 100 && settings.mergeGap == 10 && settings.model.temperature == 0);
        const RunPlan ssa = plan(settings);
        QCOMPARE(ssa.documents.size(), 12U);
        for (const DocumentIndex index : ssa.documents) {
            const Document document = store::document(*m_db, 1, index);
            QCOMPARE(document.split, u"test"_s);
            QVERIFY(!ssa.exampleNames.contains(document.name));
        }
        QCOMPARE(plan(settings).systemPrompt, ssa.systemPrompt);
    }

    void examplesNeverShareATextWithTheRun()
    {
        std::vector<Json> records;
        records.reserve(12);
        for (int i = 0; i < 12; ++i)
            records.push_back(record({}, u"text number %1"_s.arg(i % 6), u"A 0 4"_s));
        const DatasetId dataset = importInto(*m_db, m_box.writeLines(u"twins"_s, records), u"gold"_s).dataset;
        VERIFY_CONTAINS(errorOf([&] { plan({.method = u"few-shot"_s}, dataset); }), u"not part of the run");
        for (int seed = 0; seed < 20; ++seed) {
            const RunPlan few =
                plan({.method = u"few-shot"_s, .sample = seed % 4, .seed = seed, .mayHoldOutExamples = true}, dataset);
            QCOMPARE(few.exampleNames.size(), 3);
            for (const DocumentIndex index : few.documents)
                QVERIFY(!few.systemPrompt.contains(store::document(*m_db, dataset, index).text.string()));
        }
    }

    void eachMethodStoresItsOwnSettings()
    {
        const auto stored = [](const QString& method) {
            return fromUtf8(dumpJson(runSettingsToJson({.method = method})));
        };
        VERIFY_CONTAINS(stored(u"few-shot"_s), uR"("forced_copy":false,"cut_at":8000,)");
        VERIFY_CONTAINS(stored(u"agents"_s), uR"("chunk":250,"context":200,"guided":true,)");
        VERIFY_CONTAINS(stored(u"spacy"_s), uR"({"config":"spacy","model":"","split":"",)");
        VERIFY_CONTAINS(stored(u"bert"_s), uR"("python":"python3","command":"","trains":true,"training_seed":0})");
        for (const QString& method : runMethodNames()) {
            const RunSettings read = RunSettings::fromJson(runSettingsToJson({.method = method}));
            QCOMPARE(methodOf(read).name(), method);
            QCOMPARE(fromUtf8(dumpJson(runSettingsToJson(read))), stored(method));
        }
        QCOMPARE(stored(u"unheard-of"_s), stored(u"zero-shot"_s));
    }

    void onlyBertRunsOnceForEachSeed()
    {
        for (const RunMethod* method : runMethods()) {
            const RunPlan one{.settings = {.method = method->name()}};
            QCOMPARE(method->plansForSeeds(one, {7, 8}).size(), method->name() == u"bert" ? 2U : 1U);
        }
        const RunPlan bert{.settings = {.method = u"bert"_s, .model = {.model = u"org/base"_s}}};
        const RunSettings second = methodOf(bert.settings).plansForSeeds(bert, {7, 8}).back().settings;
        QCOMPARE(modelTitleOf(second), u"base, seed 8"_s);
        VERIFY_CONTAINS(methodOf(second).commandLine(second), u"bert_tagger.py --model=org/base --seed=8");
    }

    void templatesAreTheUsersToEdit()
    {
        const Text text(u"{{text}} %1 "_s);
        const auto planWith = [&](const QString& name, const QString& own) {
            return plan({.prompt = {.templates = {{name, own}}}});
        };
        QCOMPARE(inlinePrompt(planWith(u"document.txt"_s, u"Tag this: {{ text }}"_s), text, text.whole(), {}).user,
                 u"Tag this: {{text}} %1 "_s);
        VERIFY_CONTAINS(errorOf([&] { planWith(u"document.txt"_s, u"Tag this"_s); }), u"must hold {{text}}");
        VERIFY_CONTAINS(errorOf([&] { planWith(u"zero-shot.txt"_s, u"\n{{lables}}"_s); }), u"zero-shot.txt:2");
        QVERIFY(planWith(u"document.txt"_s, Templates::builtIn(u"document.txt"_s)).settings.prompt.templates.isEmpty());
    }
};

REGISTER_TEST(RunPlanTest)
#include "RunPlanTest.moc"
