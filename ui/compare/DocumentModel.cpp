#include "ui/compare/DocumentModel.h"

#include "core/store/Documents.h"
#include "ui/Session.h"
#include "ui/Theme.h"
#include "ui/compare/LiveScore.h"

#include <QPainter>

namespace spanbench::ui {

DocumentModel::DocumentModel(Session& session, const LiveScore& score, QObject* parent)
    : QAbstractListModel(parent), m_session(session), m_score(score)
{
    connect(&score, &LiveScore::rescored, this, [this](LayerId, DocumentIndex document) {
        if (const int row = rowOf(document); row >= 0)
            emit dataChanged(index(row), index(row));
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
    const auto read = attempt([&] { return store::documentHead(m_session.db(), m_dataset, document); });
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
        return tr("not annotated");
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
    return counted(score.differenceCount(), tr("%1 difference"), tr("%1 differences"));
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
    case FailedRole:
        return m_score.board().document(document).scope >= Scope::Partial;
    case Qt::AccessibleDescriptionRole:
        return QStringList{statusOf(document), data(index, FigureRole).toString(), headOf(document).snippet}.join(
            u", "_s);
    default:
        return {};
    }
}

void DocumentDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_Selected ? theme().selection : theme().hover);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -1.5, -1.5), 6, 6);
    }
    QRect line = option.rect.adjusted(8, 5, -8, -5);
    line.setHeight(line.height() / 2);
    const auto draw = [&](const QString& text, const QColor& color, int mostWidth, Qt::Alignment side) {
        const QString shown = painter->fontMetrics().elidedText(text, Qt::ElideRight, mostWidth);
        painter->setPen(color);
        painter->drawText(line, int(side | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextSingleLine, shown);
        return painter->fontMetrics().horizontalAdvance(shown);
    };
    line.translate(0, line.height());
    draw(index.data(DocumentModel::SnippetRole).toString(), theme().ink, line.width(), Qt::AlignLeft);
    line.translate(0, -line.height());

    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.92);
    painter->setFont(small);
    QString status = index.data(DocumentModel::StatusRole).toString();
    status = status.isEmpty() ? status : u" · "_s + status;
    line.adjust(0, 0, -6 - draw(index.data(DocumentModel::FigureRole).toString(), theme().muted, 99, Qt::AlignRight),
                0);
    const int forTitle = std::max(48, line.width() - painter->fontMetrics().horizontalAdvance(status) - 1);
    line.adjust(draw(index.data().toString(), theme().muted, forTitle, Qt::AlignLeft), 0, 0, 0);
    draw(status, index.data(DocumentModel::FailedRole).toBool() ? theme().bad : theme().muted, line.width(),
         Qt::AlignLeft);
    painter->restore();
}

} // namespace spanbench::ui
