#pragma once

#include "core/review/Agreement.h"
#include "core/review/Audit.h"

namespace spanbench {

class Database;

/// Something that the judge can look at.
struct ReviewItem {
    /// A `Thread` is comments on a passage that is not in dispute. A `Value` is a span's note or attribute on which the
    /// annotators differ, or which the judge has set.
    enum Type : quint8 { Dispute, Unanimous, Thread, Document, Value };

    DocumentIndex document = -1;
    Type type = Dispute;
    Range extent;
    LabelId label = noLabel; // of a unanimous span, or a value's
    QString detail;          // a value's name

    bool operator==(const ReviewItem&) const = default;
};

/// `Asked`: an annotator has the last word.
enum class Discussion : quint8 { None, Discussed, Asked };

/// What lists need to know of an item.
struct ItemSummary {
    ReviewItem item;
    QString text;
    /// A unanimous span is `Ruled` once it is struck, and a document is `Flagged` while it breaks a flat ontology.
    Standing standing = Standing::Open;
    /// Of a dispute that is not open.
    DecidedBy by = DecidedBy::Judge;
    Discussion discussion = Discussion::None;
    DisputeKind kind = DisputeKind::Presence;
    quint64 likeness = 0;
    QVarLengthArray<LabelId, 2> labels;
    QVarLengthArray<MemberSet, 3> camps; // one for each reading, most votes first
    MemberSet finders = 0;
    MemberSet overruled = 0;
    bool calibration = false;

    bool isSettledByLearner() const { return standing == Standing::Ruled && by == DecidedBy::Learner; }
    /// Such as "boundary · 2 to 1".
    QString caption() const;
};

QString disputeKindTitle(DisputeKind kind);

/// A round's figures and items, kept up to date a document at a time.
class ReviewBoard {
public:
    struct Sums {
        int open = 0;
        int flagged = 0;
        int ruled = 0;
        int unanimous = 0;
        int asked = 0;
        int openValues = 0;
        /// By the learner. They are not among `ruled`.
        int settled = 0;

        /// Such as "38 open · 61 ruled · 402 unanimous".
        QString text() const;
    };
    struct Workload {
        int assigned = 0;
        int finished = 0;
    };
    /// How a text has ended up: with a label or with none, by a ruling or unanimously.
    struct Outcome {
        bool unanimous = false;
        LabelId label = noLabel;
        bool inOtherRound = false;
        auto operator<=>(const Outcome&) const = default;
    };
    struct DocumentSummary {
        QString title;
        std::vector<ItemSummary> items;
        QVarLengthArray<Counts, 3> againstRulings;
        std::vector<std::pair<size_t, Outcome>> outcomes;
    };

    /// `observe` sees each document that someone has finished.
    static ReviewBoard compute(Database& db, RoundId round, Progress& progress,
                               const std::function<void(const DocumentReview&)>& observe = {});
    /// Notes only how its texts ended up.
    void recallOtherRound(const DocumentReview& review);
    /// After any change to the document.
    void refresh(const DocumentReview& review);
    /// The same, when nothing but the judge's decisions has changed since the last time, which is quicker.
    void refreshRulings(const DocumentReview& review, const Decisions& before);

    const Round& round() const { return m_round; }
    const Agreement& agreement() const { return m_agreement; }
    const Sums& sums() const { return m_sums; }
    const std::vector<Workload>& workloads() const { return m_workloads; }
    const Audit& audit() const { return m_audit; }
    /// By member, in the disputes that the judge has ruled on.
    const std::vector<Counts>& againstRulings() const { return m_againstRulings; }
    const std::map<DocumentIndex, DocumentSummary>& documents() const { return m_documents; }
    const ItemSummary* find(const ReviewItem& item) const;
    int openAlike(quint64 likeness) const { return m_openAlike.value(likeness); }
    int alikeGroups() const { return int(m_openAlike.size()); }
    QMap<Outcome, int> outcomesOf(const QString& text) const { return m_outcomes.value(qHash(text)); }

private:
    /// What the annotators had finished when a document was last counted, so that it can be counted out again.
    struct CountedVotes {
        MemberSet voters = 0;
        QVarLengthArray<QByteArray, 3> votes;
    };

    void count(const DocumentSummary& overview, int sign);
    void countVotes(const DocumentReview& review, int sign);
    void recountVotes(const DocumentReview& review);

    Round m_round;
    bool m_flat = false;
    Agreement m_agreement;
    Sums m_sums;
    Audit m_audit;
    std::vector<Workload> m_workloads;
    std::vector<Counts> m_againstRulings;
    std::map<DocumentIndex, DocumentSummary> m_documents;
    QHash<DocumentIndex, CountedVotes> m_countedVotes;
    QHash<quint64, int> m_openAlike;
    QHash<size_t, QMap<Outcome, int>> m_outcomes;
};

} // namespace spanbench
