#include "core/base/Translation.h"

#include "core/base/Strings.h"

#include <QByteArrayView>
#include <QCoreApplication>
#include <QTranslator>

#include <atomic>

namespace spanbench {

namespace {

/// Our catalogues have one context, so that a word is translated once whichever class uses it.
constexpr const char* sharedContext = "spanbench";

std::atomic<const QTranslator*> chosenCatalogue = nullptr;

const QTranslator& englishPlurals()
{
    // Never destroyed, as other threads may still translate while the program exits.
    static const QTranslator* const catalogue = [] {
        auto* translator = new QTranslator;
        if (!translator->load(u":/translations/spanbench_en.qm"_s))
            qFatal("The English plural forms are not built in");
        return translator;
    }();
    return *catalogue;
}

/// `count` is -1 for text that has no plural forms.
QString lookUp(const char* text, const char* disambiguation, int count)
{
    QString found;
    if (const QTranslator* catalogue = chosenCatalogue)
        found = catalogue->translate(sharedContext, text, disambiguation, count);
    if (found.isEmpty() && count >= 0)
        found = englishPlurals().translate(sharedContext, text, disambiguation, count);
    return found.isEmpty() ? QString::fromUtf8(text) : found;
}

/// Hands the QObject::tr() of our classes to spanbench::tr().
class ClassTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override
    {
        if (!QByteArrayView(context).startsWith(sharedContext))
            return {};
        return count < 0 ? lookUp(text, disambiguation, count) : spanbench::tr(text, disambiguation, count);
    }
};

void installClassTranslator()
{
    QCoreApplication::installTranslator(new ClassTranslator(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installClassTranslator)

QString tr(const char* text)
{
    return lookUp(text, nullptr, -1);
}

QString tr(const char* text, const char* disambiguation, qint64 count)
{
    // Qt chooses the form by an int. Plural rules ask only whether a number is small, and for its last digits.
    constexpr qint64 billion = 1'000'000'000;
    const qint64 size = qAbs(count);
    const int likeCount = int(size < billion ? size : billion + size % billion);
    // Qt would group the digits by the system's locale, and not at all in the C locale.
    return lookUp(text, disambiguation, likeCount).replace("%Ln"_L1, grouped(count));
}

void setCatalogue(const QTranslator* catalogue)
{
    chosenCatalogue = catalogue;
}

} // namespace spanbench
