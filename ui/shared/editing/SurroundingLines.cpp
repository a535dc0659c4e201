#include "ui/shared/editing/SurroundingLines.h"

#include "ui/session/Session.h"
#include "ui/widgets/Styling.h"

#include <Qt>

namespace spanbench::ui {

SurroundingLines::SurroundingLines(Session& session, int direction, int count)
    : m_session(session), m_direction(direction), m_count(count)
{
    named(this, direction < 0 ? "linesBefore" : "linesAfter");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(80);
    setRole(this, "faint");
    scaleFont(this, 1.2);
    setIndent(16);
    hide();
}

void SurroundingLines::showFor(const Round& round, const Document& document)
{
    QStringList lines;
    m_session.guard(
        [&] { lines = store::neighbours(m_session.db(), m_session.dataset(), round, document, m_direction, m_count); });
    setText(lines.join(u'\n'));
    setVisible(!lines.isEmpty());
}

} // namespace spanbench::ui
