#include "core/team/server/Postgres.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleCampaign.h"
#include "tests/ui/WindowDriver.h"
#include "ui/widgets/ChartView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

#include <map>

using namespace spanbench;
using namespace spanbench::test;

/// Three rounds in the real window, with a window for each person.
class CampaignWindowTest : public QObject {
    Q_OBJECT

    // On "Osk met Tave at Ildra Bay N".
    static constexpr auto right = "Home 1 Right Right 1 Right Right Shift+Right 2 Space";
    static constexpr auto withoutBay = "Home 1 Right Right 1 Right Right 2 Space";
    static constexpr auto withoutTave = "Home 1 Right Right Right Right Shift+Right 2 Space";

    std::optional<Sandbox> m_box;
    std::optional<PostgresServer> m_server;
    std::unique_ptr<WindowDriver> m_judge;
    std::map<QString, std::unique_ptr<WindowDriver>> m_people;
    int m_files = 0;

    static void waitForText(WindowDriver& user, const char* name, const QString& part)
    {
        WindowDriver::waitFor([&] { return user.text(name).contains(part); }, qPrintable(part));
    }

    void waitForRow(int place, const QString& start)
    {
        WindowDriver::waitFor([&] { return m_judge->rows("members").value(place).startsWith(start); },
                              qPrintable(start));
    }

    void giveServer(WindowDriver& user, const QString& role)
    {
        user.fill("server", withoutSecrets(m_server->connection(role)));
        user.fill("password", PostgresServer::password());
    }

    /// Brings what the judge has done to these people. Only someone new needs anything done for a server.
    void send(const QStringList& names)
    {
        const QString folder = m_box->path(QString::number(++m_files));
        if (!m_server) {
            QDir().mkpath(folder);
            m_judge->press("Ctrl+Shift+P");
            m_judge->chooseFile(folder);
            waitForText(*m_judge, "bannerText", folder);
        }
        for (const QString& name : names) {
            std::unique_ptr<WindowDriver>& user = m_people[name];
            const QString packet = QDir(folder).entryInfoList({u"*.%1.spanbench"_s.arg(name)}).value(0).filePath();
            if (!m_server && !user) {
                user = std::make_unique<WindowDriver>(QStringList{packet});
            } else if (!m_server) {
                user->press("Ctrl+M");
                user->chooseFile(packet);
                user->waitForDialogs();
            } else if (!user) {
                m_judge->press("Ctrl+Shift+U");
                giveServer(*m_judge, u"judge"_s);
                m_judge->fill(qPrintable(u"role"_s + name), name.toLower());
                m_judge->click("connect");
                waitForText(*m_judge, "serverResult", u"Published"_s);
                m_judge->press("Esc");
                user = std::make_unique<WindowDriver>();
                user->press("Ctrl+J");
                giveServer(*user, name.toLower());
                user->click("join");
                waitForText(*user, "syncStatus", u"Synced"_s);
            }
        }
    }

    void handBack(const QString& name)
    {
        if (m_server)
            return;
        const QString path = m_box->path(u"back%1.spanbench"_s.arg(++m_files));
        m_people[name]->press("Ctrl+Shift+H");
        m_people[name]->chooseFile(path);
        waitForText(*m_people[name], "bannerText", path);
        m_judge->press("Ctrl+M");
        m_judge->chooseFile(path);
        m_judge->waitForDialogs();
    }

    /// Waits for `progress`, and then gives the next documents these keys.
    void work(const QString& name, const QString& progress, const std::vector<const char*>& documents)
    {
        WindowDriver& user = *m_people[name];
        waitForText(user, "progress", progress);
        waitForText(user, "documentState", u"not begun"_s);
        for (const char* keys : documents)
            user.press(keys);
        handBack(name);
    }

    /// For the reading that has this text.
    void ruleFor(const QString& reading)
    {
        waitForText(*m_judge, "readings", reading);
        m_judge->press(qPrintable(m_judge->text("readings").split(u'\n').filter(reading).first().first(1)));
    }

    void publish(const QString& effect)
    {
        m_judge->press("Ctrl+G");
        waitForText(*m_judge, "publishEffect", effect);
        m_judge->click("publish");
        waitForText(*m_judge, "bannerText", u"Published into “gold”"_s);
        m_judge->waitForDialogs();
    }

