#include "core/base/Strings.h"
#include "tests/support/Fixtures.h"

#include <QCoreApplication>
#include <QLocale>
#include <QScopeGuard>

using namespace spanbench;

class TranslationTest : public QObject {
    Q_OBJECT
private slots:
    void englishPluralsAreTheSameInEveryLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        for (const QLocale::Language language : {QLocale::C, QLocale::German, QLocale::Arabic}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(countedDocuments(0), u"0 documents"_s);
            QCOMPARE(countedDocuments(1), u"1 document"_s);
            QCOMPARE(countedDocuments(1287), u"1,287 documents"_s);
            // What QObject::tr() calls.
            QCOMPARE(QCoreApplication::translate("spanbench::ui::Page", "%Ln document(s)", nullptr, 1287),
                     u"1,287 documents"_s);
        }
    }

    void countsBeyondAnIntStayRight()
    {
        QCOMPARE(countedDocuments((qint64(1) << 32) + 1), u"4,294,967,297 documents"_s);
        QCOMPARE(countedDocuments(3'000'000'001), u"3,000,000,001 documents"_s);
    }
};

REGISTER_TEST(TranslationTest)
#include "TranslationTest.moc"
