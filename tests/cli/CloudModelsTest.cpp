#include "core/llm/Forwarding.h"
#include "core/project/Running.h"
#include "tests/support/ModelRuns.h"
#include "tests/support/ScriptedServer.h"

using namespace spanbench;
using namespace spanbench::test;

/// A scripted Ollama, which passes nothing on but says that it would.
class CloudModelsTest : public QObject {
    Q_OBJECT

    static ScriptedServer::Response perfect(const ScriptedServer::Request& request)
    {
        return ScriptedServer::stream(ModelRuns::tagged(request.text));
    }

    void makePrivate() const
    {
        Project project = Project::open(m_runs->project());
        std::ignore = forbidOtherHosts(project);
    }

    CommandResult run(const QString& options) const { return m_runs->run(m_server->baseUrl(), options); }

    std::optional<ModelRuns> m_runs;
    std::optional<ScriptedServer> m_server;

private slots:
    void init()
    {
        m_runs.emplace();
        QCOMPARE(command({u"import"_s, m_runs->project(), m_runs->gold(), u"--layer=gold"_s, u"--dataset=gold"_s}).code,
                 0);
        const Json alias = {
            {"name", "mine:latest"}, {"remote_model", "big"}, {"remote_host", "https://ollama.com:443"}};
        const Json list = {{"models", Json::array({{{"name", "mine:7b"}}, {{"name", "word-cloud:latest"}}, alias})}};
        m_server.emplace(perfect).setPage("/api/tags", {.body = QByteArray::fromStdString(dumpJson(list))});
    }

    void aPrivateProjectSendsNothing_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("model");
        for (const char* provider : {"ollama", "openai", "anthropic"}) {
            for (const char* model :
                 {"gpt-oss:120b-cloud", "glm-5:Cloud", "mine", "registry.ollama.ai/library/MINE:latest"})
                QTest::addRow("%s %s", provider, model) << fromUtf8(provider) << fromUtf8(model);
        }
    }

    void aPrivateProjectSendsNothing()
    {
        QFETCH(QString, provider);
        QFETCH(QString, model);
        makePrivate();
        for (const CommandResult& result :
             {run(u"--provider=%1 --model=%2"_s.arg(provider, model)),
              m_runs->experiment({{"provider", provider}, {"base_url", m_server->baseUrl()}, {"model", model}})}) {
            QCOMPARE(result.code, 1);
            VERIFY_CONTAINS(result.err, u"nothing was sent to ollama.com");
        }
        QCOMPARE(m_server->requestCount(), 0);
    }

    void localModelsStillWork()
    {
        makePrivate();
        QCOMPARE(run(u"--model=mine:7b"_s).code, 0);
        QCOMPARE(run(u"--model=word-cloud"_s).code, 0);
        m_server->setPage("/api/tags", {404, "No such page"});
        QCOMPARE(run(u"--model=mine"_s).code, 0);
    }

    void aServerThatCannotSayIsNotTrusted()
    {
        makePrivate();
        for (const ScriptedServer::Response& page :
             {ScriptedServer::Response{500}, {.body = R"({"models": [{"name": "mine:latest"}]})", .cut = true}}) {
            m_server->setPage("/api/tags", page);
            VERIFY_CONTAINS(run(u"--model=mine"_s).err, u"did not say whether it passes");
        }
        QCOMPARE(m_server->requestCount(), 0);
    }

    void goingPrivateStopsARunAndItsResumption()
    {
        m_server->setScript([this](const ScriptedServer::Request& request) {
            makePrivate();
            return perfect(request);
        });
        const CommandResult begun = run(u"--model=mine:latest"_s);
        VERIFY_CONTAINS(begun.err, u"The text goes to ollama.com");
        VERIFY_CONTAINS(begun.err, u"may not leave this machine");
        VERIFY_CONTAINS(run(u"--model=mine:latest"_s).err, u"may not leave this machine");
        QCOMPARE(m_server->requestCount(), 1);
    }

    void bothHostsAreNamed()
    {
        QCOMPARE(namedRemoteHost({u"ollama"_s, u"http://box.invalid"_s, u"a:cloud"_s}), u"box.invalid → ollama.com"_s);
    }
};

REGISTER_TEST(CloudModelsTest)
#include "CloudModelsTest.moc"