    void playFirstRound()
    {
        WindowDriver& judge = *m_judge;
        judge.press("Ctrl+N");
        judge.fill("annotators", u"Ann, Bo"_s);
        judge.find<QSpinBox>("sample")->setValue(2);
        TRY_SHOWS(judge, "roundSummary", u"Each gets 2. Left for later: 10.");
        judge.click("createRound");
        waitForRow(1, u"Bo|0 of 2"_s);
        send({u"Ann"_s, u"Bo"_s});

        WindowDriver& ann = *m_people[u"Ann"_s];
        TRY_SHOWS(ann, "documentState", u"not begun");
        ann.press("Home Q");
        ann.type(u"Is Osk a person?"_s);
        ann.press("Return");
        handBack(u"Ann"_s);
        TRY_SHOWS(judge, "nextStep", u"1 question awaits you");
        judge.press("Alt+1");
        judge.click("attention");
        judge.press("D");
        judge.type(u"Yes, a sailor."_s);
        judge.press("Return Alt+3");
        send({u"Ann"_s, u"Bo"_s});
        TRY_SHOWS(ann, "comments", u"Yes, a sailor.");
        TRY_SHOWS(*m_people[u"Bo"_s], "documentState", u"not begun");
        QCOMPARE(m_people[u"Bo"_s]->text("comments"), QString());

        ann.press("Esc");
        work(u"Ann"_s, u"0 of 2"_s, {withoutBay, right});
        work(u"Bo"_s, u"0 of 2"_s, {right, right});
        waitForRow(0, u"Ann|2 of 2"_s);
        waitForRow(1, u"Bo|2 of 2"_s);
        TRY_SHOWS(judge, "nextStep", u"Rule on the disputes");
        judge.press("Alt+1");
        judge.choose("queueShown", u"Undecided"_s);
        ruleFor(u"“Ildra Bay” LOC"_s);
        judge.press("W");
        judge.type(u"The bay is part of the name."_s);
        judge.press("Return");
        judge.waitForDialogs();
        judge.press("Ctrl+Shift+A");
        judge.answer(u"Share"_s);
        TRY_SHOWS(judge, "bannerText", u"2 documents are shared");
        publish(u"new to this gold: 2"_s);
    }

    void playSecondRound()
    {
        WindowDriver& judge = *m_judge;
        judge.press("Ctrl+Shift+G");
        judge.find<QPlainTextEdit>("guidelines")->setPlainText(u"Mark names.\nA bay is part of a name."_s);
        judge.click("saveGuidelines");
        judge.waitForDialogs();
        judge.press("Ctrl+N");
        TRY_SHOWS(judge, "roundSummary", u"2 documents for 2 annotators. Each gets 2. Left for later: 8.");
        judge.click("createRound");
        waitForRow(0, u"Ann|0 of 2"_s);
        send({u"Ann"_s, u"Bo"_s});

        WindowDriver& ann = *m_people[u"Ann"_s];
        TRY_SHOWS(ann, "annotator", u"round 2");
        TRY_SHOWS(ann, "guideNews", u"+ A bay is part of a name.");
        ann.press("Alt+K Alt+S");
        QTRY_COMPARE(ann.text("ownF1"), u"83.3"_s);
        QCOMPARE(ann.text("guideNews"), QString());
        VERIFY_CONTAINS(ann.rows("mistakes").value(0), u"LOC is too short");
        ann.find("mistakeExamples")->setFocus();
        ann.press("Return");
        TRY_SHOWS(ann, "comments", u"The bay is part of the name.");
        ann.choose("annotator", u"round 2"_s);
        work(u"Ann"_s, u"0 of 2"_s, {right, right});
        work(u"Bo"_s, u"0 of 2"_s, {right});

        waitForRow(1, u"Bo|1 of 2"_s);
        judge.find<QTableView>("members")->selectRow(1);
        judge.press("R");
        judge.find<QComboBox>("to")->setCurrentText(u"Cy"_s);
        TRY_SHOWS(judge, "handoverSummary", u"Cy gets 1 document.");
        judge.click("handOver");
        waitForRow(2, u"Cy|0 of 1"_s);
        QVERIFY(judge.rows("members").value(1).endsWith(u"has left"));
        send({u"Cy"_s});
        work(u"Cy"_s, u"0 of 1"_s, {"Space"});

        waitForRow(2, u"Cy|1 of 1"_s);
        judge.press("Alt+1");
        TRY_SHOWS(judge, "queueSums", u"3 open");
        judge.press("Shift+R");
        judge.find<QCheckBox>("Cy")->setChecked(true);
        judge.fill("sendBackReason", u"It has names."_s);
        judge.click("sendBack");
        TRY_SHOWS(judge, "queueSums", u"0 open");
        send({u"Cy"_s});
        WindowDriver& cy = *m_people[u"Cy"_s];
        TRY_SHOWS(cy, "comments", u"It has names.");
        TRY_SHOWS(cy, "progress", u"0 of 1");
        cy.press(withoutTave);
        handBack(u"Cy"_s);
        TRY_SHOWS(judge, "queueSums", u"1 open");
        judge.choose("queueShown", u"Undecided"_s);
        ruleFor(u"“Tave” PER"_s);
        publish(u"new to this gold: 2"_s);
    }

