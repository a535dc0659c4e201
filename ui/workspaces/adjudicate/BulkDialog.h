#pragma once

#include "core/review/Rulings.h"
#include "ui/foundation/Job.h"
#include "ui/widgets/TickDialog.h"

class QLabel;
class QWidget;

namespace spanbench::ui {

class Session;

/// Shows what one rule would make of many disputes, and rules on those that stay ticked.
class BulkDialog : public TickDialog {
    Q_OBJECT
public:
    /// Without a rule, the judge chooses among the suggestions, the majority and each annotator.
    BulkDialog(QWidget* parent, Session& session, const Round& round, std::vector<DocumentRange> disputes,
               const std::optional<BulkRule>& rule = {});

    /// Stays open until the rulings are saved.
    void accept() override;

signals:
    void ruled();

private:
    void preview();

    Session& m_session;
    Round m_round;
    std::vector<DocumentRange> m_disputes;
    BulkRule m_rule;
    std::vector<Proposal> m_proposals;
    QLabel* m_effect;
    Job m_job{this};
};

} // namespace spanbench::ui
