#include "core/review/Rulings.h"
#include "core/store/Annotations.h"
#include "core/store/Comments.h"
#include "core/store/DocumentVersions.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

class PacketTest : public QObject {
    Q_OBJECT

    static QString workOf(SampleRound& team, int member, DocumentIndex document)
    {
        return listOf(store::annotation(team.db(), team.round().members[member].layer, document).spans,
                      team.ontology());
    }

private slots:
    void aPacketsBytesHoldNobodyElsesWork()
    {
        const Sandbox box;
        SampleRound team(box);
        const std::array lists{u"PER 0 3, PER 4 7, ORG 8 12, LOC 13 15, PER 16 21"_s,
                               u"LOC 1 2, ORG 3 9, ORG 10 11, PER 12 19, LOC 20 24"_s,
                               u"ORG 2 5, LOC 6 8, PER 9 14, ORG 15 18, ORG 19 25"_s};
        const QString gold = u"LOC 0 1, LOC 2 3, PER 5 11, PER 13 22, LOC 23 25"_s;
        importInto(team.db(),
                   box.writeLines(u"secret.jsonl"_s, {record(u"a"_s, u"Osk met Tave at Ildra Bay"_s, gold),
                                                      record(u"z"_s, u"Unassigned words"_s)}),
                   u"hidden layer"_s);
        for (int member = 0; member < 3; ++member)
            annotate(team.db(), member, 0, lists.at(member));
        store::addComment(team.db(), team.round().id,
                          {0, {0, 3}, team.round().members[1].layer, u"B"_s, u"A private question"_s});
        team.decide(0, [](DocumentReview& review) {
            rule(review, review.disputes[0], {});
            giveReason(review, {0, 3}, u"Unshared reason"_s);
        });

        Ontology ontology = team.ontology();
        const QStringList packets = team.packets();
        for (int member = 0; member < 3; ++member) {
            const QByteArray bytes = readBytes(packets[member]);
            // Their own spans are found, which shows that the others' would be.
            for (int other = 0; other < 3; ++other)
                QCOMPARE(bytes.contains(store::encodeSpans(spansOf(lists.at(other), ontology))), other == member);
            QVERIFY(!bytes.contains(store::encodeSpans(spansOf(gold, ontology))));
            QCOMPARE(bytes.contains("A private question"), member == 1);
            for (const char* secret : {"Unassigned words", "hidden layer", "secret.jsonl", "Unshared reason"})
                QVERIFY2(!bytes.contains(secret), secret);
            const auto packet = store::openProject(packets[member]);
            QCOMPARE(packet->scalar("SELECT count(*) FROM layers"), 1);
            QCOMPARE(packet->scalar("SELECT count(*) FROM annotations"), 2);
            QCOMPARE(packet->scalar("SELECT (SELECT count(*) FROM changes) + (SELECT count(*) FROM originals) + "
                                    "(SELECT count(*) FROM decisions)"),
                     0);
        }
    }

    void mergesInAnyOrderAnyNumberOfTimes()
    {
        std::array order{0, 1, 2};
        do {
            const Sandbox box;
            SampleRound team(box);
            const QString packet = team.packets().first();
            const QStringList stages{box.path(u"s0"_s), box.path(u"s1"_s), packet};
            QFile::copy(packet, stages[0]);
            annotate(packet, 0, u"PER 0 3"_s, State::Draft);
            store::addComment(*store::openProject(packet), 1, {0, {0, 3}, 1, u"A"_s, u"A name?"_s});
            QFile::copy(packet, stages[1]);
            annotate(packet, 0, u"PER 8 12"_s);
            annotate(packet, 1, {});
            const QByteArray before = readBytes(packet);
            for (const int stage : order)
                team.merge(stages[stage]);
            for (const int stage : order)
                QCOMPARE(team.merge(stages[stage]).summary(), u"A: nothing new"_s);
            QCOMPARE(workOf(team, 0, 0), u"PER 8 12"_s);
            QCOMPARE(team.board().workloads()[0].finished, 2);
            QCOMPARE(team.review().comments.size(), 1U);
            QCOMPARE(readBytes(packet), before);
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void keepsBothOfTwoDivergingCopies()
    {
        for (const bool reversed : {false, true}) {
            const Sandbox box;
            SampleRound team(box);
            const QStringList twins{team.packets().first(), team.packets().first()};
            annotate(twins[0], 0, u"PER 0 3"_s);
            annotate(twins[1], 0, u"LOC 16 21"_s, State::Draft);
            annotate(twins[1], 1, u"PER 0 4"_s);
            team.merge(twins[reversed ? 1 : 0]);
            QCOMPARE(team.merge(twins[reversed ? 0 : 1]).diverged, 1);
            QCOMPARE(workOf(team, 0, 0), u"PER 0 3"_s);
            QCOMPARE(workOf(team, 0, 1), u"PER 0 4"_s);
            const LayerId layer = team.round().members[0].layer;
            chooseVersion(team.db(), layer, 0, store::copies(team.db(), layer, 0).at(1).lineage);
            QCOMPARE(team.merge(twins[0]).diverged, 0);
            QCOMPARE(workOf(team, 0, 0), u"LOC 16 21"_s);
            QCOMPARE(store::copies(team.db(), layer, 0).size(), 2U);
        }
    }

    void aPacketOutlivesALabel()
    {
        const Sandbox box;
        SampleRound team(box);
        const QString packet = team.packets().first();
        team.changeOntology([](Ontology& ontology) { ontology.retire(2, 1); });
        annotate(packet, 0, u"ORG 16 21"_s);
        team.merge(packet);
        QCOMPARE(workOf(team, 0, 0), u"LOC 16 21"_s);
    }

    void threadsTravelOnceAllHaveFinished()
    {
        const Sandbox box;
        SampleRound team(box);
        store::addComment(team.db(), team.round().id, {0, {0, 3}, Comment::ofJudge, u"judge"_s, u"Is it a person"_s});
        for (int member = 0; member < 3; ++member) {
            QVERIFY(!readBytes(team.packets().first()).contains("Is it a person"));
            annotate(team.db(), member, 0, {});
        }
        QVERIFY(readBytes(team.packets().first()).contains("Is it a person"));
    }

    void refusesWhatDoesNotBelong()
    {
        const Sandbox box;
        const Sandbox elsewhere;
        SampleRound team(box);
        SampleRound other(elsewhere);
        VERIFY_CONTAINS(errorOf([&] { team.merge(other.packets().first()); }), u"not a round of this project");
        VERIFY_CONTAINS(errorOf([&] { team.merge(other.db().path()); }), u"not an annotator's packet");
        VERIFY_CONTAINS(errorOf([&] { team.merge(box.write(u"x.spanbench"_s, "nonsense")); }),
                        u"x.spanbench was not merged");
        const QString packet = team.packets().first();
        annotate(packet, 0, u"PER 0 3"_s);
        annotate(packet, 1, u"PER 0 400"_s);
        VERIFY_CONTAINS(errorOf([&] { team.merge(packet); }), u"outside its text");
        QCOMPARE(workOf(team, 0, 0), QString());
    }
};

REGISTER_TEST(PacketTest)
#include "PacketTest.moc"