    void playThirdRound()
    {
        WindowDriver& judge = *m_judge;
        judge.press("Ctrl+N");
        QVERIFY(judge.find<QCheckBox>("personCy")->isChecked() && !judge.find<QCheckBox>("personBo")->isChecked());
        judge.find<QCheckBox>("personAnn")->setChecked(false);
        judge.find<QSpinBox>("sample")->setValue(1);
        judge.choose("expert", u"gold"_s);
        judge.find<QSpinBox>("mixedIn")->setValue(1);
        TRY_SHOWS(judge, "roundSummary", u"2 documents for 1 annotator. Left for later: 7.");
        judge.click("createRound");
        waitForRow(0, u"Cy|0 of 2"_s);
        send({u"Cy"_s});
        TRY_SHOWS(*m_people[u"Cy"_s], "annotator", u"round 3");
        work(u"Cy"_s, u"0 of 2"_s, {withoutTave, withoutTave});

        QTRY_VERIFY(judge.rows("members").value(0).contains(u"80.0 on 1 document"));
        VERIFY_CONTAINS(judge.rows("mistakes").value(0), u"PER is missed");
        QCOMPARE(judge.rows("mistakeExamples").size(), 2);
        const Chart agreement = judge.find<ui::ChartView>("agreementChart")->chart();
        QCOMPARE(agreement.categories, QStringList({u"round 1"_s, u"round 2"_s, u"round 3"_s}));
        QCOMPARE(qRound(agreement.series.first().values.at(0).value()), 83);
        publish(u"new to this gold: 1"_s);
    }

    void playCampaign()
    {
        const QString path = SampleCampaign(*m_box).project().path();
        m_judge = std::make_unique<WindowDriver>(QStringList{path});
        m_judge->waitForDocument(u"d0"_s);
        for (const auto round : {&CampaignWindowTest::playFirstRound, &CampaignWindowTest::playSecondRound,
                                 &CampaignWindowTest::playThirdRound}) {
            (this->*round)();
            if (QTest::currentTestFailed())
                return;
        }

        QMap<QString, int> found;
        for (const Json& record : m_judge->exportTo(m_box->path(u"gold.jsonl"_s))) {
            for (const Json& span : member(record, "annotations")) {
                const Json& origin = span.at("provenance");
                ++found[u"%1 %2 %3 %4 of %5 %6"_s
                            .arg(stringOf(origin["round"]), stringOf(span["label"]), stringOf(origin["how"]),
                                 fromUtf8(dumpJson(origin["annotators"])), fromUtf8(dumpJson(origin["of"])),
                                 stringOf(member(origin, "reason")))
                            .remove(u'"')
                            .trimmed()];
            }
        }
        const QMap<QString, int> expected{{u"round 1 PER unanimous [Ann,Bo] of 2"_s, 4},
                                          {u"round 1 LOC unanimous [Ann,Bo] of 2"_s, 1},
                                          {u"round 1 LOC ruled [Bo] of 2 The bay is part of the name."_s, 1},
                                          {u"round 2 PER unanimous [Ann,Bo] of 2"_s, 2},
                                          {u"round 2 LOC unanimous [Ann,Bo] of 2"_s, 1},
                                          {u"round 2 PER unanimous [Ann,Cy] of 2"_s, 1},
                                          {u"round 2 PER ruled [Ann] of 2"_s, 1},
                                          {u"round 2 LOC unanimous [Ann,Cy] of 2"_s, 1},
                                          {u"round 3 PER single [Cy] of 1"_s, 1},
                                          {u"round 3 LOC single [Cy] of 1"_s, 1}};
        QCOMPARE(found.keys(), expected.keys());
        QCOMPARE(found.values(), expected.values());
        QCOMPARE(std::ranges::count(Project::open(path).layers(1), Role::Gold, &Layer::role), 1);
    }

private slots:
    void init() { m_box.emplace(); }

    void cleanup()
    {
        m_people.clear();
        m_judge.reset();
        m_server.reset();
        m_box.reset();
    }

    void threeRoundsByPackets() { playCampaign(); }

    void threeRoundsByPostgres()
    {
        m_server.emplace(QStringList{u"ann"_s, u"bo"_s, u"cy"_s});
        playCampaign();
    }

    void aConflictWithGoldIsShownBeforePublishing()
    {
        SampleCampaign team(*m_box, 1);
        team.startBatch([](RoundRequest& request) { request.annotators = {u"Ann"_s}; });
        annotateAs(team.project(), u"round 1"_s, u"Ann"_s, u"d0"_s, u"PER 0 3"_s);
        WindowDriver judge({team.project().path()});
        judge.waitForDocument(u"d0"_s);
        judge.press("Ctrl+G");
        judge.click("publish");
        TRY_SHOWS(judge, "bannerText", u"Published");
        judge.press("Ctrl+2");
        TRY_SHOWS(judge, "documentState", u"finished");
        judge.press("S 3");
        annotateAs(team.project(), u"round 1"_s, u"Ann"_s, u"d0"_s, u"LOC 0 3"_s);
        const auto gold = [&] {
            return listOf(team.project().annotation(1, 0).spans, team.project().dataset(1).ontology);
        };

        judge.press("Ctrl+G");
        TRY_SHOWS(judge, "conflictsNote", u"something else: 1");
        VERIFY_CONTAINS(judge.rows("concordance").value(0), u"gold: “Osk” ORG · round 1: “Osk” LOC");
        judge.click("tickAll");
        judge.click("publish");
        QTRY_COMPARE(gold(), u"LOC 0 3"_s);
        judge.waitForDialogs();
        judge.press("Ctrl+Z");
        QCOMPARE(gold(), u"ORG 0 3"_s);
    }
};

REGISTER_TEST(CampaignWindowTest)
#include "CampaignWindowTest.moc"
