#include "core/model/GuideChanges.h"

#include "core/base/Strings.h"

namespace spanbench {

namespace {

QString guideLine(const QString& subject, QStringList parts)
{
    parts.removeAll(QString());
    return (parts.isEmpty() ? subject : subject + u": "_s + parts.join(u" · "_s)).simplified();
}

QStringList linesOnlyIn(const QString& text, const QString& other)
{
    const QStringList known = other.split(u'\n');
    QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([set = QSet(known.begin(), known.end())](const QString& line) { return set.contains(line); });
    return lines;
}

} // namespace

QString guideText(const Ontology& ontology)
{
    QStringList lines;
    for (const Label& label : ontology.labels())
        lines << guideLine(label.name,
                           QStringList{label.definition.isEmpty() ? label.title : label.definition} + label.examples);
    for (const Attribute& attribute : ontology.attributes)
        lines << guideLine(attribute.name, QStringList{attribute.definition} + attribute.choices);
    for (const QString& line : ontology.guidelines.split(u'\n'))
        lines << line.simplified();
    for (const Precedent& precedent : ontology.precedents) {
        QStringList spans;
        for (const auto& [text, label] : precedent.spans)
            spans << u"“%1” %2"_s.arg(text, ontology.label(label).name);
        lines << guideLine(spans.isEmpty() ? u"“%1” ∅"_s.arg(precedent.passage) : spans.join(u", "_s),
                           {precedent.reason});
    }
    return lines.join(u'\n');
}

GuideChanges guideChanges(const QString& read, const QString& present)
{
    return read.isEmpty() ? GuideChanges() : GuideChanges{linesOnlyIn(present, read), linesOnlyIn(read, present)};
}

} // namespace spanbench
