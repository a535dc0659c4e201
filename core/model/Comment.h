#pragma once

#include "core/model/Layer.h"

namespace spanbench {

/// A remark on a passage. Those on overlapping passages form a thread, and none is ever changed.
struct Comment {
    static constexpr LayerId ofJudge = 0;
    static constexpr LayerId ofOther = -1;

    DocumentIndex document = 0;
    Range range;
    LayerId layer = ofJudge; // the author's
    QString author;
    QString text;
    qint64 time = 0;
    QByteArray uid;
    /// The annotators whom the judge answers, and who may read it at once.
    QList<LayerId> readers;
    /// It is the reason for sending the document back, and nobody else ever reads it.
    bool sendsBack = false;
};

} // namespace spanbench
