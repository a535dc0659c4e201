#pragma once

#include "core/model/Ontology.h"
#include "core/model/SpanDetails.h"

#include <set>

namespace spanbench {

/// Spans' notes and attributes as lines of brat's standoff files, and what the folder must say about them.
class BratDetails {
public:
    explicit BratDetails(const Ontology& ontology);

    /// The lines for a document's spans, which are T1, T2 and so on.
    QString linesFor(const SpanList& spans);
    /// The [attributes] of annotation.conf.
    QString configuration() const;
    /// The names and values that brat forbids, by their spelling in the files.
    const Json& respelt() const { return m_respelt; }

    /// Whether a text has line ends that would be read back as plain line feeds.
    static bool changesLineEnds(const Span& span);

private:
    struct Declaration {
        QStringList labels; // none: all
        std::set<QString> values;
    };

    QString spelling(const QString& original, const QString& written);
    QString nameOf(const QString& name);
    QString choiceOf(const QString& value);

    QHash<QString, Attribute::Type> m_types;
    std::map<QString, Declaration> m_declared;
    Json m_respelt = Json::object();
};

} // namespace spanbench
