#include "core/learning/Actions.h"
#include "tests/ui/WindowDriver.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

#include <random>

using namespace spanbench;
using namespace spanbench::test;

namespace {

/// One who knows the right spans, and has only the keyboard. An action is what `suggest --replay` calls one: selecting
/// text, giving a label, moving an edge or rejecting. Going to a suggestion is none, but its keys are counted.
class SimulatedAnnotator {
public:
    explicit SimulatedAnnotator(WindowDriver& user) : m_user(user), m_view(user.view()) {}

    int actions = 0;
    int keys = 0;

    void annotate(const SpanList& wanted)
    {
        // The suggestions further down may change with each edit, so each step looks again.
        for (int steps = 0; steps < 100; ++steps) {
            const auto* feed = m_user.window().findChild<ui::SuggestionFeed*>();
            WindowDriver::waitFor([feed] { return feed->isIdle(); }, "the suggestions");
            if (!mendTheFirstFault(wanted))
                return press("Space");
        }
        throw std::runtime_error("The document never became right.");
    }

private:
    bool mendTheFirstFault(const SpanList& wanted)
    {
        SpanList shown;
        for (const ui::Mark& mark : m_view.marksIn({m_view.document(), m_view.text().whole()}))
            shown.push_back(mark.span());
        normalize(shown);
        const SpanList missing = without(wanted, shown);
        const SpanList wrong = without(shown, wanted);
        if (missing.empty() && wrong.empty())
            return false;
        const Span first = united(missing, wrong).front();
        const std::vector<learning::Mend> mends = learning::planMends(wanted, shown);
        const auto near = std::ranges::find_if(
            mends, [&](const learning::Mend& each) { return each.wanted == first || each.suggested == first; });
        if (near != mends.end()) {
            mend(near->suggested, near->wanted);
        } else if (contains(wrong, first)) {
            goTo(first);
            act("Del");
        } else {
            make(first);
        }
        return true;
    }

    void mend(const Span& from, const Span& to)
    {
        goTo(from);
        if (from.start != to.start) {
            act(",");
            pressLetterAt(to.start);
        }
        if (from.end != to.end) {
            act(".");
            pressLetterAt(to.end - 1);
        }
        if (from.label != to.label)
            giveLabel(to.label);
    }

    void make(const Span& span)
    {
        act("G");
        pressLetterAt(span.start);
        if (m_view.highlight(0).selection.end != span.end) {
            if (!tagAt(span.end - 1))
                press(".");
            pressLetterAt(span.end - 1);
        }
        giveLabel(span.label);
    }

    void giveLabel(LabelId label)
    {
        const auto labels = m_view.ontology().labels();
        act(QByteArray::number(1 + qlonglong(std::ranges::find(labels, label, &Label::id) - labels.begin())));
    }

    void goTo(const Span& span)
    {
        for (int steps = 0; m_view.highlight(0).outlined != SpanList{span}; ++steps) {
            if (steps == 100)
                throw std::runtime_error("Tab does not reach the suggestion.");
            const ui::Highlight& now = m_view.highlight(0);
            const bool passed = now.outlined.empty() ? now.selection.start > span.start : span < now.outlined.front();
            press(passed ? "Shift+Tab" : "Tab");
        }
    }

    std::optional<ui::SpanView::KeyTag> tagAt(int offset) const
    {
        for (const ui::SpanView::KeyTag& tag : m_view.keyTags()) {
            if (tag.place.document == m_view.document() && tag.place.range.contains(offset))
                return tag;
        }
        return std::nullopt;
    }

    /// After the letter of its line, if that is asked for.
    void pressLetterAt(int offset)
    {
        if (!tagAt(offset))
            press("Space");
        for (bool isLine = true; isLine;) {
            const ui::SpanView::KeyTag tag = tagAt(offset).value();
            isLine = tag.beforeLine;
            press((tag.key.isUpper() ? "Shift+" : "") + QByteArray(1, tag.key.toLatin1()));
        }
    }

    void act(const QByteArray& key)
    {
        ++actions;
        press(key);
    }

    void press(const QByteArray& key)
    {
        ++keys;
        m_user.press(key.constData());
    }

