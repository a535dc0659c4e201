#pragma once

#include "core/model/Layer.h"

namespace spanbench {

/// A span that a model gave and that could not be used.
struct DroppedSpan {
    QString text;
    QString label;
    QString reason;
    std::optional<Range> nearMatch; // for review; never stored as a span
};

/// How a model's annotation came about.
struct Remarks {
    QString error;
    QStringList repairs;
    QList<DroppedSpan> dropped;
    std::optional<QString> reply; // only where no run keeps it

    static Remarks of(const Annotation& annotation);
    void storeIn(Annotation& annotation) const;
};

Annotation failedAnnotation(const QString& error);

} // namespace spanbench
