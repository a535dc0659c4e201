#include "core/learning/Actions.h"
#include "core/learning/Lattice.h"
#include "core/learning/Lessons.h"
#include "core/learning/Sentences.h"
#include "core/learning/Weights.h"
#include "tests/support/Stories.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace spanbench;
using namespace spanbench::test;

/// The suggesters and their parts, without a project.
class LearnerTest : public QObject {
    Q_OBJECT

    learning::Passage passage(DocumentIndex document, const QString& text, const QStringList& layers)
    {
        learning::Passage made{document, Text(text)};
        for (const QString& spans : layers)
            made.readings.push_back({u"run %1"_s.arg(made.readings.size() + 1), spansOf(spans, m_ontology)});
        return made;
    }

    void teach(DocumentIndex document, const QString& text, const QString& spans, const QStringList& layers = {})
    {
        m_learner->learn(passage(document, text, layers), Text(text).whole(), spansOf(spans, m_ontology),
                         learning::Effort::Thorough);
    }

    void teachStories(int count)
    {
        int document = 0;
        for (const Json& story : stories(count))
            teach(document++, stringOf(story["doc_text"]), listOf(story));
    }

    std::vector<Suggestion> suggestions(const QString& text, const QStringList& layers = {})
    {
        const learning::Passage asked = passage(9999, text, layers);
        return m_learner->suggest(asked, asked.text.whole(), m_ontology);
    }

    QString suggested(const QString& text, const QStringList& layers = {})
    {
        return listOf(learning::spansOf(suggestions(text, layers)), m_ontology);
    }

    Ontology m_ontology;
    std::unique_ptr<learning::Suggester> m_learner;

private slots:
    void init()
    {
        m_ontology = {};
        m_learner = learning::makeSpanLearner();
    }

    void sentencesAreTheSameFromAnywhere()
    {
        const auto cut = [](const QString& string) {
            QStringList parts;
            for (const Range range : learning::sentencesIn(Text(string), Text(string).whole()))
                parts << Text(string).slice(range);
            return parts.join(u'|');
        };
        QCOMPARE(cut(u"Dr. Osk left at 3.5 knots. Tave stayed!\r\n\n😀 Why"_s),
                 u"Dr. Osk left at 3.5 knots.|Tave stayed!|😀 Why"_s);
        QCOMPARE(cut(u"“回去吧。”“不！”她说。"_s), u"“回去吧。”|“不！”|她说。"_s);
        QCOMPARE(cut(u" \n"_s), QString());

        const Text text(u"Osk left. "_s.repeated(150) + u"on and "_s.repeated(700) + u"山"_s.repeated(4500));
        const std::vector<Range> all = learning::sentencesIn(text, text.whole());
        QCOMPARE(all.back().end, text.length());
        for (const Range sentence : all) {
            QVERIFY(sentence.length() <= learning::longestSentence);
            QVERIFY(learning::sentencesIn(text, {sentence.start, sentence.start + 1}) == std::vector{sentence});
            QVERIFY(learning::sentencesIn(text, {sentence.end - 1, sentence.end}) == std::vector{sentence});
        }
    }

    void probabilitiesAreThoseOfAllPaths()
    {
        constexpr int size = 5;
        learning::Lattice lattice(size, {0, 1});
        std::mt19937 random(3);
        std::vector<std::vector<float>> scores(size);
        for (int token = 0; token < size; ++token) {
            for (int tag = 0; tag < lattice.tagCount(); ++tag)
                lattice.scores(token)[tag] = scores[token].emplace_back(float(random() % 300) / 100);
        }
        lattice.solve(-0.5F, {{0, 1, 1.25F}});

        double total = 0;
        double touches = 0;
        std::map<std::tuple<int, int, LabelId>, double> weights;
        const std::function<void(int, double, learning::TokenSpans, int)> walk = [&](int at, double score, auto spans,
                                                                                     int touching) {
            if (at == size) {
                total += std::exp(score);
                touches += touching * std::exp(score);
                for (const learning::TokenSpan& span : spans)
                    weights[{span.first, span.end, span.label}] += std::exp(score);
                return;
            }
            walk(at + 1, score + scores[at].back(), spans, touching);
            const bool follows = !spans.empty() && spans.back().end == at;
            for (int end = at + 1; end <= size; ++end) {
                for (const LabelId label : {0, 1}) {
                    double own = !follows ? 0 : spans.back().label == 0 && label == 1 ? 0.75 : -0.5;
                    for (int token = at; token < end; ++token)
                        own += scores[token][lattice.indexOf(learning::tagIn({at, end, label}, token))];
                    learning::TokenSpans longer = spans;
                    longer.push_back({at, end, label});
                    walk(end, score + own, longer, touching + follows);
                }
            }
        };
        walk(0, 0, {}, 0);
        const auto likely = lattice.likelySpans(1e-9);
        QCOMPARE(likely.size(), weights.size());
        for (const auto& [span, probability] : likely)
            QVERIFY(std::abs(probability - weights[{span.first, span.end, span.label}] / total) < 1e-5);
        QVERIFY(std::abs(lattice.expectedTouches().front() - touches / total) < 1e-5);
    }

