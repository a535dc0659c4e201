#include "core/model/OntologyMerge.h"
#include "core/formats/OntologyFile.h"
#include "core/review/Rulings.h"
#include "core/store/Edits.h"
#include "core/store/Ontologies.h"
#include "core/team/Packets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/SampleRound.h"

#include <QFile>

using namespace spanbench;
using namespace spanbench::test;

/// Two copies of a judge's project that change their ontologies apart.
class OntologyMergeTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_box;
    std::optional<SampleRound> m_team;
    std::unique_ptr<Database> m_other;
    Progress m_progress;

    Database& own() { return m_team->db(); }
    static Ontology ontologyIn(Database& db) { return store::dataset(db, 1).ontology; }

    /// Gives the subjects of the conflicts, and throws unless both copies then agree.
    QStringList meet()
    {
        const OntologyHistory ours = store::ontologyHistory(own(), 1);
        store::mergeOntology(own(), 1, store::ontologyHistory(*m_other, 1));
        store::mergeOntology(*m_other, 1, ours);
        if (ontologyToJson(ontologyIn(own()), OntologyForm::File) !=
            ontologyToJson(ontologyIn(*m_other), OntologyForm::File))
            throw Error(Error::Unexpected, u"The copies differ"_s);
        QStringList subjects;
        for (const OntologyConflict& conflict : store::ontologyHistory(own(), 1).conflicts())
            subjects << conflict.subject;
        return subjects;
    }

    static void retire(Database& db, LabelId label, LabelId successor = noLabel)
    {
        changeOntology(db, [=](Ontology& ontology) { ontology.retire(label, successor); });
    }

