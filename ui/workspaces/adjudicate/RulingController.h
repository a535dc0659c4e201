#pragma once

#include "core/project/Judging.h"
#include "core/review/ReviewBoard.h"
#include "core/review/RulingSuggestions.h"
#include "ui/workspaces/adjudicate/Choices.h"

#include <QObject>

class QWidget;

namespace spanbench::ui {

class LiveBoard;
class OpinionSource;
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
    const DocumentReview& review() const { return *m_review; }
    /// Null unless the item is one.
    const Dispute* dispute() const;
    const std::vector<Choice>& choices() const { return m_choices; }
    /// How many open disputes are alike, this one included if it is open.
    int alikeCount() const;

    const ChoiceOptions& options() const { return m_options; }
    void setDisplay(bool hideNames, bool shuffle);
    OpinionSource& opinions() const { return *m_opinions; }
    /// Once shown, it stays as it is for as long as the item is in hand.
    const std::optional<SuggestedRuling>& suggestion() const { return m_suggestion; }
    bool hidesSuggestions() const { return m_hidesSuggestions; }
    void setHidesSuggestions(bool hides);

    /// To the next choice or the one before.
    void moveHand(int direction);
    /// Of an open dispute: the spans that editing starts from.
    SpanList readingInHand() const;

    void choose(int choice, bool forAlike);
    void chooseByKey(const QString& key, bool forAlike);
    void takeOpinion();
    /// Rules for the choice in hand, or else confirms what stands.
    void keep();
    void reopenRuling();
    /// For the latest ruling if this item has none, since a ruling moves on at once.
    void askForReason();
    void comment(const QString& text);
    /// The judge has ruled on the item in hand in some other way.
    void noteRuling() { m_latest = m_item; }

    /// Reads the item in hand again.
    void load();

signals:
    void changed();
    /// Whoever listens gives it the next item, or has it load this one again.
    void ruled();

private:
    void listChoices();
    void decide(const Choice& choice);
    void offerAlike(const AlikeRuling& alike);

    Session& m_session;
    const LiveBoard& m_board;
    QWidget* m_window;
    ReviewItem m_item;
    ReviewItem m_latest;
    std::shared_ptr<const DocumentReview> m_review = std::make_shared<const DocumentReview>();
    std::vector<Choice> m_choices;
    ChoiceOptions m_options;
    OpinionSource* m_opinions;
    std::optional<SuggestedRuling> m_suggestion;
    bool m_hidesSuggestions = false;
    /// The choice that the judge has moved to; else -1.
    /// A ruling is being saved, after which the judge goes on to another item.
    bool m_goingOn = false;
    int m_hand = -1;
};

} // namespace spanbench::ui
