#include "core/review/Values.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PostgresServer.h"
#include "tests/support/SampleRound.h"

using namespace spanbench;
using namespace spanbench::test;

class PostgresDetailsTest : public QObject {
    Q_OBJECT

private slots:
    void notesAttributesAndChoicesTravel()
    {
        const PostgresServer server({u"ann"_s});
        const Sandbox box;
        SampleRound team(box);
        const auto run = [&](const QString& verb, const QString& name, const QString& role,
                             const QStringList& more = {}) {
            const CommandResult result = command(
                QStringList{u"team"_s, verb, box.path(name + projectSuffix), u"--server"_s, server.connection(role)} +
                more);
            if (result.code != 0)
                throw Error(Error::Unexpected, result.err);
        };
        const auto syncBoth = [&] {
            for (const QString& name : {u"ann"_s, u"judge"_s, u"ann"_s})
                run(u"sync"_s, name, name);
        };
        annotate(team.db(), 1, 0, u"PER 0 3"_s);
        run(u"publish"_s, u"judge"_s, u"judge"_s, {u"--member=A=ann"_s});
        run(u"join"_s, u"ann"_s, u"ann"_s);
        const auto ann = store::openProject(box.path(u"ann.spanbench"_s));
        annotate(*ann, 0, 0, u"PER 0 3"_s);
        team.changeOntology([](Ontology& ontology) { ontology.attributes = {{u"id"_s, Attribute::Text}}; });
        syncBoth();
        QCOMPARE(store::dataset(*ann, 1).ontology.attributes.value(0).name, u"id"_s);

        giveDetails(*ann, 0, 0, {{noteName, "only a note"}});
        syncBoth();
        QCOMPARE(detailsIn(team.review().detailedVotes[0]), u"“only a note”"_s);

        team.decide(0,
                    [](DocumentReview& review) { ruleValue(review, review.unanimous.at(0), noteName, "only a note"); });
        syncBoth();
        run(u"join"_s, u"laptop"_s, u"judge"_s);
        const auto laptop = store::openProject(box.path(u"laptop.spanbench"_s));
        const DocumentReview review = loadReview(*laptop, store::round(*laptop, 1), 0);
        QCOMPARE(detailsIn(withValues(review, review.verdict())), u"“only a note”"_s);
    }
};

REGISTER_TEST(PostgresDetailsTest)
#include "PostgresDetailsTest.moc"
