#include "ui/foundation/Language.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <utility>

namespace spanbench::ui {

namespace {

QTranslator* loaded(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator;
    if (!translator->load(name, folder))
        qWarning("The translation %s is not installed", qUtf8Printable(name));
    return translator;
}

} // namespace

void applyLanguage(const QString& language)
{
    static QTranslator* installed = nullptr;
    QCoreApplication::removeTranslator(std::exchange(installed, nullptr));
    setCatalogue(nullptr);
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    if (locale.language() != QLocale::Chinese || locale.script() != QLocale::SimplifiedHanScript)
        return;
    static const QTranslator* const own = loaded(u"spanbench_zh_CN"_s, u":/translations"_s);
    static QTranslator* const qts = loaded(u"qtbase_zh_CN"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    setCatalogue(own);
    installed = qts;
    QCoreApplication::installTranslator(installed);
}

} // namespace spanbench::ui
