#pragma once

#include "core/base/Strings.h"

#include <QHash>

#include <functional>

namespace spanbench {

/// A piece of marked-up text.
struct MarkupPiece {
    enum Kind { Characters, Opening, Closing, UnknownEntity };

    Kind kind = Characters;
    /// The characters, or the name of the element or the entity.
    QString text;
    qint64 line = 0;
    /// By their names in lower case.
    QHash<QString, QString> attributes;

    /// The first of these that the element has.
    QString attribute(std::initializer_list<const char*> names) const;
};

using MarkupVisitor = std::function<void(const MarkupPiece&)>;

bool isWellFormed(const QString& xml);
/// Throws if entities make the text longer than 256 MB.
void visitWellFormed(const QString& xml, const MarkupVisitor& visit);
/// For tagged text that is not XML: it has no root, bare ampersands, or tags that cross.
void visitLooseTags(const QString& text, qint64 firstLine, const MarkupVisitor& visit);

/// Resolves references to characters, and XML's five entities.
QString withoutEntities(const QString& text);

} // namespace spanbench
