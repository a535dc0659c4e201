#include "ui/shared/spantable/SpanTableModel.h"

#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/widgets/PlainText.h"

#include <QColor>
#include <QFont>

namespace spanbench::ui {

SpanTableModel::SpanTableModel(const Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session)
{
    constexpr int charactersKept = 8'000'000;
    m_documents.setMaxCost(charactersKept);
}

void SpanTableModel::setListing(SpanListing listing)
{
    std::vector<ListedSpan> ticked = tickedRows();
    std::ranges::sort(ticked, {}, &ListedSpan::key);
    beginResetModel();
    if (listing.dataset != m_listing.dataset)
        m_documents.clear();
    m_listing = std::move(listing);
    setTicks(
        [&](int row) { return std::ranges::binary_search(ticked, m_listing.rows[row].key(), {}, &ListedSpan::key); });
    makeLines();
    endResetModel();
}

void SpanTableModel::makeLines()
{
    m_lines.clear();
    for (int number = 0; number < std::ssize(m_listing.groups); ++number) {
        const StringGroup& group = m_listing.groups[number];
        m_lines.push_back({number, group.rows});
        if (!isUnfolded(group))
            continue;
        for (int row = group.rows.start; row < group.rows.end; ++row)
            m_lines.push_back({number, {row, row + 1}, false});
    }
}

int SpanTableModel::findLine(const QString& text, bool overlapsSpans, int below) const
{
    const auto head = std::ranges::find_if(m_lines, [&](const Line& each) {
        return m_listing.groups[each.group].text == text && m_listing.groups[each.group].overlapsSpans == overlapsSpans;
    });
    if (head == m_lines.end())
        return -1;
    const bool unfolded = isUnfolded(m_listing.groups[head->group]);
    return int(head - m_lines.begin()) + (unfolded ? std::min(below, head->rows.length()) : 0);
}

int SpanTableModel::headOf(int number) const
{
    return line(number).isHead ? number : number - (line(number).rows.start - groupAt(number).rows.start) - 1;
}

bool SpanTableModel::isUnfolded(const StringGroup& group) const
{
    constexpr size_t fewRows = 60;
    return group.rows.length() > 1 &&
           m_unfolded.value(group.text, m_listing.rows.size() <= fewRows || m_listing.groups.size() == 1);
}

void SpanTableModel::setUnfolded(const StringGroup& group, bool unfolded)
{
    beginResetModel();
    m_unfolded.insert(group.text, unfolded);
    makeLines();
    endResetModel();
}

void SpanTableModel::setTicks(const std::function<bool(int)>& isTicked)
{
    std::vector<int> before(m_listing.rows.size() + 1);
    for (int row = 0; row < allRows().end; ++row)
        before[row + 1] = before[row] + (isTicked(row) ? 1 : 0);
    m_ticksBefore = std::move(before);
}

void SpanTableModel::announceTicks()
{
    if (!m_lines.empty())
        emit dataChanged(index(0, Tick), index(rowCount() - 1, Tick));
    emit ticksChanged();
}

void SpanTableModel::toggleTicks(Range rows)
{
    const bool tick = tickCount(rows) < rows.length();
    setTicks([&](int row) { return rows.contains(row) ? tick : tickCount({row, row + 1}) > 0; });
    announceTicks();
}

void SpanTableModel::tickOnly(const std::function<bool(const StringGroup&, const ListedSpan&)>& isWanted)
{
    auto group = m_listing.groups.begin();
    setTicks([&](int row) {
        group += row == group->rows.end ? 1 : 0;
        return isWanted(*group, m_listing.rows[row]);
    });
    announceTicks();
}

std::vector<ListedSpan> SpanTableModel::tickedRows() const
{
    std::vector<ListedSpan> ticked;
    for (int row = 0; row < allRows().end; ++row) {
        if (tickCount({row, row + 1}) > 0)
            ticked.push_back(m_listing.rows[row]);
    }
    return ticked;
}

Document SpanTableModel::documentOf(const ListedSpan& row) const
{
    if (const Document* known = m_documents.object(row.document))
        return *known;
    // An exception must not pass through the view's painting.
    const auto read = attempt([&] { return m_session.project().document(m_listing.dataset, row.document); });
    if (!read)
        return {row.document};
    constexpr qsizetype leastCost = 4000;
    m_documents.insert(row.document, new Document(*read),
                       std::clamp<qsizetype>(read->text.length(), leastCost, m_documents.maxCost()));
    return *read;
}

Snippet SpanTableModel::snippetAt(int number) const
{
    if (line(number).isHead && isUnfolded(groupAt(number)))
        return {};
    const ListedSpan& row = m_listing.rows[line(number).rows.start];
    const Text text = documentOf(row).text;
    return row.range.end <= text.length() ? snippetOf(text, row.range) : Snippet();
}

QString SpanTableModel::describeLabels(const Line& shown) const
{
    const auto nameOf = [this](LabelId id) {
        return id == noLabel ? tr("no span") : excerpt(m_session.ontology().label(id).name, 100);
    };
    const StringGroup& group = m_listing.groups[shown.group];
    if (!shown.isHead || group.labels.size() == 1)
        return nameOf(m_listing.rows[shown.rows.start].label);
    QStringList parts;
    for (const auto& [id, count] : group.labels)
        parts << nameOf(id) + u' ' + grouped(count);
    return (group.mixed ? u"≠ "_s : QString()) + parts.join(u" · "_s);
}

QString SpanTableModel::textAt(int number, int column) const
{
    const Line& shown = line(number);
    const StringGroup& group = groupAt(number);
    const ListedSpan& row = m_listing.rows[shown.rows.start];
    const bool single = shown.rows.length() == 1;
    switch (column) {
    case String:
        if (!shown.isHead)
            return {};
        return single ? excerpt(group.text, 200) : (isUnfolded(group) ? u"▾ "_s : u"▸ "_s) + excerpt(group.text, 200);
    case Passage: {
        const Snippet snippet = snippetAt(number);
        return snippet.match.isEmpty() ? QString() : u"%1[%2]%3"_s.arg(snippet.before, snippet.match, snippet.after);
    }
    case Labels:
        return describeLabels(shown);
    case Remark:
        if (shown.isHead && group.overlapsSpans)
            return tr("overlaps other spans");
        return single ? excerpt(m_listing.remarks[row.remark], 500) : QString();
    case Title:
        return single ? excerpt(documentOf(row).title()) : spanbench::tr("%Ln place(s)", nullptr, shown.rows.length());
    default:
        return {};
    }
}

QColor SpanTableModel::colorAt(const Line& shown, int column) const
{
    const StringGroup& group = m_listing.groups[shown.group];
    if (column != Labels)
        return column == String ? theme().ink : theme().muted;
    if (shown.isHead && group.labels.size() > 1)
        return group.mixed ? theme().warning : theme().ink;
    const LabelId id = m_listing.rows[shown.rows.start].label;
    return id == noLabel ? theme().muted : labelColor(m_session.ontology().label(id));
}

QVariant SpanTableModel::data(const QModelIndex& index, int role) const
{
    const Line& shown = line(index.row());
    if (role == Qt::CheckStateRole && index.column() == Tick) {
        const int ticks = tickCount(shown.rows);
        return ticks == 0 ? Qt::Unchecked : ticks < shown.rows.length() ? Qt::PartiallyChecked : Qt::Checked;
    }
    if (role == Qt::ForegroundRole)
        return colorAt(shown, index.column());
    if (role == Qt::FontRole && index.column() == String) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return bold;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = textAt(index.row(), index.column());
    return role == Qt::DisplayRole || text.isEmpty() ? text : plainTip(text);
}

QVariant SpanTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{QString(), tr("String"), tr("In context"), tr("Label"), tr("Note"), tr("Document")}.value(
        section);
}

} // namespace spanbench::ui
