#include "core/formats/read/Inception.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/Xml.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

struct XmiSpan {
    QString type;
    QString sofa;
    Range units; // of UTF-16
    QXmlStreamAttributes features;
    qint64 line = 0;
};

/// The feature whose values are the labels of a type. Empty where the type itself is the label, as in a scheme with
/// a type for each kind of span.
QString labelFeature(const XmiSpan& span, qsizetype types)
{
    static const QStringList plumbing = u"id sofa begin end"_s.split(u' ');
    QStringList own;
    for (const QXmlStreamAttribute& feature : span.features) {
        if (!plumbing.contains(feature.name()))
            own << feature.name().toString();
    }
    if (own.contains(u"label"))
        return u"label"_s;
    // TimeML's "value" is a date, and stands among other features.
    if (own.contains(u"value") && (span.type == u"NamedEntity" || own.size() == 1))
        return u"value"_s;
    return types == 1 && own.size() == 1 && own.first() != u"identifier" ? own.first() : QString();
}

Record readXmiFile(ReadContext& context, const SourceFile& file)
{
    static const QRegularExpression notEntities(
        u"/(segmentation|metadata|lexmorph|syntax|transform)/|/uima/t?cas\\."_s);
    QXmlStreamReader xml(withoutXmlDeclaration(fromUtf8(context.open(file).readAll())));
    std::vector<XmiSpan> spans;
    std::optional<std::pair<QString, QString>> sofa;
    xml.readNextStartElement();
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const QXmlStreamAttributes features = xml.attributes();
        const QString type = xml.name().toString();
        if (type == u"Sofa" && features.hasAttribute(u"sofaString"_s) &&
            (!sofa || features.value(u"sofaID"_s) == u"_InitialView"))
            sofa = {features.value(u"xmi:id"_s).toString(), features.value(u"sofaString"_s).toString()};
        else if (xml.namespaceUri().contains(notEntities) || tagsSingleWords(type))
            continue;
        else if (features.hasAttribute(u"Governor"_s) || !features.hasAttribute(u"end"_s))
            context.note(tr("Relations, links and other structures that are no spans were not imported: %1."),
                         xml.lineNumber());
        else
            spans.push_back({type,
                             features.value(u"sofa"_s).toString(),
                             {features.value(u"begin"_s).toInt(), features.value(u"end"_s).toInt()},
                             features,
                             xml.lineNumber()});
    }
    requireWellFormed(xml, file.name);
    if (!sofa)
        throw Error(Error::BadInput, tr("%1 holds no text: it has no Sofa with a sofaString.").arg(file.name));

    const Text text(sofa->second);
    Record record = recordOf(text.string(), 0);
    if (const auto count =
            std::erase_if(spans, [&](const XmiSpan& span) { return !span.sofa.isEmpty() && span.sofa != sofa->first; }))
        context.note(tr("Spans in other views than the first were left out: %1."), 0, qint64(count));
    if (const auto count = std::erase_if(spans, [](const XmiSpan& span) { return span.units.start == span.units.end; }))
        context.note(tr("Spans of no width were left out: %1."), 0, qint64(count));
    QSet<QString> types;
    for (const XmiSpan& span : spans)
        types << span.type;
    // What lies outside the text stays so, and is reported as in any format.
    const auto offsetAt = [&](int unit) {
        return unit < 0 || unit > text.string().size() ? unit : text.fromUtf16({unit});
    };
    for (const XmiSpan& span : spans) {
        const QString feature = labelFeature(span, types.size());
        const QString label = feature.isEmpty() ? QString() : span.features.value(feature).toString();
        record.spans.push_back({offsetAt(span.units.start), offsetAt(span.units.end),
                                (label.isEmpty() ? span.type : label).toStdString()});
        context.note(label.isEmpty()
                         ? tr("Spans whose type is their label, and whose features were not imported: %1.")
                         : tr("Spans whose feature “%2” is their label: %1.").replace(u"%2"_s, excerpt(feature)),
                     span.line);
    }
    return record;
}

} // namespace

void readUimaXmi(ReadContext& context)
{
    readInceptionFiles(context, {u"xmi"_s, u"xml"_s},
                       [&](const SourceFile& file) { return readXmiFile(context, file); });
}

} // namespace spanbench
