#include "core/runs/method/Templates.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace spanbench {
namespace {

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern(uR"(\{\{\s*(\w+)\s*\}\})"_s);
    return pattern;
}

QString tidy(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).trimmed();
}

void check(const QString& name, const QString& text, const QString& place)
{
    const QStringList allowed = Templates::placeholders(name);
    QStringList used;
    for (const auto& match : placeholderPattern().globalMatch(text)) {
        used << match.captured(1);
        if (!allowed.contains(used.last()))
            throw Error(Error::BadInput,
                        tr("%1:%2: There is no placeholder “%3”. This template may use: %4.")
                            .arg(place, QString::number(text.left(match.capturedStart()).count(u'\n') + 1), used.last(),
                                 allowed.join(u", "_s)));
    }
    if (allowed.contains(u"text") && !used.contains(u"text"))
        throw Error(Error::BadInput,
                    tr("%1: The template must hold {{text}}, or the model never sees the document.").arg(place));
}

} // namespace

QString Templates::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/spanbench/prompts"_L1;
}

QStringList Templates::names()
{
    QStringList all = {u"zero-shot.txt"_s, u"definitions.txt"_s, u"few-shot.txt"_s,  u"example.txt"_s,
                       u"document.txt"_s,  u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s,
                       u"precedents.txt"_s};
    for (const QString& language : {u"en"_s, u"zh"_s}) {
        for (const QString& part : u"extract sentences guide continuous ranks passage verify correct"_s.split(u' '))
            all << u"agent-%1.%2.txt"_s.arg(part, language);
    }
    return all;
}

QString Templates::builtIn(const QString& name)
{
    return tidy(readTextFile(":/resources/prompts/"_L1 + name));
}

QStringList Templates::placeholders(const QString& name)
{
    if (name == u"document.txt")
        return {u"text"_s};
    if (name == u"example.txt")
        return {u"number"_s, u"text"_s, u"tagged"_s};
    if (name == u"precedents.txt")
        return {u"cases"_s};
    if (name.startsWith(u"rule-") || name.startsWith(u"agent-continuous") || name.startsWith(u"agent-ranks"))
        return {};
    if (name.startsWith(u"agent-guide"))
        return {u"guidelines"_s, u"examples"_s};
    if (name.startsWith(u"agent-passage"))
        return {u"before"_s, u"text"_s, u"after"_s};
    if (name.startsWith(u"agent-"))
        return {u"task"_s, u"definitions"_s, u"guide"_s, u"confidence"_s, u"shape"_s};
    return {u"task"_s, u"labels"_s, u"definitions"_s, u"guidelines"_s, u"rule"_s, u"examples"_s, u"precedents"_s};
}

QString Templates::pathOf(const QString& name) const
{
    return QDir(m_folder).filePath(name);
}

QString Templates::text(const QString& name) const
{
    if (!QFile::exists(pathOf(name)))
        return builtIn(name);
    const QString own = readTextFile(pathOf(name));
    check(name, own, pathOf(name));
    return tidy(own);
}

void Templates::save(const QString& name, const QString& text) const
{
    check(name, text, name);
    if (tidy(text) != builtIn(name)) {
        QDir().mkpath(m_folder);
        writeFile(pathOf(name), viewOf((tidy(text) + u'\n').toUtf8()));
    } else if (QFile::exists(pathOf(name)) && !QFile::remove(pathOf(name))) {
        throw Error(Error::Storage, tr("Cannot remove %1.").arg(pathOf(name)));
    }
}

QString fillTemplate(const QString& text, const QMap<QString, QString>& values)
{
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : placeholderPattern().globalMatch(text)) {
        filled += QStringView(text).sliced(copied, match.capturedStart() - copied);
        filled += values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace spanbench