    WindowDriver& m_user;
    ui::SpanView& m_view;
};

/// Names of one to three words that come again now and then, in phrases that do not always tell their label.
std::vector<Json> travelNotes(int count)
{
    std::mt19937 random(1);
    const auto oneOf = [&](const QStringList& list) { return list[qsizetype(random() % list.size())]; };
    const QStringList starts{u"Ka"_s, u"Os"_s, u"Tav"_s, u"Il"_s, u"Mer"_s, u"Dun"_s, u"Pel"_s};
    const QStringList ends{u"ra"_s, u"ko"_s, u"eth"_s, u"mir"_s, u"una"_s};
    const auto word = [&] {
        const QString start = oneOf(starts);
        return start + oneOf(ends);
    };
    const QStringList labels{u"LOC"_s, u"ORG"_s, u"PER"_s};
    std::vector<std::pair<QString, QString>> names;
    for (int i = 0; i < 120; ++i) {
        QString name = word();
        for (auto more = random() % 3; more > 0; --more)
            name += u' ' + word();
        names.emplace_back(name, labels[i % 3]);
    }
    const QStringList leads{u"We met "_s, u"News came of "_s, u"Old "_s, u"They wrote to "_s, u"On Monday "_s};
    const QStringList tails{u" twice. "_s, u" and left. "_s, u" at last. "_s, u" Street was shut. "_s};
    std::vector<Json> records;
    for (int i = 0; i < count; ++i) {
        QString text;
        QStringList spans;
        for (int sentence = 0; sentence < 2; ++sentence) {
            const auto& [name, label] = names[random() % names.size()];
            text += oneOf(leads);
            spans << u"%1 %2 %3"_s.arg(label).arg(text.size()).arg(text.size() + name.size());
            text += name + oneOf(tails);
        }
        records.push_back(record(u"d%1"_s.arg(i), text.trimmed(), spans.join(u", "_s)));
    }
    return records;
}

} // namespace

/// What `suggest --replay` counts is what the window takes.
class SimulatedAnnotatorTest : public QObject {
    Q_OBJECT

    static void annotateAll(const std::vector<Json>& gold)
    {
        const Sandbox box;
        const Json replayed = command({u"suggest"_s, box.writeLines(u"gold.jsonl"_s, gold), u"--replay=sentences"_s,
                                       u"--json"_s, u"-o"_s, box.path(u"replay.jsonl"_s)})
                                  .json();
        std::vector<Json> raw;
        Ontology ontology;
        for (const Json& each : gold) {
            raw.push_back({{"doc_id", u"d%1"_s.arg(raw.size())}, {"doc_text", each["doc_text"]}});
            spansOf(listOf(each), ontology);
        }
        Json labels = Json::array();
        for (const Label& label : ontology.labels())
            labels.push_back(label.name);
        WindowDriver user({box.writeLines(u"raw.jsonl"_s, raw),
                           box.write(u"o.json"_s, dumpJson({{"labels", labels}, {"structure", "flat"}}).c_str())});
        user.waitForDocument(u"d0"_s);
        user.press("Ctrl+2");
        TRY_SHOWS(user, "progress", u"0 of 200");
        ontology = user.view().ontology();
        SimulatedAnnotator annotator(user);
        for (const Json& each : gold)
            annotator.annotate(spansOf(listOf(each), ontology));

        const std::vector<Json> saved = user.exportTo(box.path(u"out.jsonl"_s));
        QCOMPARE(saved.size(), gold.size());
        for (size_t i = 0; i < gold.size(); ++i)
            QCOMPARE(listOf(saved[i]), listOf(gold[i]));
        const int counted = replayed["actions_with_suggestions"];
        const int byHand = replayed["actions_by_hand"];
        qInfo("Simulated actions: %d in the window (%d keys), %d replayed, %d by hand", annotator.actions,
              annotator.keys, counted, byHand);
        QVERIFY(counted < byHand);
        QVERIFY(std::abs(annotator.actions - counted) <= counted / 10);
    }

private slots:
    void inGeneratedEnglish() { annotateAll(travelNotes(200)); }

    void inChineseResumes()
    {
        REQUIRE_TEST_DATA();
        std::vector<Json> gold = readLines(realData(u"learning/resume-zh.jsonl"_s));
        gold.resize(200);
        annotateAll(gold);
    }
};

REGISTER_TEST(SimulatedAnnotatorTest)
#include "SimulatedAnnotatorTest.moc"
