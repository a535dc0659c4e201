#pragma once

#include "core/review/DocumentReview.h"
#include "core/scoring/Score.h"
#include "core/scoring/Statistics.h"

#include <map>

namespace spanbench {

/// A chance-corrected value, or the reason why there is none.
struct Coefficient {
    std::optional<double> value;
    QString reason;

    /// "0.84", or "–".
    QString text(int decimals = 2) const;
};

/// Sums over the documents that at least two have finished. The coefficients' unit is a code point that is not white
/// space, and its value is the set of labels that cover it.
class Agreement {
public:
    struct Pair {
        int first = 0; // the reference, for the relaxed tolerance
        int second = 0;
        int documents = 0;
        Tally total;
        QMap<LabelId, Tally> labels;

        qint64 units = 0;
        qint64 equalUnits = 0;
        std::array<std::vector<qint64>, 2> unitsByValue;

        Coefficient kappa() const;
    };

    explicit Agreement(int members = 0);
    /// A sign of -1 takes back what was added.
    void add(const DocumentReview& review, int sign = 1);

    int documents() const { return m_documents; }
    const std::vector<Pair>& pairs() const { return m_pairs; }
    const Pair& pair(int a, int b) const;
    /// Over all pairs.
    Tally total() const;
    const TallyCounts& tallies() const { return m_tallies; }
    QMap<LabelId, Tally> labels() const;

    Coefficient alpha() const;
    /// It needs equally many raters throughout, so it covers the documents that the most annotators finished.
    Coefficient fleiss() const;
    int fleissRaters() const { return m_panels.empty() ? 0 : m_panels.rbegin()->first; }
    int fleissDocuments() const { return m_panels.empty() ? 0 : m_panels.rbegin()->second.documents; }

private:
    /// The documents that one number of annotators finished.
    struct Panel {
        int documents = 0;
        qint64 units = 0;
        qint64 equalPairs = 0;
        std::vector<qint64> ratingsByValue;
    };

    void addUnits(const DocumentReview& review, Panel& panel, int sign);
    void addStretch(MemberSet voters, const std::vector<int>& values, int units, Panel& panel);

    int m_documents = 0;
    TallyCounts m_tallies;
    std::vector<Pair> m_pairs;
    std::map<int, Panel> m_panels;
    std::map<std::vector<LabelId>, int> m_valueOfLabels{{{}, 0}};
};

} // namespace spanbench