    void countsActions()
    {
        const auto count = [&](const char* wanted, const char* given) {
            return learning::countActions(spansOf(fromUtf8(wanted), m_ontology), spansOf(fromUtf8(given), m_ontology))
                .withSuggestions;
        };
        QCOMPARE(count("A 0 5", "A 0 5"), 0);
        QCOMPARE(count("A 0 5", ""), 2);
        QCOMPARE(count("", "A 0 5"), 1);
        QCOMPARE(count("A 0 5", "B 0 5"), 1);
        QCOMPARE(count("A 0 5", "B 0 4"), 2);
        QCOMPARE(count("A 0 5", "B 1 4"), 3);
        QCOMPARE(count("A 0 5", "A 5 9"), 3);
        QCOMPARE(count("A 0 5, B 6 9", "B 0 9"), 3);
        QCOMPARE((learning::ActionCount{8, 2}.saved()), 0.75);
        QVERIFY(!learning::ActionCount().saved());
    }

    void findsNewNamesAndSaysWhy()
    {
        QCOMPARE(suggested(u"Then Osk rode to Ildra."_s), QString());
        teachStories(8);
        QCOMPARE(suggested(u"Then Osk rode to Ildra."_s), u"PER 5 8, LOC 17 22"_s);
        QCOMPARE(suggestions(u"Then Osk rode to Ildra."_s).back().reason,
                 u"You have not met it before. Its form and surroundings look like LOC."_s);

        // It was left once before it was ever labelled, and once it was only part of a span.
        teach(10, u"An osk is a bird."_s, {});
        teach(11, u"Then Osk went to Osk Bay."_s, u"PER 5 8, LOC 17 24"_s);
        teach(12, u"Then Osk swam."_s, u"PER 5 8"_s);
        const Suggestion known = suggestions(u"Then Osk rode."_s).at(0);
        QVERIFY2(known.reason.startsWith(u"You labelled it PER 2 time") && known.reason.endsWith(u", and left it 1."),
                 qPrintable(known.reason));
        QVERIFY(known.span.confidence > 0.5 && known.span.confidence <= 1);
    }

    void readsChineseAndCountsCodePoints()
    {
        teach(0, u"阿芦在落星渡等了三天。"_s, u"PER 0 2, LOC 3 6"_s);
        teach(1, u"船没有来，阿芦走了。"_s, u"PER 5 7"_s);
        teach(2, u"她回到落星渡，看见阿芦。"_s, u"LOC 3 6, PER 9 11"_s);
        QCOMPARE(suggested(u"😀，阿芦到落星渡了。"_s), u"PER 2 4, LOC 5 8"_s);
    }

    void nestsOnlyWhereTheOntologyAllows()
    {
        for (int i = 0; i < 4; ++i)
            teach(i, u"We saw the king of Ildra on day %1."_s.arg(i), u"PER 7 24, LOC 19 24"_s);
        QCOMPARE(suggested(u"We met the king of Ildra."_s), u"PER 7 24, LOC 19 24"_s);
        m_ontology.structure = Structure::Flat;
        QCOMPARE(suggested(u"We met the king of Ildra."_s), u"PER 7 24"_s);
        m_ontology.retire(*m_ontology.find(u"PER"_s));
        QVERIFY(!suggested(u"We met the king of Ildra."_s).contains(u"7 24"));
    }

