#pragma once

#include "core/review/Mistakes.h"

#include <QWidget>

class QLabel;

namespace spanbench::ui {

class Concordance;
class FigureTable;

/// A person's usual mistakes, beside examples of the chosen one.
class MistakesView : public QWidget {
    Q_OBJECT

public:
    MistakesView();

    /// `ifNone` says why there may be none.
    void setMistakes(std::vector<Mistake> mistakes, const Ontology& ontology, const QString& ifNone);
    /// Null if there is none.
    const Mistake* chosen() const;

signals:
    void exampleChosen(const spanbench::Mistake::Example& example);

private:
    void choose(int place);

    std::vector<Mistake> m_mistakes;
    int m_chosen = 0;
    FigureTable* m_kinds;
    Concordance* m_examples;
    QWidget* m_lists;
    QLabel* m_none;
};

} // namespace spanbench::ui