private slots:
    void init()
    {
        m_other.reset();
        m_team.reset();
        m_team.emplace(m_box.emplace());
        m_team->changeOntology([](Ontology& ontology) { ontology.guidelines = u"One.\n\nTwo."_s; });
        store::copyProject(own(), m_box->path(u"other"_s));
        m_other = store::openProject(m_box->path(u"other"_s));
    }

    void aPacketFromBeforeARestoreKeepsItsLabel()
    {
        addLabel(own(), u"WORK"_s);
        m_team->changeOntology([](Ontology& ontology) { ontology.guidelines = u"Later."_s; });
        const QString packet = m_team->packets().first();
        annotate(packet, 0, u"WORK 16 21"_s);
        addLabel(*m_other, u"DATE"_s);
        annotate(*m_other, 1, 0, u"DATE 16 21"_s);

        QVERIFY(mergePacket(*m_other, packet, m_progress).ontologyChanged);
        QCOMPARE(spansIn(*m_other, u"A"_s, 0), u"WORK 16 21"_s);
        QCOMPARE(spansIn(*m_other, u"B"_s, 0), u"DATE 16 21"_s);
        QCOMPARE(ontologyIn(*m_other).guidelines, u"Later."_s);
        QCOMPARE(mergePacket(*m_other, packet, m_progress).summary(), u"A: nothing new"_s);

        mergePacket(*store::openProject(packet), writePackets(*m_other, 1, m_box->path({}), m_progress).first(),
                    m_progress);
        QCOMPARE(spansIn(*store::openProject(packet), u"A"_s, 0), u"WORK 16 21"_s);
        QCOMPARE(labelNames(*store::openProject(packet)), u"PER LOC ORG WORK DATE"_s);
    }

    void differentChangesBothHold()
    {
        changeLabel(own(), u"PER"_s, [](Label& label) { label.name = u"PERSON"_s; });
        changeLabel(*m_other, u"PER"_s, [](Label& label) { label.definition = u"A human"_s; });
        changeOntology(own(), [](Ontology& ontology) {
            ontology.precedents.append({u"Osk met"_s, u"Osk"_s, {{u"Osk"_s, 0}}});
        });
        changeOntology(*m_other, [](Ontology& ontology) {
            ontology.precedents.append({u"at Ildra"_s, u"Ildra"_s, {{u"Ildra"_s, ontology.findOrAdd(u"TOWN"_s)}}});
            ontology.task = u"Find names"_s;
        });
        addLabel(own(), u"WORK"_s);
        QCOMPARE(meet(), QStringList());
        const Ontology merged = ontologyIn(own());
        QCOMPARE(merged.label(0).name + merged.label(0).definition + merged.task, u"PERSONA humanFind names"_s);
        QCOMPARE(merged.precedents.size(), 2);
        const auto ildra = std::ranges::find(merged.precedents, u"Ildra"_s, &Precedent::passage);
        QCOMPARE(merged.label(ildra->spans.first().second).name, u"TOWN"_s);

        // Undo takes back one's own step, and nothing that came from the other.
        for (int step = 0; step < 3; ++step)
            QVERIFY(store::undo(own()));
        QCOMPARE(meet(), QStringList());
        QCOMPARE(labelNames(*m_other), u"PER LOC ORG TOWN"_s);
        QCOMPARE(ontologyIn(own()).label(0).definition, u"A human"_s);
        QCOMPARE(ontologyIn(own()).precedents.size(), 1);
    }

    void theSameChangeIsAConflictUntilItIsSettled()
    {
        changeOntology(own(), [](Ontology& ontology) { ontology.guidelines = u"One.\n\nOurs.\n\nTwo."_s; });
        changeOntology(*m_other, [](Ontology& ontology) { ontology.guidelines = u"One.\n\nTwo.\n\nTheirs."_s; });
        QCOMPARE(meet(), QStringList{u"The guidelines"_s});
        QCOMPARE(ontologyIn(own()).guidelines, u"One.\n\nOurs.\n\nTwo.\n\nTheirs."_s);
        addLabel(own(), u"WORK"_s);
        QCOMPARE(meet(), QStringList{u"The guidelines"_s});
        QCOMPARE(store::ontologyHistory(own(), 1).conflicts().first().choices.size(), 3U);

        changeOntology(*m_other, [](Ontology& ontology) { ontology.guidelines = u"Settled."_s; });
        QCOMPARE(meet(), QStringList());
        QCOMPARE(ontologyIn(own()).guidelines, u"Settled."_s);
    }

    void oneNameAddedTwiceIsOneLabel()
    {
        addLabel(*m_other, u"DATE"_s);
        for (Database* db : {&own(), m_other.get()}) {
            addLabel(*db, u"WORK"_s);
            annotate(*db, 0, 0, u"WORK 0 3"_s);
        }
        changeLabel(*m_other, u"WORK"_s, [](Label& label) { label.definition = u"A book"_s; });
        QCOMPARE(meet(), QStringList());
        QCOMPARE(ontologyIn(own()).labels().size(), 5);
        QCOMPARE(ontologyIn(own()).label(ontologyIn(own()).find(u"WORK"_s).value()).definition, u"A book"_s);

        changeLabel(own(), u"WORK"_s, [](Label& label) { label.name = u"TITLE"_s; });
        QCOMPARE(meet(), QStringList());
        for (Database* db : {&own(), m_other.get()})
            QCOMPARE(spansIn(*db, u"A"_s, 0), u"TITLE 0 3"_s);
    }

    void noSpanGoesThatNobodyMeantToRemove()
    {
        annotate(own(), 0, 0, u"PER 0 3, ORG 8 12, LOC 16 21"_s);
        retire(own(), 2, 1);
        retire(*m_other, 1);
        QCOMPARE(meet(), QStringList());
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"PER 0 3, ORG 8 12"_s);

        retire(own(), 0);
        changeLabel(*m_other, u"PER"_s, [](Label& label) { label.definition = u"A human"_s; });
        QCOMPARE(meet(), QStringList{u"The label “PER”"_s});
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"PER 0 3, ORG 8 12"_s);
    }

    void opposedMergesLeaveOneLabel()
    {
        annotate(own(), 0, 0, u"ORG 8 12, LOC 16 21"_s);
        retire(own(), 2, 1);
        retire(*m_other, 1, 2);
        QCOMPARE(meet(), QStringList());
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"ORG 8 12, ORG 16 21"_s);
    }

    void aWithdrawnLabelComesBackWithItsSpans()
    {
        addLabel(own(), u"WORK"_s);
        const QStringList packets = m_team->packets();
        for (const QString& packet : packets)
            annotate(packet, 0, u"WORK 0 3, ORG 16 21"_s);
        QVERIFY(store::undo(own()));
        m_team->changeOntology(
            [&](Ontology& ontology) { ontology = store::adoptedOntology(own(), 1, Ontology({u"PER"_s})); });
        QCOMPARE(labelNames(own()), u"PER"_s);

        mergePacket(*store::openProject(packets[1]), m_team->packets()[1], m_progress);
        QCOMPARE(spansIn(*store::openProject(packets[1]), u"B"_s, 0), u"WORK 0 3, ORG 16 21"_s);
        m_team->merge(packets[0]);
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"WORK 0 3, ORG 16 21"_s);
    }

    void aRemovedLabelStaysRemovedForPacketsThatAreOut()
    {
        const QString packet = m_team->packets().first();
        annotate(packet, 0, u"PER 0 3, ORG 16 21"_s);
        retire(own(), 2);
        m_team->merge(packet);
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"PER 0 3"_s);
        QVERIFY(store::undo(own()));
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"PER 0 3, ORG 16 21"_s);
    }

    void aSpanWhoseLabelNothingNamesIsKept()
    {
        const QString packet = m_team->packets().first();
        store::commitEdit(*store::openProject(packet),
                          {u"x"_s, {{1, 0, State::Untouched, State::Finished, {}, {{0, 3, 7}}}}}, {});
        m_team->merge(packet);
        QCOMPARE(spansIn(own(), u"A"_s, 0), u"unknown label 8 0 3"_s);
    }

    void aPacketHoldsNoGuidelinesThatWereTakenOut()
    {
        m_team->changeOntology([](Ontology& ontology) {
            ontology.precedents.append({u"A private passage"_s, u"private"_s});
        });
        m_team->changeOntology([](Ontology& ontology) {
            ontology.precedents.clear();
            ontology.guidelines = u"Three."_s;
        });
        const QByteArray bytes = readBytes(m_team->packets().first());
        QVERIFY(bytes.contains("Three.") && !bytes.contains("Two.") && !bytes.contains("private passage"));
    }

    void packetsOfFormatOneGoByName()
    {
        const auto sample = [&](const QString& name) {
            return m_box->write(
                name, readBytes(QStringLiteral(SPANBENCH_SOURCE "/tests/projects/team-1/%1.spanbench").arg(name)));
        };
        // The backup has DATE under the number that the packet has for WORK.
        const auto backup = store::openProject(sample(u"backup"_s));
        mergePacket(*backup, sample(u"packet-b"_s), m_progress);
        QCOMPARE(spansIn(*backup, u"B"_s, 0), u"PERSON 0 3, WORK 16 25"_s);
        QCOMPARE(spansIn(*backup, u"texts"_s, 1), u"DATE 5 9"_s);

        // Since this packet was written, the judge has renamed PER and merged ORG.
        const auto judge = store::openProject(sample(u"judge"_s));
        const QString early = sample(u"packet-c"_s);
        QVERIFY(!mergePacket(*judge, early, m_progress).ontologyChanged);
        QCOMPARE(spansIn(*judge, u"C"_s, 0), u"PERSON 0 3, LOC 16 21"_s);
        QCOMPARE(labelNames(*judge), u"PERSON LOC WORK"_s);
        QVERIFY(store::ontologyHistory(*judge, 1).conflicts().isEmpty());

        const auto packet = store::openProject(early);
        mergePacket(*packet, writePackets(*judge, 1, m_box->path({}), m_progress).last(), m_progress);
        QCOMPARE(labelNames(*packet), u"PERSON LOC WORK"_s);
        QCOMPARE(spansIn(*packet, u"C"_s, 0), u"PERSON 0 3, LOC 16 21"_s);
        QCOMPARE(ontologyIn(*packet).guidelines, u"From the desk."_s);
    }
};

REGISTER_TEST(OntologyMergeTest)
#include "OntologyMergeTest.moc"
