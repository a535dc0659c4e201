#include "ui/workspaces/annotate/GuideNews.h"

#include "core/project/Annotating.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBrowser>

namespace spanbench::ui {

GuideNews::GuideNews(Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_lines(named(new QTextBrowser, "guideNews", tr("Changed in the guidelines")))
{
    setRole(m_lines, "plain");
    m_lines->setFocusPolicy(Qt::NoFocus);
    setLayout(column(
        {row({heading(tr("Changed")), nullptr, button(actions["annotate.readGuide"], "link", tr("I have read this"))},
             0, {4, 0, 6, 0}),
         m_lines},
        0, {0, 0, 0, 8}));
    hide();
    on(m_lines->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
       [this](QSizeF size) { m_lines->setFixedHeight(std::min(int(size.height()) + 6, fontMetrics().height() * 12)); });
    const auto markRead = [this] {
        if (!isHidden())
            m_session.announce(
                markGuideRead(m_session.project(), m_session.roundOf(m_layer), person(), m_session.ontology()));
        showFor(m_layer);
    };
    actions.handle("annotate.readGuide", this, markRead, scope);
}

QString GuideNews::person() const
{
    for (const Member& member : m_session.roundOf(m_layer).members) {
        if (member.layer == m_layer)
            return member.name;
    }
    return {};
}

void GuideNews::showFor(LayerId layer)
{
    m_layer = layer;
    const GuideChanges changes =
        unreadGuide(m_session.project(), m_session.roundOf(layer), person(), m_session.ontology());
    m_lines->clear();
    QTextCursor cursor(m_lines->document());
    for (const bool added : {true, false}) {
        QTextCharFormat format;
        format.setForeground(added ? theme().ink : theme().muted);
        format.setBackground(added ? withAlpha(theme().accent, 0.14) : QColor(Qt::transparent));
        format.setFontStrikeOut(!added);
        for (const QString& line : added ? changes.added : changes.removed) {
            if (!cursor.atStart())
                cursor.insertBlock();
            cursor.insertText((added ? u"+ "_s : u"− "_s) + line, format);
        }
    }
    m_lines->moveCursor(QTextCursor::Start);
    setVisible(!changes.isEmpty());
}

} // namespace spanbench::ui
