#include "ui/widgets/HintBar.h"

#include "core/base/Error.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/Styling.h"

#include <QPainter>
#include <Qt>

namespace spanbench::ui {

HintBar::HintBar()
{
    scaleFont(this, 0.93);
    // Room for a message of two lines, so that showing one moves nothing.
    setFixedHeight(fontMetrics().height() * 2 + 4);
}

void HintBar::setHints(QList<KeyHint> hints)
{
    m_hints = std::move(hints);
    showMessage({});
}

void HintBar::showMessage(const QString& message)
{
    m_message = message;
    setAccessibleName(message);
    update();
}

void HintBar::showRefusalsIn(QObject* scope)
{
    showErrorsWith(scope, [this](const Error& error) {
        if (error.kind() == Error::Refused)
            showMessage(error.message());
        return error.kind() == Error::Refused;
    });
}

void HintBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int margin = 14;
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, theme().line);
    if (!m_message.isEmpty()) {
        painter.fillRect(rect(), withAlpha(theme().warning, 0.12));
        painter.setPen(theme().ink);
        painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignVCenter | Qt::TextWordWrap, m_message);
        return;
    }
    painter.setPen(theme().muted);
    int x = margin;
    for (const KeyHint& hint : std::as_const(m_hints)) {
        int needed = fontMetrics().horizontalAdvance(hint.meaning) + 2;
        for (const QString& key : hint.keys)
            needed += keyCapWidth(fontMetrics(), key) + 3;
        if (x + needed > width() - margin)
            break;
        int at = x;
        for (const QString& key : hint.keys)
            at += paintKeyCap(painter, {at, height() / 2}, key) + 3;
        painter.drawText(QRect(at + 2, 0, width(), height()), Qt::AlignVCenter, hint.meaning);
        x += needed + 12;
    }
}

} // namespace spanbench::ui
