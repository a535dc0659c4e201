#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"
#include "core/formats/read/Tables.h"
#include "core/formats/read/TokenRows.h"

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {

namespace {

/// Reads rows as documents, as spans or as tokens, whichever the first ones show them to be.
class AnyRows {
public:
    AnyRows(ReadContext& context, const SourceFile& file, bool isTable)
        : m_context(context), m_file(file), m_mapper(context), m_endsAtGaps(isTable)
    {
    }

    void add(Json& row, qint64 line)
    {
        constexpr size_t sampleSize = 2000;
        if (!m_decided) {
            // A row that holds a list or a long text is no token.
            const bool mayBeToken = std::ranges::none_of(row, &Json::is_structured) && dumpJson(row).size() < 10'000;
            m_sample.emplace_back(std::move(row), line);
            if (!mayBeToken || m_sample.size() == sampleSize)
                decide(mayBeToken);
        } else if (m_tokens) {
            // An empty row ends a sentence, unless the rows say which sentence they belong to.
            if (m_endsAtGaps && line > std::exchange(m_lastLine, line) + 1)
                m_tokens->endSentence();
            m_tokens->add(cellsOf(row), line);
        } else {
            m_mapper.add(std::move(row), line);
        }
    }

    void finish()
    {
        if (!m_decided)
            decide(true);
        m_tokens ? m_tokens->finish() : m_mapper.flush();
    }

private:
    QStringList cellsOf(const Json& row) const
    {
        QStringList cells;
        for (const QString& name : m_header)
            cells << scalarOf(member(row, name.toUtf8().constData()));
        return cells;
    }

    std::optional<ColumnLayout> layoutOfTokens()
    {
        for (const auto& item : m_sample.front().first.items())
            m_header << fromUtf8(item.key());
        if (!m_header.filter(QRegularExpression(u"^(o$|[bi]-.)"_s)).isEmpty() &&
            std::ranges::none_of(m_header, namesTokens) && !m_header.contains(u"text")) {
            m_context.refuse(0, tr("These seem to be tokens and tags, without a header."),
                             tr("Put a row above them with a name for each column, among them “token” and “tag”."));
            throw ReadContext::Enough();
        }
        const auto& fields = m_context.options().fields;
        const bool named = std::ranges::any_of(m_header, namesTokens) || fields.contains(u"tokens"_s);
        if (!named && (!m_header.contains(u"text") || fields.contains(u"text"_s)))
            return std::nullopt;
        QList<QStringList> rows;
        for (const auto& [row, line] : m_sample)
            rows << cellsOf(row);
        const ColumnLayout layout = layoutOfColumns(rows, m_header, m_context.options());
        if (layout.tags.isEmpty())
            return std::nullopt;
        const auto rowsWith = [&](int column, const auto& holds) {
            return std::ranges::count_if(rows,
                                         [&](const QStringList& row) { return holds(row.value(column).trimmed()); });
        };
        const auto manyWords = rowsWith(layout.token, [](const QString& cell) {
            return cell.contains(u' ') || (cell.size() > 2 && cell.startsWith(u'['));
        });
        // A table of spans has no row for what is outside them.
        const auto outside = rowsWith(layout.tags.first(), [&](const QString& cell) {
            return cell == layout.outside || cell.isEmpty() || !m_context.options().tagNames.isEmpty();
        });
        // Short texts with a label for each are not tokens, even if the commonest label is "other".
        const bool prefixes = layout.prefixed && rowsWith(layout.tags.first(), [](const QString& cell) {
                                                     return cell.size() > 2 && isPrefixedTag(cell);
                                                 }) > 0;
        return 10 * manyWords < rows.size() && (named ? outside > 0 || prefixes : outside > 0 && prefixes)
                   ? std::optional(layout)
                   : std::nullopt;
    }

    /// A column such as "entity" quotes spans if nearly all of its cells stand in their rows' texts. Otherwise it may
    /// be what a label for the whole text is about.
    void findQuoteColumn()
    {
        for (const auto& item : m_sample.front().first.items()) {
            if (item.key() == "text" || !isColumnForQuotes(item.key()))
                continue;
            const auto quoting = std::ranges::count_if(m_sample, [&](const auto& sample) {
                const QString quote = stringOf(member(sample.first, item.key().c_str()));
                return std::ranges::count_if(sample.first,
                                             [&](const Json& cell) { return stringOf(cell).contains(quote); }) > 1;
            });
            if (20 * quoting >= 19 * std::ssize(m_sample))
                return m_mapper.setQuoteColumn(item.key());
        }
    }

    void decide(bool mayBeTokens)
    {
        m_decided = true;
        if (m_sample.empty())
            return;
        findQuoteColumn();
        if (const auto layout = mayBeTokens ? layoutOfTokens() : std::nullopt) {
            m_endsAtGaps = m_endsAtGaps && layout->sentenceKeys.isEmpty();
            m_tokens.emplace(m_context, *layout, m_file);
        }
        for (auto& [row, line] : std::exchange(m_sample, {}))
            add(row, line);
    }

    ReadContext& m_context;
    const SourceFile& m_file;
    RowMapper m_mapper;
    std::optional<TokenRows> m_tokens;
    std::vector<std::pair<Json, qint64>> m_sample;
    QStringList m_header;
    qint64 m_lastLine = 0;
    bool m_endsAtGaps;
    bool m_decided = false;
};

} // namespace

void readTable(ReadContext& context, const SourceFile& file)
{
    AnyRows rows(context, file, true);
    forEachTableRow(context, file, [&](Json& row, qint64 line) { rows.add(row, line); });
    rows.finish();
}

void readJsonRows(ReadContext& context, const SourceFile& file)
{
    AnyRows rows(context, file, false);
    forEachJsonRow(context, file, [&](Json& row, qint64 line) { rows.add(row, line); });
    rows.finish();
}

} // namespace spanbench
