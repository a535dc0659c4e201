#include "core/runs/inline/ReadReply.h"
#include "core/runs/matching/Tags.h"
#include "core/scoring/Score.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/text/Boundaries.h"
#include "tests/support/Fixtures.h"

#include <QRegularExpression>

#include <random>

using namespace spanbench;
using namespace spanbench::test;

namespace {

/// A document and a perfect reply to it, as pieces that can be damaged one by one.
class ReplyDamager {
public:
    ReplyDamager(const Text& text, SpanList spans, const Ontology& ontology, std::mt19937& random)
        : m_ontology(ontology), m_random(random), m_spans(std::move(spans)), m_source(text)
    {
        if (chance(15))
            addTagsToSource();
        if (chance(20))
            crossTwoSpans();
        for (int i = 0; i < m_source.length(); ++i)
            m_characters << m_source.slice({i, i + 1});
        m_added.resize(m_source.length() + 1);
    }

    const Text& source() const { return m_source; }
    const SpanList& gold() const { return m_spans; }

    QString reply()
    {
        for (const auto damage : {&ReplyDamager::changeSpaces, &ReplyDamager::changeMarks, &ReplyDamager::changeForm,
                                  &ReplyDamager::respell, &ReplyDamager::dropPassage, &ReplyDamager::addPassage}) {
            if (chance(35))
                (this->*damage)();
        }
        return wrapped(withTags());
    }

private:
    bool chance(int percent) { return int(m_random() % 100) < percent; }
    int below(qsizetype limit) { return int(m_random() % std::max<qsizetype>(1, limit)); }
    QString oneOf(const QStringList& texts) { return texts[below(texts.size())]; }
    QString tagOf(const Span& span) const { return tagName(m_ontology.label(span.label).name); }

    bool isFree(Range range) const
    {
        return std::ranges::none_of(m_spans, [&](const Span& span) { return span.range().overlaps(range); });
    }

    void addTagsToSource()
    {
        const QString label = tagName(m_ontology.labels().first().name);
        m_source = Text(m_source.string() +
                        oneOf({u" <b>see</b> a<b"_s, u" <think>so</think>"_s, u" <%1>sic</%1>"_s.arg(label)}));
    }

    /// Stretches one span into the next, so that their tags cross.
    void crossTwoSpans()
    {
        const int i = below(std::ssize(m_spans) - 1);
        if (i + 1 >= std::ssize(m_spans) || hasOverlaps(m_spans) || m_spans[i].label == m_spans[i + 1].label)
            return;
        const int end = Boundaries(m_source, Granularity::Word).after(m_spans[i + 1].start);
        if (end < m_spans[i + 1].end && end - m_spans[i].end < 40)
            m_spans[i].end = end;
    }

    void changeSpaces()
    {
        for (QString& c : m_characters) {
            if (c == u"\n")
                c = oneOf({u"\r\n"_s, u" "_s, u"\n\n"_s});
            else if (c == u" " && chance(15))
                c = oneOf({u"  "_s, u"\n"_s, u"\u00a0"_s, u"\t"_s});
            else if (c.size() == 1 && c[0].isPunct() && chance(30))
                c += u' ';
        }
    }

    void changeMarks()
    {
        static const QHash<QString, QString> swaps = {{u"\""_s, u"”"_s},     {u"'"_s, u"’"_s},     {u"“"_s, u"\""_s},
                                                      {u"”"_s, u"&quot;"_s}, {u"’"_s, u"&#39;"_s}, {u"-"_s, u"–"_s},
                                                      {u"&"_s, u"&amp;"_s},  {u"<"_s, u"&lt;"_s},  {u">"_s, u"&gt;"_s},
                                                      {u"，"_s, u", "_s},    {u"。"_s, u"."_s}};
        for (QString& c : m_characters)
            c = swaps.value(c, c);
    }

    void changeForm()
    {
        const auto form = chance(50) ? QString::NormalizationForm_D : QString::NormalizationForm_KC;
        for (QString& c : m_characters)
            c = c.normalized(form);
    }

    /// The difference that a mended typo makes, in and at the edges of spans too.
    void respell()
    {
        static const QRegularExpression word(uR"([A-Za-z]{5,})"_s);
        for (const auto& match : word.globalMatch(m_source.string())) {
            if (!chance(8))
                continue;
            const int at = m_source.fromUtf16({int(match.capturedStart())}) + below(match.capturedLength() - 1);
            const int how = below(3);
            if (how == 0)
                std::swap(m_characters[at], m_characters[at + 1]);
            else
                m_characters[at + below(2)] = how == 1 ? QString() : m_characters[at] + u'e';
        }
    }

    /// Up to a fifth of the text, where it has no span: what is not in the reply, no aligner can find.
    void dropPassage()
    {
        const Boundaries words(m_source, Granularity::Word);
        for (int tries = 0; tries < 20; ++tries) {
            const int start = below(m_source.length());
            const Range range = words.snapped(
                {start, std::min(m_source.length(), start + 1 + below(std::min(120, m_source.length() / 5)))});
            if (!range.isEmpty() && isFree(range) && range.length() <= m_source.length() / 4)
                return std::fill(m_characters.begin() + range.start, m_characters.begin() + range.end, QString());
        }
    }

