#pragma once

#include "core/formats/read/ColumnLayout.h"
#include "core/formats/read/Tokens.h"

namespace spanbench {

/// Makes a document of each sentence in rows of one token, be they CoNLL's lines or the rows of a table.
class TokenRows {
public:
    /// Says which columns it reads.
    TokenRows(ReadContext& context, ColumnLayout layout, const SourceFile& file);

    void add(QStringList cells, qint64 line);
    /// Such as "# text = …", which belongs to the next sentence.
    void addComment(const QString& comment, qint64 line);
    void beginGroup();
    void endSentence();
    void finish();

private:
    void giveSentence();
    void readTags(Record& record, const TokenText& joined, int column);

    ReadContext& m_context;
    ColumnLayout m_layout;
    const SourceFile& m_file;
    std::vector<QStringList> m_rows;
    QHash<int, QString> m_keys;
    QHash<QString, QString> m_comments;
    qint64 m_line = 0;
    QString m_group;
    int m_groups = 0;
    qint64 m_sentences = 0;
    /// The number of the last word that a token such as "zum" stands for in CoNLL-U.
    int m_contractedUpTo = 0;
    qint64 m_openedInside = 0;
    bool m_usesEnds = false;
};

} // namespace spanbench
