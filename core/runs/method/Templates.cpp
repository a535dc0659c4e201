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

} // namespace

QString Templates::savedFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/spanbench/prompts"_L1;
}

QStringList Templates::names()
{
    QStringList all = {u"zero-shot.txt"_s,  u"definitions.txt"_s, u"few-shot.txt"_s,  u"example.txt"_s,
                       u"document.txt"_s,   u"rule-nested.txt"_s, u"rule-flat.txt"_s, u"rule-whole-document.txt"_s,
                       u"precedents.txt"_s, u"guide.txt"_s,       u"rules.txt"_s};
    for (const QString& language : {u"en"_s, u"zh"_s}) {
        for (
            const QString& part :
            u"extract sentences guide continuous ranks relative absolute position passage negatives rules text verify correct"_s
                .split(u' '))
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
    if (name == u"guide.txt")
        return {u"guidelines"_s};
    if (name == u"rules.txt" || name.startsWith(u"agent-rules"))
        return {u"rules"_s};
    if (name.contains(QRegularExpression(u"^rule-|^agent-(continuous|ranks|relative|absolute|text)"_s)))
        return {};
    if (name.startsWith(u"agent-position"))
        return {u"start"_s, u"end"_s};
    if (name.startsWith(u"agent-negatives"))
        return {u"examples"_s};
    if (name.startsWith(u"agent-guide"))
        return {u"guidelines"_s, u"examples"_s};
    if (name.startsWith(u"agent-passage"))
        return {u"before"_s, u"text"_s, u"after"_s};
    if (name.startsWith(u"agent-"))
        return {u"task"_s, u"definitions"_s, u"guide"_s, u"confidence"_s, u"offsets"_s, u"shape"_s};
    return {u"task"_s,     u"labels"_s,     u"definitions"_s, u"guidelines"_s, u"rule"_s,
            u"examples"_s, u"precedents"_s, u"guide"_s,       u"rules"_s};
}

void Templates::check(const QString& name, const QString& text, const QString& place)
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

Templates Templates::with(const QMap<QString, QString>& own, bool takesSaved) const
{
    Templates made = *this;
    made.m_own = own;
    if (!takesSaved && !m_askedFor)
        made.m_folder.clear();
    return made;
}

QString Templates::text(const QString& name) const
{
    const QString path = QDir(m_folder).filePath(name);
    const bool fromFile = !m_folder.isEmpty() && (m_askedFor || !m_own.contains(name)) && QFile::exists(path);
    if (fromFile)
        m_own[name] = readTextFile(path);
    if (!m_own.contains(name))
        return builtIn(name);
    check(name, m_own[name], fromFile ? path : name);
    return tidy(m_own[name]);
}

QMap<QString, QString> Templates::ownTexts() const
{
    QMap<QString, QString> texts;
    for (const auto& [name, text] : m_own.asKeyValueRange()) {
        if (tidy(text) != builtIn(name))
            texts[name] = tidy(text);
    }
    return texts;
}

QString rulesText(const QStringList& rules, const QString& pattern)
{
    return rules.isEmpty() ? QString() : fillTemplate(pattern, {{u"rules"_s, "- "_L1 + rules.join(u"\n- "_s)}});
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
