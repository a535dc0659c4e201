#include "core/text/Boundaries.h"
#include "core/text/Folding.h"
#include "core/text/UnitSearch.h"
#include "tests/support/Fixtures.h"

#include <QRandomGenerator>

using namespace spanbench;

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void countsCodePoints()
    {
        const Text text(u"🐙🐙 saw 𠀋山 Ildra"_s);
        QCOMPARE(text.length(), 15);
        QCOMPARE(text.slice({10, 15}), u"Ildra"_s);
        QCOMPARE(text.toUtf16(10).index, 13);
        QCOMPARE(text.at(7), U'𠀋');
        QCOMPARE(text.fromUtf16({1}), 0);
        for (int offset = 0; offset <= text.length(); ++offset)
            QCOMPARE(text.fromUtf16(text.toUtf16(offset)), offset);
        QCOMPARE(codePointCount(text.string().toStdString()), 15);
    }

    void keepsALeadingByteOrderMark() { QCOMPARE(fromUtf8("\xEF\xBB\xBFhi").size(), 3); }

    void snapsToWordsAndTrims()
    {
        const Text text(u"To Cape  Ildra\u00a0Sound,\r\nthen home"_s);
        const Boundaries words(text, Granularity::Word);
        QCOMPARE(text.slice(words.snapped({4, 17})), u"Cape  Ildra\u00a0Sound"_s);
        QCOMPARE(text.slice(words.snapped({21, 25})), u"then"_s);
        QVERIFY(words.snapped({7, 9}).isEmpty());
        QCOMPARE(text.slice(*words.nextUnit(21)), u"then"_s);
        QVERIFY(!words.previousUnit(0));
    }

    void findsChineseWords()
    {
        const Text text(u"我们今天学习中文"_s);
        QCOMPARE(text.slice(Boundaries(text, Granularity::Word).snapped({2, 3})), u"今天"_s);
        QVERIFY(!splitsWord(text, 3));
    }

    void keepsJoinedCharactersWhole()
    {
        const Text text(u"a👩‍👩‍👧e\u0301"_s);
        const Boundaries characters(text, Granularity::Character);
        QCOMPARE(characters.snapped({2, 3}), (Range{1, 6}));
        QCOMPARE(characters.snapped({6, 7}), (Range{6, 8}));
    }

    /// There are enough searches for it to go over to its index.
    void searchesWithAnIndexAsWithout()
    {
        QRandomGenerator random(1);
        std::u32string units;
        for (int i = 0; i < 3000; ++i)
            units += i > 2000 ? units[i - 100] : char32_t(U'a' + random.bounded(3));
        UnitSearch search(units);
        for (int i = 0; i < 5000; ++i) {
            std::u32string needle = units.substr(random.bounded(3000), 1 + random.bounded(60));
            if (i % 3 == 0)
                needle[random.bounded(int(needle.size()))] = U'b';
            const int from = i % 2 == 0 ? 0 : random.bounded(3001);
            QCOMPARE(search.find(needle, from), int(units.find(needle, from)));
        }
        QCOMPARE(search.find({}), -1);
    }

    void foldsWhatACopyChanges()
    {
        QVERIFY(fold(Text(u"“Café” — Ｒ&D…"_s)).units == fold(Text(u"\"cafe\u0301\"-r&amp;d..."_s)).units);
        const FoldedText folded = fold(Text(u"İzmir &amp; Bob"_s));
        QCOMPARE(folded.originOf({folded.size() - 3, folded.size()}), (Range{12, 15}));
    }
};

REGISTER_TEST(TextTest)
#include "TextTest.moc"