    void whatIsTakenBackIsNoLongerSuggested()
    {
        teachStories(12);
        const QString text = u"The grey heron stood still."_s;
        QCOMPARE(suggested(text), QString());
        for (const QString& label : {u"BIRD"_s, u"PER"_s}) {
            teach(20, text, label + " 4 14"_L1);
            teach(21, u"A grey heron flew."_s, label + " 2 12"_L1);
            QCOMPARE(suggested(text), label + " 4 14"_L1);
            m_learner->forget(21, 0);
            m_learner->forget(20, 0);
            QCOMPARE(suggested(text), QString());
        }
        teach(20, text, u"PER 4 14"_s);
        teach(20, text, u"LOC 9 14"_s);
        QCOMPARE(suggested(text), u"LOC 9 14"_s);
        teach(20, text, {});
        QCOMPARE(suggested(text), QString());
        QCOMPARE(suggested(u"Then Osk rode to Ildra."_s), u"PER 5 8, LOC 17 22"_s);
    }

    void startsFromTheModelAndMendsItsHabit()
    {
        const QString text = u"Then Osk rode to Ildra."_s;
        const QStringList model{u"PER 5 8, LOC 14 22"_s};
        QCOMPARE(suggested(text, model), model.first());
        QCOMPARE(suggestions(text, model).front().reason, u"“run 1” says PER."_s);
        const auto gold = stories(45);
        const auto run = stories(45, true);
        for (int i = 0; i < std::ssize(gold); ++i) {
            teach(i, stringOf(gold[i]["doc_text"]), listOf(gold[i]), {listOf(run[i])});
            if (i == 2)
                QCOMPARE(suggested(text, model), model.first());
        }
        QCOMPARE(suggested(text, model), u"PER 5 8, LOC 17 22"_s);
        VERIFY_CONTAINS(suggestions(text, model).back().reason, u"“run 1” has “to Ildra” as LOC.");
    }

    void keepsAModelsSpansThatNoCrfCouldGive()
    {
        const QString spans = u"A 0 14, B 4 8, C 19 22"_s;
        for (int i = 0; i < 20; ++i) {
            QCOMPARE(suggested(u"Osk left.\nTave was unwell."_s, {spans}), spans);
            teach(i, u"Osk left.\nTave was unwell."_s, spans, {spans});
        }
    }

    void layersThatConflictGiveTheBestSupported()
    {
        m_learner = learning::makeLayerSuggester();
        const QStringList layers{u"ORG 0 8, LOC 12 17"_s, u"PER 0 3"_s, u"PER 0 3"_s};
        QCOMPARE(suggested(u"Osk Tave at Ildra"_s, layers), u"ORG 0 8, PER 0 3, LOC 12 17"_s);
        m_ontology.structure = Structure::Flat;
        QCOMPARE(suggested(u"Osk Tave at Ildra"_s, layers), u"PER 0 3, LOC 12 17"_s);
        QCOMPARE(suggestions(u"Osk Tave at Ildra"_s, layers).front().reason, u"“run 2”, “run 3” say PER."_s);
    }

    void labelsWholeDocuments()
    {
        m_ontology.structure = Structure::WholeDocument;
        m_learner = learning::makeLearner(m_ontology.structure);
        QCOMPARE(suggested(u"Hm"_s, {u"joy 0 2"_s}), u"joy 0 2"_s);
        for (int i = 0; i < 20; ++i)
            teach(i, (i % 2 ? u"%1 thanks"_s : u"%1 sorry!"_s).arg(10 + i), i % 2 ? u"joy 0 9"_s : u"woe 0 9"_s);
        QCOMPARE(suggested(u"Many thanks"_s), u"joy 0 11"_s);
        VERIFY_CONTAINS(suggestions(u"Many thanks"_s).front().reason,
                        u"You gave joy to 10 of 10 documents with “thanks”.");
        for (int i = 1; i < 20; i += 2)
            m_learner->forget(i, 0);
        QVERIFY(!suggested(u"Many thanks"_s).contains(u"joy"));
    }

    void weightsKeepWithinTheirCap()
    {
        learning::Weights weights;
        weights[0].at[0].descend(1, 1);
        for (learning::Key key = 1; key <= learning::Weights::mostEntries / 100; ++key) {
            for (LabelId label = 0; label < 100; ++label)
                weights.findOrAdd(weights[key], label);
        }
        weights.keepWithinCap();
        QVERIFY(weights.find(0));
        QVERIFY(!weights.find(1));
    }
};

REGISTER_TEST(LearnerTest)
#include "LearnerTest.moc"
