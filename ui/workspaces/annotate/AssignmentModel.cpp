#include "ui/workspaces/annotate/AssignmentModel.h"

#include "ui/session/Session.h"
#include "ui/widgets/RowList.h"

#include <algorithm>

namespace spanbench::ui {

AssignmentModel::AssignmentModel(Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {}

void AssignmentModel::reset(std::vector<Assignment> all, std::vector<DocumentIndex> listed,
                            std::vector<DocumentIndex> discussed)
{
    beginResetModel();
    m_all = std::move(all);
    m_listed = std::move(listed);
    m_discussed = std::move(discussed);
    m_total = int(std::ranges::count(m_all, false, &Assignment::excluded));
    m_finished = int(std::ranges::count_if(
        m_all, [](const Assignment& own) { return own.state == State::Finished && !own.excluded; }));
    endResetModel();
}

void AssignmentModel::setState(DocumentIndex document, State state)
{
    const auto found = std::ranges::lower_bound(m_all, document, {}, &Assignment::document);
    if (found == m_all.end() || found->document != document)
        return;
    if (!found->excluded)
        m_finished += int(state == State::Finished) - int(found->state == State::Finished);
    found->state = state;
    if (const int place = rowOf(document); place >= 0)
        emit dataChanged(index(place), index(place));
}

int AssignmentModel::rowOf(DocumentIndex document) const
{
    const auto found = std::ranges::lower_bound(m_listed, document);
    return found != m_listed.end() && *found == document ? int(found - m_listed.begin()) : -1;
}

const Assignment& AssignmentModel::at(int row) const
{
    return *std::ranges::lower_bound(m_all, m_listed[row], {}, &Assignment::document);
}

int AssignmentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_listed.size());
}

QVariant AssignmentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Assignment& own = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
    case SnippetRole: {
        const auto head =
            attempt([&] { return m_session.project().documentHead(m_session.dataset().id, own.document); });
        return !head ? QString() : role == SnippetRole ? excerpt(head->text.string(), 120) : excerpt(head->title());
    }
    case StatusRole:
        return own.excluded                                            ? tr("excluded")
               : own.differs                                           ? tr("ruled otherwise")
               : std::ranges::binary_search(m_discussed, own.document) ? tr("comments")
               : own.state == State::Draft                             ? tr("draft")
                                                                       : QString();
    case FigureRole:
        return own.state == State::Finished ? u"✓"_s : QString();
    case AlarmRole:
        return own.differs;
    case DimmedRole:
        return own.state == State::Finished || own.excluded;
    case Qt::AccessibleDescriptionRole:
        return describeRow(index);
    default:
        return {};
    }
}

} // namespace spanbench::ui
