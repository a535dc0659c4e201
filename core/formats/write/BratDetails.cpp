#include "core/formats/write/BratDetails.h"

#include "core/formats/BratLines.h"
#include "core/formats/write/Writers.h"

#include <QRegularExpression>

#include <algorithm>

namespace spanbench {
namespace {

constexpr auto bratNotes = "AnnotatorNotes"_L1;

bool isBratWord(const QString& value)
{
    static const QRegularExpression word(uR"(\A(?!.*_u[0-9a-f]{4})[\p{L}\p{M}\p{N}_.+-]+\z)"_s);
    return value.contains(word);
}

bool isBratReferences(const QString& name, const QString& value)
{
    static const QRegularExpression reference(uR"(\A[!-9;-~]+:[!-~]+\z)"_s);
    return name == u"Reference" &&
           std::ranges::all_of(value.split(u' '), [](const QString& each) { return each.contains(reference); });
}

} // namespace

BratDetails::BratDetails(const Ontology& ontology)
{
    for (const Attribute& attribute : ontology.attributes) {
        m_types.insert(attribute.name, attribute.type);
        if (attribute.type == Attribute::Text)
            continue;
        Declaration& declared = m_declared[nameOf(attribute.name)];
        for (const LabelId label : attribute.labels ? ontology.labelsOf(attribute) : QList<LabelId>())
            declared.labels << bratLabel(ontology.label(label).name);
        for (const QString& choice : attribute.choices)
            declared.values.insert(choiceOf(choice));
    }
}

QString BratDetails::spelling(const QString& original, const QString& written)
{
    if (written != original)
        m_respelt[written.toStdString()] = original;
    return written;
}

QString BratDetails::nameOf(const QString& name)
{
    // An attribute of that name must not pass for the note.
    return name == noteName ? bratNotes
                            : spelling(name, name == bratNotes ? u"_u0041nnotatorNotes"_s : bratLabel(name));
}

QString BratDetails::choiceOf(const QString& value)
{
    return spelling(value, isBratWord(value) ? value : bratLabel(value));
}

QString BratDetails::linesFor(const SpanList& spans)
{
    QString lines;
    QHash<QChar, int> counts;
    const auto add = [&](QChar kind, const QString& rest) {
        lines += kind + QString::number(++counts[kind]) + u'\t' + rest + u'\n';
    };
    for (size_t place = 0; place < spans.size(); ++place) {
        for (const auto& [name, value] : detailsOf(spans[place])) {
            const QString subject = u"%1 T%2"_s.arg(nameOf(name), QString::number(place + 1));
            const QString text = stringOf(value);
            const bool isChoice =
                m_types.contains(name) ? m_types[name] == Attribute::Choice : name != noteName && isBratWord(text);
            if (value == true) {
                m_declared.try_emplace(nameOf(name));
                add(u'A', subject);
            } else if (isChoice) {
                m_declared[nameOf(name)].values.insert(choiceOf(text));
                add(u'A', subject + u' ' + choiceOf(text));
            } else if (isBratReferences(name, text)) {
                for (const QString& reference : text.split(u' '))
                    add(u'N', subject + u' ' + reference + u'\t');
            } else {
                for (const QString& line : text.split(bratLineEnd()))
                    add(u'#', subject + u'\t' + line);
            }
        }
    }
    return lines;
}

QString BratDetails::configuration() const
{
    QString lines;
    for (const auto& [name, declared] : m_declared) {
        lines += name + "\tArg:"_L1 + (declared.labels.isEmpty() ? u"<ENTITY>"_s : declared.labels.join(u'|'));
        if (!declared.values.empty())
            lines += ", Value:"_L1 + QStringList(declared.values.begin(), declared.values.end()).join(u'|');
        lines += u'\n';
    }
    return lines;
}

bool BratDetails::changesLineEnds(const Span& span)
{
    return std::ranges::any_of(detailsOf(span), [](const auto& detail) {
        return stringOf(detail.second).remove(u'\n').contains(bratLineEnd());
    });
}

} // namespace spanbench