    void addPassage()
    {
        const int at = Boundaries(m_source, Granularity::Word).after(below(m_source.length()));
        const QString passage = oneOf(
            {u" (as the text puts it) "_s, u" In other words, the same was true of the others. "_s, u"（原文如此）"_s});
        if (isFree({at - 1, at + 1}) && passage.size() < m_source.length())
            m_added[at] = passage;
    }

    QString withTags()
    {
        QStringList opening(m_added.size());
        QStringList closing(m_added.size());
        const bool sloppy = chance(30);
        const auto spelt = [&](const QString& name) {
            return !sloppy ? name : chance(50) ? name.toLower() : name.toUpper().replace(u'-', u'_');
        };
        for (const Span& span : m_spans) {
            opening[span.start] += u'<' + spelt(tagOf(span)) + u'>';
            QString close = "</"_L1 + spelt(tagOf(span)) + u'>';
            // An unclosed tag leaves the end to a guess, so it is as rare here as it is in real replies.
            if (sloppy && chance(6))
                close = oneOf({u"</>"_s, u'<' + tagOf(span) + u'>', u"</end>"_s});
            else if (sloppy && chance(1))
                close.clear();
            closing[span.end].prepend(close);
        }
        QString reply;
        for (int i = 0; i < m_added.size(); ++i)
            reply += closing[i] + m_added[i] + opening[i] + m_characters.value(i);
        return reply;
    }

    QString wrapped(QString reply)
    {
        if (chance(25))
            reply = u"```xml\n"_s + reply + u"\n```"_s;
        if (chance(25))
            reply = oneOf({u"Here is the annotated text:\n\n"_s, u"Output: "_s, u"好的，标注结果如下：\n"_s,
                           u"Text:\n"_s + m_source.string() + u"\n\nTagged copy:\n"_s}) +
                    reply;
        if (chance(25))
            reply += oneOf({u"\n\nI tagged all of the spans that I could find in the text."_s,
                            u"\nLet me know if you need more."_s});
        if (chance(20))
            reply = oneOf({u"<think>"_s, QString()}) + u"It begins "_s +
                    m_source.slice({0, std::min(20, m_source.length() / 2)}) + u". Hm.</think>\n"_s + reply;
        return reply;
    }

    const Ontology& m_ontology;
    std::mt19937& m_random;
    SpanList m_spans;
    Text m_source;
    QStringList m_characters;
    QStringList m_added;
};

} // namespace

class DamagedRepliesTest : public QObject {
    Q_OBJECT
private slots:
    void spansComeBack_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("rounds");
        QTest::newRow("demo trials") << u":/datasets/demo/trials.jsonl"_s << 15;
        QTest::newRow("demo myths") << u":/datasets/demo/myths.jsonl"_s << 40;
        for (const char* name : {"vaers", "uner-zh", "wnut17", "gretel", "nemotron"})
            QTest::newRow(name) << realData(QLatin1StringView(name) + "/gold.jsonl"_L1) << 8;
    }

    void spansComeBack()
    {
        QFETCH(QString, file);
        QFETCH(int, rounds);
        if (!file.startsWith(u':'))
            REQUIRE_TEST_DATA();
        const auto db = store::temporaryProject();
        const ImportReport report = importInto(*db, file, u"gold"_s);
        const Dataset dataset = store::dataset(*db, report.dataset);
        std::mt19937 random(2024);
        Score score;
        for (int i = 0; i < rounds * dataset.documentCount; ++i) {
            const Text text = store::document(*db, dataset.id, i % dataset.documentCount).text;
            SpanList spans = store::annotation(*db, report.layer, i % dataset.documentCount).spans;
            // A span's text never has white space at its edges, though some gold does.
            std::erase_if(spans, [&](const Span& span) { return text.trimmed(span.range()) != span.range(); });
            ReplyDamager damager(text, spans, dataset.ontology, random);
            const QString reply = damager.reply();
            const Annotation read = readReply(damager.source(), reply, ReplyEnd::Whole, dataset.ontology, Progress());
            score.add(scoreDocument({State::Finished, damager.gold()}, read, 0, dataset.ontology));
            if (read.spans != damager.gold() && qEnvironmentVariableIsSet("SPANBENCH_SHOW_LOSSES"))
                qInfo() << damager.source().string() << reply << "lost"
                        << listOf(without(damager.gold(), read.spans), dataset.ontology) << "for"
                        << listOf(without(read.spans, damager.gold()), dataset.ontology) << int(read.state);
        }
        qInfo().noquote() << "F1" << percent(score.total.exact().f1(), 2) << "on" << score.total.reference << "spans;"
                          << describeScope(score);
        QVERIFY(score.total.exact().f1() >= 0.995);
    }
};

REGISTER_TEST(DamagedRepliesTest)
#include "DamagedRepliesTest.moc"
