#pragma once

#include "core/review/Campaign.h"

#include <QDialog>

namespace spanbench::ui {

/// What an annotator has done in all their rounds, and where they usually differ from the rulings.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    SummaryDialog(QWidget* parent, const OwnSummary& summary, const Ontology& ontology);

signals:
    void exampleChosen(const spanbench::Mistake::Example& example);
};

} // namespace spanbench::ui
