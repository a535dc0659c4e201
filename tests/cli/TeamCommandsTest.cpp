#include "tests/support/Fixtures.h"

using namespace spanbench;
using namespace spanbench::test;

class TeamCommandsTest : public QObject {
    Q_OBJECT

    static QStringList filesOf(const QString& team)
    {
        return {realData(team + "/annotator-a.jsonl"_L1), realData(team + "/annotator-b.jsonl"_L1),
                realData(team + "/annotator-c.jsonl"_L1)};
    }

private slots:
    void adjudicatesByEachRule()
    {
        const Sandbox box;
        QStringList files;
        for (const QString& spans : {u"PER 0 3, PER 8 12"_s, u"PER 0 3, PER 8 12"_s, u"PER 0 3, LOC 4 7"_s})
            files << box.writeLines(u"%1.jsonl"_s.arg(files.size()), {record(u"a"_s, u"Osk met Tave"_s, spans)});
        const QString out = box.path(u"out.jsonl"_s);
        QCOMPARE(command(QStringList{u"adjudicate"_s, u"--rule"_s, u"majority"_s, u"-o"_s, out} + files).code, 0);
        QCOMPARE(listOf(readLines(out).at(0)), u"PER 0 3, PER 8 12"_s);
        QCOMPARE(command(QStringList{u"adjudicate"_s, u"--rule"_s, u"unanimous"_s, u"-o"_s, out} + files).code, 0);
        QCOMPARE(listOf(readLines(out).at(0)), u"PER 0 3"_s);
        QCOMPARE(command(QStringList{u"adjudicate"_s, u"--rule"_s, u"majority"_s, u"-o"_s, files[1]} + files).code, 2);
        QCOMPARE(command({u"agree"_s, files[0]}).code, 2);
        VERIFY_CONTAINS(command(QStringList{u"agree"_s} + files).out, u"1 unanimous");
    }

    void realTeamsGiveTheExpectedFigures()
    {
        REQUIRE_TEST_DATA();
        const Sandbox box;
        const Json expected = Json::parse(viewOf(readBytes(realData(u"expected.json"_s))));
        const auto check = [](const Json& wanted, const Json& got) {
            for (const auto& [key, value] : wanted.items())
                QVERIFY2(std::abs(got.at(key).get<double>() - value.get<double>()) < 1e-6, key.c_str());
        };
        // Fleiss' kappa and the first pair's Cohen's, as tests/reference/kappas.py has them from statsmodels and
        // scikit-learn.
        const QMap<QString, std::pair<double, double>> kappas{{u"ebm-team"_s, {0.299622481, 0.286709256}},
                                                              {u"zh-team"_s, {0.367266017, 0.368246013}}};
        for (const QString& team : kappas.keys()) {
            const Json agreement = command(QStringList{u"agree"_s, u"--json"_s} + filesOf(team)).json();
            check(expected.at("agree").at(team.toStdString()), agreement);
            check({{"fleiss_kappa", kappas[team].first}}, agreement);
            check({{"kappa", kappas[team].second}}, agreement.at("pairs").at(0));
            const QString out = box.path(team);
            QCOMPARE(
                command(QStringList{u"adjudicate"_s, u"--rule"_s, u"majority"_s, u"-o"_s, out} + filesOf(team)).code,
                0);
            check(expected.at("majority").at(team.toStdString() + " against expert"),
                  command({u"score"_s, realData(team + "/expert.jsonl"_L1), out, u"--json"_s}).json().at("exact"));
        }
    }
};

REGISTER_TEST(TeamCommandsTest)
#include "TeamCommandsTest.moc"
