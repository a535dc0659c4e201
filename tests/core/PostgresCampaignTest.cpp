#include "core/project/Annotating.h"
#include "core/project/Syncing.h"
#include "core/store/Catalog.h"
#include "core/store/Rounds.h"
#include "core/team/server/Postgres.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleCampaign.h"

using namespace spanbench;
using namespace spanbench::test;

class PostgresCampaignTest : public QObject {
    Q_OBJECT

    std::optional<PostgresServer> m_server;
    std::optional<Sandbox> m_box;
    std::optional<SampleCampaign> m_team;
    Progress m_progress;
    const QString m_first = u"round 1"_s;
    const QString m_second = u"round 2"_s;
    const QString m_ann = u"ann"_s;
    const QString m_bo = u"bo"_s;
    const QString m_cy = u"cy"_s;
    const QString m_right = QString::fromUtf16(SampleCampaign::rightSpans);

    void team(const QString& verb, const QString& name, const QStringList& more = {}) const
    {
        const CommandResult result =
            command(QStringList{u"team"_s, verb, m_box->path(name + projectSuffix), u"--server"_s,
                                m_server->connection(name.section(u'-', 0, 0))} +
                    more);
        if (result.code != 0)
            throw Error(Error::Unexpected, result.err);
    }

    void sync(const QString& names) const
    {
        for (const QString& name : names.split(u' '))
            team(QFile::exists(m_box->path(name + projectSuffix)) ? u"sync"_s : u"join"_s, name);
    }

    Project open(const QString& name) const { return Project::open(m_box->path(name + projectSuffix)); }

    qint64 count(const QString& role, const std::string& rows)
    {
        Rows row = Postgres(m_server->connection(role), m_progress).run("SELECT count(*) FROM " + rows);
        return row.next() ? row.number(0) : -1;
    }

    void begin(const std::function<void(RoundRequest&)>& change)
    {
        m_team->startBatch([&](RoundRequest& request) {
            request.annotators = {m_ann, m_bo};
            change(request);
        });
        team(u"publish"_s, u"judge"_s, {u"--member=ann=ann"_s, u"--member=bo=bo"_s});
        sync(u"ann bo judge-laptop"_s);
    }

private slots:
    void initTestCase() { m_server.emplace(QStringList{m_ann, m_bo, m_cy}); }

    void init()
    {
        Postgres(m_server->connection(u"judge"_s), m_progress).run("DROP SCHEMA IF EXISTS spanbench CASCADE");
        m_team.reset();
        m_team.emplace(m_box.emplace(), 12, 4);
    }

    void peopleAndDocumentsChangeOnEveryMachine()
    {
        begin([this](RoundRequest& request) {
            request.sample = 8;
            request.perDocument = 1;
            request.startingPoint = store::findLayer(m_team->db(), 1, u"expert"_s).value().id;
        });
        Project ann = open(m_ann);
        Project bo = open(m_bo);
        const QStringList own = listOf(bo, m_first, m_bo);
        annotateAs(bo, m_first, m_bo, own[0], m_right);
        sync(u"bo judge"_s);
        m_team->handOver({.round = 1, .from = m_ann, .to = m_bo, .count = 1});
        m_team->handOver({.round = 1, .from = m_bo, .to = m_cy, .leaves = true});
        m_team->startBatch();
        team(u"publish"_s, u"judge"_s, {u"--member=cy=cy"_s});

        // Bo was offline, and finished one more.
        annotateAs(bo, m_first, m_bo, own[1], u"ORG 0 3"_s);
        sync(u"bo ann cy judge judge-laptop"_s);
        const Project laptop = open(u"judge-laptop"_s);
        QCOMPARE(listOf(m_team->project(), m_first, m_bo), own.first(2));
        QCOMPARE(bo.rounds(1).size(), 1);
        for (const auto& [round, person] :
             {std::pair(m_first, m_ann), {m_first, m_bo}, {m_first, m_cy}, {m_second, m_ann}, {m_second, m_cy}}) {
            const QStringList expected = listOf(m_team->project(), round, person);
            const Project share = open(person);
            QCOMPARE(listOf(share, round, person), expected);
            QCOMPARE(listOf(laptop, round, person), expected);
        }
        for (const QString& document : listOf(ann, m_second, m_ann))
            QCOMPARE(ann.annotation(2, indexOf(ann, document)).spans.size(), indexOf(laptop, document) < 4 ? 3 : 0);
        const RoundRequest next = nextBatch(laptop, 1);
        QCOMPARE(next.annotators, QStringList({m_ann, m_cy}));
        QCOMPARE(next.sample, 8);

        commentAs(ann, m_second, m_ann, listOf(ann, m_second, m_ann).last(), u"Here too?"_s);
        sync(u"ann judge"_s);
        QCOMPARE(commentsAs(m_team->project(), m_second, m_ann, listOf(ann, m_second, m_ann).last()),
                 QStringList{u"ann: Here too?"_s});
        std::ignore = removeRound(m_team->project(), 2);
        sync(u"judge ann"_s);
        QCOMPARE(listOf(ann, m_second, m_ann).size(), 0);
    }

