#include "ui/shared/ThreadView.h"

#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <Qt>

namespace spanbench::ui {

ThreadView::ThreadView(const std::function<QString()>& prompt)
    : m_comments(named(paragraph(), "comments")), m_draft(named(new QLineEdit, "comment"))
{
    m_comments->setTextFormat(Qt::RichText);
    Looks::follow(this, [this, prompt] {
        m_draft->setPlaceholderText(prompt());
        m_draft->setAccessibleName(prompt());
    });
    m_draft->setFocusPolicy(Qt::ClickFocus);
    setLayout(column({m_comments, m_draft}, 4));
    on(m_draft, &QLineEdit::returnPressed, this, [this] {
        if (const QString text = m_draft->text().trimmed(); !text.isEmpty())
            emit written(text);
        emit left();
    });
}

void ThreadView::setComments(const QString& key, const std::vector<Comment>& comments, const Text* text)
{
    if (key != m_key) {
        m_drafts.insert(std::exchange(m_key, key), m_draft->text());
        m_draft->setText(m_drafts.take(key));
    }
    QString markup;
    for (const Comment& comment : comments) {
        const QString passage = comment.sendsBack ? tr("sent it back:")
                                : text            ? u"“%1”"_s.arg(excerpt(text->slice(comment.range), 40))
                                                  : QString();
        markup += u"<p style='margin:2px 0'><b>%1</b> <span style='color:%2'>%3</span> %4</p>"_s.arg(
            comment.author.toHtmlEscaped(), theme().muted.name(), passage.toHtmlEscaped(),
            comment.text.toHtmlEscaped());
    }
    m_comments->setText(markup);
    m_comments->setVisible(!comments.empty());
}

void ThreadView::startWriting()
{
    m_draft->setFocus();
}

void ThreadView::clearDraft()
{
    m_draft->clear();
}

void ThreadView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace spanbench::ui
