#include "ui/workspaces/adjudicate/ReadingCards.h"

#include "core/review/Rulings.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/spanview/LinePainter.h"
#include "ui/spanview/SpanView.h"
#include "ui/widgets/KeyCap.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QAbstractButton>
#include <QGuiApplication>
#include <QPainter>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

class ReadingCard : public QAbstractButton {
public:
    ReadingCard()
    {
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void setContent(const Choice& choice, const Text& passage, std::vector<Mark> marks, const Ontology& ontology)
    {
        m_choice = choice;
        m_flow.setText(passage);
        m_flow.setOntology(m_ontology = ontology);
        m_flow.setMarks({MarkIndex(std::move(marks))});
        updateGeometry();
        update();
    }

    int heightForWidth(int width) const override
    {
        fit(width);
        int text = 0;
        for (int block = 0; !m_choice.spans.empty() && block < m_flow.blockCount(); ++block)
            text += m_flow.layout(block).height();
        return std::max(text, 2 * fontMetrics().height()) + wrapped(m_choice.valueText, width).height() +
               wrapped(m_choice.details.join(u'\n'), width).height() + 2 * padding;
    }

    QSize sizeHint() const override { return {400, heightForWidth(width())}; }

    bool dimmed = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(dimmed ? 0.45 : 1);
        painter.setPen(m_choice.inHand  ? QPen(theme().accent, 2)
                       : m_choice.ruled ? QPen(theme().good, 2)
                                        : QPen(theme().border));
        painter.setBrush(underMouse() ? theme().panel : theme().page);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        fit(width());
        const int lineHeight = m_metrics.textHeight;
        if (!m_choice.key.isEmpty())
            paintKeyCap(painter, {12, padding + lineHeight / 2}, m_choice.key);

        if (m_choice.inHand)
            paintKeyCap(painter, {12, height() - padding - 8}, u"↵"_s);

        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        painter.setFont(small);
        QRect side(width() - sideWidth(width()), padding, sideWidth(width()) - 10, fontMetrics().height());
        for (const QString& line :
             {m_choice.who,
              m_choice.ruled ? QStringList{spanbench::tr("✓ stands"), m_choice.note}.join(u"  "_s) : m_choice.note}) {
            painter.setPen(m_choice.ruled ? theme().good : theme().muted);
            painter.drawText(side, Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(line, Qt::ElideRight, side.width()));
            side.translate(0, line.isEmpty() ? 0 : side.height());
        }
        painter.setFont(font());
        int bottom = height() - padding;
        for (const auto& [text, color] :
             {std::pair(m_choice.details.join(u'\n'), m_choice.valueText.isEmpty() ? theme().ink : theme().muted),
              std::pair(m_choice.valueText, theme().accent)}) {
            const QRect place = wrapped(text, width());
            bottom -= place.height();
            painter.setPen(color);
            painter.drawText(place.translated(0, bottom), Qt::TextWordWrap, text);
        }
        painter.translate(textLeft, padding);
        if (m_choice.spans.empty()) {
            painter.setFont(m_metrics.text);
            painter.setPen(theme().muted);
            painter.drawText(QRect(0, 0, width(), lineHeight), Qt::AlignVCenter, spanbench::tr("No entity here"));
            return;
        }
        for (int block = 0; block < m_flow.blockCount(); ++block) {
            const BlockLayout& lines = m_flow.layout(block);
            for (int line = 0; line < std::ssize(lines.lines()); ++line)
                paintLine(painter, lines, line, 0, {}, m_ontology, m_metrics);
            painter.translate(0, lines.height());
        }
    }

private:
    static constexpr int padding = 6;
    static constexpr int textLeft = 44;

    int sideWidth(int whole) const { return std::min(whole * 2 / 9, fontMetrics().height() * 11); }

    QRect wrapped(const QString& text, int whole) const
    {
        const QRect room(textLeft, 0, std::max(60, whole - textLeft - 12), 0);

        return room.adjusted(0, 0, 0,
                             text.isEmpty() ? 0 : fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height());
    }

