#pragma once

#include "ui/workspaces/adjudicate/Choices.h"

#include <QWidget>

class QBoxLayout;

namespace spanbench::ui {

class ReadingCard;

/// The choices, each as the disputed passage with that choice's spans.
class ReadingCards : public QWidget {
    Q_OBJECT
public:
    ReadingCards();

    /// `settled` are shown quietly in every card.
    void setChoices(const std::vector<Choice>& choices, const Text& text, Range extent, const SpanList& settled,
                    const Ontology& ontology);
    /// Null if there is none.
    QWidget* cardInHand() const { return m_inHand; }
    /// While the keys go elsewhere.
    void setDimmed(bool dimmed);

signals:
    void chosen(int choice, bool forAlike);

private:
    QBoxLayout* m_layout;
    QList<ReadingCard*> m_cards;
    QWidget* m_inHand = nullptr;
};

} // namespace spanbench::ui
