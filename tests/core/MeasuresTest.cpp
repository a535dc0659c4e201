#include "core/scoring/Measures.h"
#include "tests/support/Fixtures.h"

#include <QTest>

#include <random>
#include <span>

using namespace spanbench;
using namespace spanbench::test;

class MeasuresTest : public QObject {
    Q_OBJECT

    using Fits = std::function<bool(const Span&, const Span&)>;

    /// By trying every matching.
    static int mostMatches(std::span<const Span> reference, const SpanList& predicted, const Fits& fits)
    {
        int most = reference.empty() ? 0 : mostMatches(reference.subspan(1), predicted, fits);
        for (const Span& span : reference.empty() ? SpanList() : predicted) {
            if (fits(reference.front(), span))
                most = std::max(most, 1 + mostMatches(reference.subspan(1), without(predicted, {span}), fits));
        }
        return most;
    }

    static Measures measuresOf(const Text& text, const SpanList& reference, const SpanList& predicted,
                               const Ontology& ontology)
    {
        MeasureCounter counter;
        counter.add(scoreDocument({State::Finished, reference}, {State::Finished, predicted}, 0, ontology), text,
                    reference, predicted);
        return counter.measures();
    }

private slots:
    void aWorkedExample()
    {
        Ontology ontology;
        const SpanList reference = spansOf(u"PER 0 7, LOC 11 16, PER 20 24"_s, ontology);
        const Measures measures = measuresOf(Text(u"Old Osk of Ildra or Tave"_s), reference,
                                             spansOf(u"PER 4 7, ORG 11 16, PER 20 24"_s, ontology), ontology);
        QStringList figures;
        for (const Measure& measure : measures)
            figures << percent(measure.f1);
        // Character: 7 of 15 and 12. Macro: PER has 50, and the two others nothing.
        QCOMPARE(figures.join(u' '), u"33.3 33.3 66.7 66.7 83.3 51.9 16.7"_s);
    }

    void matchingsAreOfMaximumSize()
    {
        const Ontology ontology({u"A"_s, u"B"_s});
        std::mt19937 random(1);
        const auto draw = [&] {
            SpanList spans(random() % 6);
            for (Span& span : spans) {
                span.start = int(random() % 8);
                span.end = span.start + 1 + int(random() % 3);
                span.label = LabelId(random() % 2);
            }
            normalize(spans);
            return spans;
        };
        for (int round = 0; round < 2000; ++round) {
            const SpanList reference = draw();
            const SpanList predicted = draw();
            const Tally tally =
                scoreDocument({State::Finished, reference}, {State::Finished, predicted}, 0, ontology).total();
            QCOMPARE(tally.overlapMatches, mostMatches(reference, predicted, [](const Span& a, const Span& b) {
                         return a.label == b.label && a.range().overlaps(b.range());
                     }));
            QCOMPARE(tally.extentMatches, mostMatches(reference, predicted, [](const Span& a, const Span& b) {
                         return a.range() == b.range();
                     }));
            QVERIFY(tally.extentMatches + tally.halfMatches <= std::min(tally.reference, tally.predicted));
        }
    }

    void aCharacterCountsOnceForEachLabel()
    {
        Ontology ontology;
        const SpanList reference = spansOf(u"A 0 5, A 2 3, B 2 5"_s, ontology);
        const Measure measure =
            measuresOf(Text(u"😀b c\td"_s), reference, spansOf(u"A 1 6"_s, ontology), ontology)[Measure::Character];
        QVERIFY(measure.reference == 4 && measure.predicted == 3 && measure.matches == 2);
    }

    void holmCorrectsInOrderOfSize()
    {
        const std::vector<double> adjusted = holmAdjusted({0.01, 0.04, 0.03, 0.005});
        QCOMPARE(QList(adjusted.begin(), adjusted.end()), (QList{0.03, 0.06, 0.06, 0.02}));
    }
};

REGISTER_TEST(MeasuresTest)
#include "MeasuresTest.moc"