    void fit(int whole) const
    {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * (m_flow.text().length() > 60 ? 1.05 : 1.25) * SpanView::zoom() / 100);
        const int width = std::max(60, whole - textLeft - sideWidth(whole) - 12);
        if (std::exchange(m_width, width) != width || large != m_metrics.text)
            m_flow.setGeometry(m_metrics = ViewMetrics(large), width);
    }

    Choice m_choice;
    Ontology m_ontology;
    mutable ViewMetrics m_metrics;
    mutable int m_width = 0;
    mutable TextFlow m_flow;
};

ReadingCards::ReadingCards() : m_layout(column({}, 5))
{
    named(this, "readings", tr("Readings"));
    setFocusPolicy(Qt::StrongFocus);
    setLayout(m_layout);
}

void ReadingCards::setChoices(const std::vector<Choice>& choices, const Text& text, Range extent,
                              const SpanList& settled, const Ontology& ontology)
{
    for (const Choice& choice : choices) {
        for (const Span& span : choice.spans)
            extent = {std::min(extent.start, span.start), std::max(extent.end, span.end)};
    }
    extent.end = std::min(extent.end, extent.start + (ontology.structure == Structure::WholeDocument ? 60 : 1500));
    const bool dense = !extent.isEmpty() && QChar::script(text.at(extent.start)) == QChar::Script_Han;
    const Range shown = surroundings(text, extent, dense ? 10 : extent.length() > 40 ? 12 : 24);
    const QString lead = shown.start > 0 ? u"…"_s : QString();
    QString passage = lead + text.slice(shown) + (shown.end < text.length() ? u"…"_s : QString());
    const int origin = shown.start - int(lead.size());
    // Readings may differ in nothing but white space at an edge.
    const Text spaced(passage);
    std::ranges::replace_if(
        passage, [](QChar unit) { return unit.isSpace(); }, QChar(u' '));
    for (const Choice& choice : choices) {
        for (const Span& span : choice.spans) {
            for (const int edge : {span.start, span.end - 1}) {
                if (shown.contains(edge) && QChar::isSpace(text.at(edge)))
                    passage[spaced.toUtf16(edge - origin).index] = visibleSpace(QChar(text.at(edge)));
            }
        }
    }

    while (m_cards.size() < std::ssize(choices)) {
        auto* card = new ReadingCard;
        on(card, &ReadingCard::clicked, this, [this, index = int(m_cards.size())] {
            emit chosen(index, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
        });
        m_layout->addWidget(card);
        m_cards << card;
    }
    QStringList descriptions;
    m_inHand = nullptr;
    for (int i = 0; i < m_cards.size(); ++i) {
        m_cards[i]->setVisible(i < std::ssize(choices));
        if (i >= std::ssize(choices))
            continue;
        const Choice& choice = choices[i];
        m_inHand = choice.inHand ? m_cards[i] : m_inHand;
        std::vector<Mark> marks;
        for (const Span& span : overlapping(united(overlapping(settled, extent), choice.spans), shown))
            marks.push_back({{std::max(span.start, shown.start) - origin, std::min(span.end, shown.end) - origin},
                             span.label,
                             contains(choice.spans, span) ? Mark::Strong : Mark::Quiet});
        m_cards[i]->setContent(choice, Text(passage), std::move(marks), ontology);
        QStringList parts{choice.key, describeSpans(choice.spans, text, ontology), choice.who, choice.note,
                          choice.ruled ? tr("stands") : QString()};
        parts << choice.valueText << choice.details;
        parts.removeAll(QString());
        descriptions << parts.join(u" · "_s);
        m_cards[i]->setAccessibleName(descriptions.last());
        m_cards[i]->setToolTip(plainTip(descriptions.last()));
    }
    setAccessibleName(descriptions.join(u'\n'));
}

void ReadingCards::setDimmed(bool dimmed)
{
    for (ReadingCard* card : std::as_const(m_cards))
        card->dimmed = dimmed;
    update();
}

} // namespace spanbench::ui
