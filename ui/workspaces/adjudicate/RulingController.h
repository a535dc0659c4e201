#pragma once

#include "core/project/Judging.h"
#include "core/review/ReviewBoard.h"
#include "ui/workspaces/adjudicate/Choices.h"

#include <QObject>

class QWidget;

namespace spanbench::ui {

class LiveBoard;
class Session;

/// The item before the judge, and what the judge can do to it. Each ruling is one saved edit, or throws the
/// reason why not. The rules are in core/project/Judging.h.
class RulingController : public QObject {
    Q_OBJECT
public:
    RulingController(Session& session, const LiveBoard& board, QWidget* parent);

    void setItem(const ReviewItem& item);
    const ReviewItem& item() const { return m_item; }
    bool hasItem() const { return m_item.document >= 0; }
    const DocumentReview& review() const { return m_review; }
    /// Null unless the item is one.
    const Dispute* dispute() const;
    const std::vector<Choice>& choices() const { return m_choices; }
    /// How many open disputes are alike, this one included if it is open.
    int alikeCount() const;

    const ChoiceOptions& options() const { return m_options; }
    void setDisplay(bool hideNames, bool shuffle);
    /// 0 for none.
    void setRun(LayerId run);

    void choose(int choice, bool forAlike);
    void chooseByKey(const QString& key, bool forAlike);
    void takeOpinion();
    /// Confirms the ruling, after an annotator's change.
    void keep();
    void reopenRuling();
    /// For the latest ruling if this item has none, since a ruling moves on at once.
    void askForReason();
    void comment(const QString& text);
    /// The judge has ruled on the item in hand in some other way.
    void noteRuling() { m_latest = m_item; }

signals:
    void changed();
    void ruled();

private:
    void load();
    void decide(const Choice& choice);
    void offerAlike(const AlikeRuling& alike);

    Session& m_session;
    const LiveBoard& m_board;
    QWidget* m_window;
    ReviewItem m_item;
    ReviewItem m_latest;
    DocumentReview m_review;
    std::vector<Choice> m_choices;
    ChoiceOptions m_options;
    LayerId m_run = 0;
};

} // namespace spanbench::ui
