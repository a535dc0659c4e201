#include "core/model/SpanOrigin.h"
#include "core/project/History.h"
#include "core/project/Reviewing.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

/// A judge's project on two documents, with gold, a model's layer "tagger", and a round for A and B.
struct RoundByCommands {
    explicit RoundByCommands(const QStringList& options)
    {
        const QString file = box.writeLines(u"texts.jsonl"_s, {record(u"a"_s, u"Osk met Tave"_s, u"PER 0 3"_s),
                                                               record(u"b"_s, u"Tave left"_s, u"PER 0 4"_s)});
        for (const QString& layer : {u"gold"_s, u"tagger"_s})
            run({u"import"_s, judge, file, u"--layer"_s, layer});
        run(QStringList{u"round"_s, u"start"_s, judge, u"--annotator=A"_s, u"--annotator=B"_s} + options);
    }

    static CommandResult run(const QStringList& arguments)
    {
        CommandResult result = command(arguments);
        if (result.code != 0)
            throw Error(Error::Unexpected, result.err);
        return result;
    }

    static Round roundIn(const QString& path) { return Project::open(path).rounds(1).first(); }

    /// Finishes the first document with a suggested span, and leaves the second unreviewed.
    static void work(const QString& path, int member, const SpanOrigin& origin)
    {
        Project project = Project::open(path);
        const LayerId layer = roundIn(path).members[member].layer;
        const LabelId person = project.dataset(1).ontology.find(u"PER"_s).value();
        std::ignore = commitEdit(
            project, {u"work"_s,
                      {{layer, 0, State::Untouched, State::Finished, {}, suggestedBy({{0, 3, person}}, origin)},
                       {layer, 1, State::Untouched, State::Unreviewed, {}, {{0, 4, person}}}}});
    }

    std::vector<Json> exported(const QString& layer) const
    {
        return readLines(outputOf({u"export"_s, judge, u"--layer"_s, layer}, box.path(u"out.jsonl"_s)));
    }

    Sandbox box;
    QString judge = box.path(u"judge.spanbench"_s);
};

class SuggestionsInRoundsTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreOffUnlessAllowed()
    {
        const RoundByCommands team({});
        const Round round = RoundByCommands::roundIn(team.judge);
        QVERIFY(!round.allowsSuggestions);
        QVERIFY(!RoundByCommands::run({u"round"_s, u"list"_s, team.judge}).out.contains(u"Suggestions"));
        Project project = Project::open(team.judge);
        Progress progress;
        VERIFY_CONTAINS(errorOf([&] {
                            std::ignore =
                                takeTheRest(project, round.members[0].layer, project.layers(1).at(1).id, progress);
                        }),
                        u"has not allowed");
    }

    void packetsAndPublishedGoldCarryThem()
    {
        const RoundByCommands team({u"--allow-suggestions"_s});
        QVERIFY(RoundByCommands::run({u"round"_s, u"list"_s, team.judge, u"--json"_s})
                    .json()
                    .at("rounds")
                    .at(0)
                    .at("allows_suggestions") == Json(true));
        const QDir folder(team.box.path(u"out"_s));
        folder.mkpath(u"."_s);
        RoundByCommands::run({u"packets"_s, team.judge, u"-o"_s, folder.path()});
        const QString packet = folder.filePath(folder.entryList(QDir::Files, QDir::Name).first());
        QVERIFY(RoundByCommands::roundIn(packet).allowsSuggestions);
        RoundByCommands::work(packet, 0, {.learner = true});
        RoundByCommands::work(team.judge, 1, {.layers = {u"tagger"_s}});
        RoundByCommands::run({u"merge"_s, team.judge, packet});
        QCOMPARE(stringOf(team.exported(u"A"_s).at(1).at("status")), u"unreviewed"_s);

        const QStringList agree{u"agree"_s, team.judge + u":A"_s, team.judge + u":B"_s};
        VERIFY_CONTAINS(RoundByCommands::run(agree).out, u"inflates their agreement: 2.");
        const Json figures = RoundByCommands::run(agree + QStringList{u"--json"_s}).json();
        QVERIFY(figures.at("documents") == 1 && figures.at("suggested_spans") == 2);

        RoundByCommands::run({u"publish"_s, team.judge, u"--layer=final"_s});
        const Json span = team.exported(u"final"_s).at(0).at("annotations").at(0);
        QVERIFY(span.at("suggested_by") == (Json{{"learner", true}, {"layers", {"tagger"}}}));
        QVERIFY(span.at("provenance").at("suggestions") == Json(true));
        VERIFY_CONTAINS(RoundByCommands::run({u"score"_s, team.judge + u":final"_s, team.judge + u":tagger"_s}).out,
                        u"100.0% of the reference's spans");
    }

    void aModelAsStartingPointIsAnOrigin()
    {
        const RoundByCommands team({u"--starting-point=tagger"_s});
        QVERIFY(team.exported(u"A"_s).at(0).at("annotations").at(0).at("suggested_by") ==
                (Json{{"layers", {"tagger"}}}));
    }
};

class PostgresSuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void theServerCarriesThem()
    {
        const PostgresServer server({u"ann"_s});
        const RoundByCommands team({u"--allow-suggestions"_s});
        const auto talk = [&](const QString& verb, const QString& name, const QString& role,
                              const QStringList& more = {}) {
            QString path = team.box.path(name + u".spanbench"_s);
            RoundByCommands::run(QStringList{u"team"_s, verb, path, u"--server"_s, server.connection(role)} + more);
            return path;
        };
        talk(u"publish"_s, u"judge"_s, u"judge"_s, {u"--member=A=ann"_s});
        const QString ann = talk(u"join"_s, u"ann"_s, u"ann"_s);
        QVERIFY(RoundByCommands::roundIn(ann).allowsSuggestions);
        RoundByCommands::work(ann, 0, {.learner = true});
        talk(u"sync"_s, u"ann"_s, u"ann"_s);
        talk(u"sync"_s, u"judge"_s, u"judge"_s);
        const std::vector<Json> work = team.exported(u"A"_s);
        QVERIFY(work.at(0).at("annotations").at(0).at("suggested_by") == (Json{{"learner", true}}));
        QCOMPARE(stringOf(work.at(1).at("status")), u"unreviewed"_s);
        QVERIFY(RoundByCommands::roundIn(talk(u"join"_s, u"laptop"_s, u"judge"_s)).allowsSuggestions);
    }
};

REGISTER_TEST(SuggestionsInRoundsTest)
REGISTER_TEST(PostgresSuggestionsTest)
#include "SuggestionsInRoundsTest.moc"
