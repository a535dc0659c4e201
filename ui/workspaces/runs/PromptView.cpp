#include "ui/workspaces/runs/PromptView.h"

#include "ui/foundation/Looks.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Styling.h"

#include <QScrollBar>
#include <QTextBlock>

namespace spanbench::ui {

PromptView::PromptView()
{
    named(this, "promptLines", tr("The prompt"));
    setReadOnly(true);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
    Looks::follow(this, [this] { write(); });
}

void PromptView::showLines(std::vector<PromptLine> lines)
{
    if (std::exchange(m_lines, std::move(lines)) != m_lines)
        write();
}

void PromptView::write()
{
    constexpr int mostUnchanged = 5;
    clear();
    QTextCursor cursor(document());
    const auto add = [&](const QString& text, const QTextBlockFormat& block, const QTextCharFormat& format) {
        if (!document()->isEmpty())
            cursor.insertBlock();
        cursor.setBlockFormat(block);
        cursor.insertText(text, format);
    };
    QTextCharFormat quiet;
    quiet.setForeground(theme().muted);
    for (auto line = m_lines.begin(); line != m_lines.end();) {
        const PromptLine::Part part = line->part;
        QTextBlockFormat spaced;
        spaced.setTopMargin(12);
        QTextCharFormat bold;
        bold.setFontWeight(QFont::DemiBold);
        add(PromptLine::titleOf(part), spaced, bold);
        int unchanged = 0;
        for (; line != m_lines.end() && line->part == part; ++line) {
            const bool same = line->change == PromptLine::Same;
            // The rules are what the user works on, so all of them show.
            if (same && part != PromptLine::Rules && ++unchanged > mostUnchanged)
                continue;
            QTextBlockFormat block;
            block.setTopMargin(2);
            if (!same)
                block.setBackground(withAlpha(line->change == PromptLine::Added ? theme().good : theme().bad, 0.13));
            add(std::array{QString(), u"+ "_s, u"− "_s}.at(line->change) +
                    excerpt(line->text, PromptParts::longestRule),
                block, same && part == PromptLine::Definitions ? quiet : QTextCharFormat());
        }
        if (unchanged > mostUnchanged)
            add(tr("Lines not shown, all unchanged: %1").arg(unchanged - mostUnchanged), {}, quiet);
    }
}

} // namespace spanbench::ui
