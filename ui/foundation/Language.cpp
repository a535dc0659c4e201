#include "ui/foundation/Language.h"

#include "core/base/Strings.h"

#include <QByteArrayView>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace spanbench::ui {

namespace {

/// Our catalogue has one context, so that a word is translated once whichever class uses it.
class Catalogue : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* comment, int count) const override
    {
        return QByteArrayView(context).startsWith("spanbench")
                   ? QTranslator::translate("spanbench", text, comment, count)
                   : QString();
    }
};

} // namespace

void applyLanguage(const QString& language)
{
    static const auto own = new Catalogue;
    static const auto qts = new QTranslator;
    QCoreApplication::removeTranslator(own);
    QCoreApplication::removeTranslator(qts);
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    if (locale.language() != QLocale::Chinese || locale.script() != QLocale::SimplifiedHanScript)
        return;
    if (own->load(u":/translations/spanbench_zh_CN.qm"_s))
        QCoreApplication::installTranslator(own);
    if (qts->load(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace spanbench::ui