    void theDatabaseKeepsAnswersAndCalibrationToThemselves()
    {
        begin([this](RoundRequest& request) {
            request.sample = 1;
            request.expert = store::findLayer(m_team->db(), 1, u"expert"_s).value().id;
            request.mixedIn = 1;
        });
        Project ann = open(m_ann);
        Project bo = open(m_bo);
        const QStringList own = listOf(ann, m_first, m_ann);
        const QString& ordinary = own[indexOf(m_team->project(), own[0]) < 4 ? 1 : 0];
        commentAs(ann, m_first, m_ann, ordinary, u"A name?"_s);
        sync(u"ann judge"_s);
        commentAs(m_team->project(), m_first, {}, ordinary, u"It is."_s);
        sync(u"judge ann bo judge-laptop"_s);
        QCOMPARE(commentsAs(ann, m_first, m_ann, ordinary).last(), u"judge: It is."_s);
        QCOMPARE(commentsAs(open(u"judge-laptop"_s), m_first, m_ann, ordinary).size(), 2);
        QCOMPARE(count(m_bo, "comments"), 0);

        for (const QString& document : own)
            annotateAs(bo, m_first, m_bo, document, u"PER 0 3"_s);
        sync(u"bo judge"_s);
        std::ignore = sendBack(m_team->project(), {{m_team->layerOf(1, m_bo), {indexOf(m_team->project(), ordinary)}}},
                               u"More."_s);
        sync(u"judge bo"_s);
        QCOMPARE(unfinishedCount(bo, 1), 1);
        QCOMPARE(commentsAs(bo, m_first, m_bo, ordinary), QStringList{u"judge: More."_s});
        annotateAs(bo, m_first, m_bo, ordinary, u"PER 0 3, PER 8 12"_s);
        for (const QString& document : own)
            annotateAs(ann, m_first, m_ann, document, m_right);
        sync(u"ann bo judge"_s);
        m_team->ruleOnAll(1, u"Places count."_s);
        std::ignore = shareVerdicts(m_team->project(), 1, m_progress);
        sync(u"judge bo judge-laptop"_s);
        QCOMPARE(commentsAs(bo, m_first, m_bo, ordinary).last(), u"Reason: Places count."_s);

        QCOMPARE(count(m_ann, "comments WHERE sends_back"), 0);
        QCOMPARE(count(m_ann, "verdicts"), 1);
        QCOMPARE(count(m_bo, "copies WHERE layer NOT IN (SELECT uid FROM layers WHERE person = 'bo')"), 0);
        VERIFY_CONTAINS(errorOf([this] { count(m_ann, "round_secrets"); }), u"permission denied");
        VERIFY_CONTAINS(
            errorOf([this] {
                Postgres(m_server->connection(m_ann), m_progress).run("INSERT INTO comments (readers) VALUES ('{}')");
            }),
            u"permission denied");
        QCOMPARE(campaignOf(open(u"judge-laptop"_s), 1, m_progress).rounds[0].members[1].score.exact(),
                 Counts({1, 0, 2}));
    }
};

REGISTER_TEST(PostgresCampaignTest)
#include "PostgresCampaignTest.moc"
