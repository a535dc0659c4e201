#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

/// What the columns of a file with a token on each row hold. Columns count from 0.
struct ColumnLayout {
    /// From the header, in lower case; else the numbers from 1.
    QStringList names;
    bool hasHeader = false;
    int token = 0;
    /// The entities' tags, and then those of spans nested in them. Empty if the rows are not tokens with tags.
    QList<int> tags;
    int prediction = -1;
    /// Other columns of tags, which are not read.
    QList<int> unread;
    /// A new value in one of these begins a sentence.
    QList<int> sentenceKeys;
    QString outside = u"O"_s;
    /// Such as "en:", which WikiANN puts before each token.
    QString language;
    bool prefixed = true;
    bool unspaced = false;
    /// Each character has its place in its word appended, as in the Weibo corpus.
    bool numbered = false;
};

/// Whether a header's cell names a column of tokens.
bool namesTokens(const QString& name);

/// The median number of cells in a row.
qsizetype usualWidth(QList<QStringList> rows);

/// Judges by a sample of the rows. `header` may be empty. The user's choice of fields has the last word.
ColumnLayout layoutOfColumns(const QList<QStringList>& rows, const QStringList& header, const ReadOptions& options);

} // namespace spanbench
