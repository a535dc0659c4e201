#include "ui/workspaces/compare/DocumentModel.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/LiveScore.h"
#include "ui/widgets/RowList.h"

namespace spanbench::ui {

DocumentModel::DocumentModel(Session& session, const LiveScore& score, QObject* parent)
    : QAbstractListModel(parent), m_session(session), m_score(score)
{
    on(&score, &LiveScore::rescored, this, [this](LayerId, const std::vector<DocumentIndex>& documents) {
        if (documents.size() == 1) {
            if (const int row = rowOf(documents.front()); row >= 0)
                emit dataChanged(index(row), index(row));
        } else if (!m_documents.empty()) {
            // Drawing all rows in sight again is quicker than finding each of these among a million.
            emit dataChanged(index(0), index(int(m_documents.size()) - 1));
        }
    });
}

void DocumentModel::setDocuments(std::vector<DocumentIndex> documents)
{
    beginResetModel();
    m_documents = std::move(documents);
    if (std::exchange(m_dataset, m_session.dataset().id) != m_dataset)
        m_heads.clear();
    endResetModel();
}

int DocumentModel::rowOf(DocumentIndex document) const
{
    const auto found = std::ranges::find(m_documents, document);
    return found == m_documents.end() ? -1 : int(found - m_documents.begin());
}

int DocumentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_documents.size());
}

DocumentModel::Head DocumentModel::headOf(DocumentIndex document) const
{
    if (const Head* known = m_heads.object(document))
        return *known;
    const auto read = attempt([&] { return m_session.project().documentHead(m_dataset, document); });
    if (!read)
        return {{}, read.error()};
    Head head{excerpt(read->title()), excerpt(read->text.string(), 120)};
    m_heads.insert(document, new Head(head));
    return head;
}

QString DocumentModel::statusOf(DocumentIndex document) const
{
    const DocumentScore score = m_score.board().document(document);
    if (!m_score.isReady())
        return {};
    switch (score.scope) {
    case Scope::Absent:
        return m_session.dataset().excludedCount > 0 && m_session.project().isExcluded(m_dataset, document)
                   ? tr("excluded")
                   : tr("not annotated");
    case Scope::ReferenceUnfinished:
        return tr("not finished");
    case Scope::NotAttempted:
        return m_score.prediction().id == 0 ? QString() : tr("no prediction");
    case Scope::Failed:
        return tr("failed");
    case Scope::Partial:
        return tr("partial");
    case Scope::Scored:
        break;
    }
    if (score.differenceCount() == 0)
        return score.labels.isEmpty() ? tr("no spans") : tr("agrees");
    return spanbench::tr("%Ln difference(s)", nullptr, score.differenceCount());
}

QVariant DocumentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const DocumentIndex document = m_documents[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return headOf(document).title;
    case SnippetRole:
        return headOf(document).snippet;
    case StatusRole:
        return statusOf(document);
    case FigureRole: {
        const auto f1 = m_score.board().document(document).total().exact().f1();
        return f1 ? "F1 "_L1 + percent(f1, 0) : QString();
    }
    case AlarmRole:
        return m_score.board().document(document).scope >= Scope::Partial;
    case Qt::AccessibleDescriptionRole:
        return describeRow(index);
    default:
        return {};
    }
}

} // namespace spanbench::ui
