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
    m_counts = {};
    m_places.assign(m_all.empty() ? 0 : m_all.back().document + 1, {});
    for (int i = 0; i < std::ssize(m_all); ++i) {
        m_places[m_all[i].document].inAll = i;
        m_counts.byState.at(size_t(m_all[i].state)) += m_all[i].excluded ? 0 : 1;
    }
    for (int row = 0; row < std::ssize(m_listed); ++row)
        m_places[m_listed[row]].row = row;
    endResetModel();
}

void AssignmentModel::setState(DocumentIndex document, State state)
{
    if (placesOf(document).inAll < 0)
        return;
    Assignment& own = m_all[placesOf(document).inAll];
    if (!own.excluded) {
        --m_counts.byState.at(size_t(own.state));
        ++m_counts.byState.at(size_t(state));
    }
    own.state = state;
    if (const int place = rowOf(document); place >= 0)
        emit dataChanged(index(place), index(place));
}

AssignmentModel::Places AssignmentModel::placesOf(DocumentIndex document) const
{
    return document >= 0 && document < std::ssize(m_places) ? m_places[document] : Places();
}

int AssignmentModel::rowOf(DocumentIndex document) const
{
    return placesOf(document).row;
}

const Assignment& AssignmentModel::at(int row) const
{
    return m_all[m_places[m_listed[row]].inAll];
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
        return own.excluded                                                  ? tr("excluded")
               : own.sentBack && own.state != State::Finished                ? tr("sent back")
               : own.differs                                                 ? tr("ruled otherwise")
               : std::ranges::binary_search(m_discussed, own.document)       ? tr("comments")
               : own.state == State::Draft || own.state == State::Unreviewed ? stateTitle(own.state)
                                                                             : QString();
    case FigureRole:
        return own.state == State::Finished ? u"✓"_s : own.state == State::Unreviewed ? u"~"_s : QString();
    case AlarmRole:
        return own.differs || (own.sentBack && own.state != State::Finished);
    case DimmedRole:
        return own.state == State::Finished || own.excluded;
    case Qt::AccessibleDescriptionRole:
        return describeRow(index);
    default:
        return {};
    }
}

} // namespace spanbench::ui
