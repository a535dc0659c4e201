#pragma once

#include "core/project/SpanFixing.h"
#include "ui/foundation/Job.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace spanbench::ui {

class Actions;
class HintBar;
class SearchBox;
class Session;
class SpanTableModel;
class SpanTableView;

/// A layer's spans in context, grouped by string, with a search and the edits that apply to the ticked rows.
class SpanTable : public QWidget {
    Q_OBJECT
public:
    /// `title` stands before the search box.
    SpanTable(Session& session, Actions& actions, QWidget* title);

    /// Lists the layer's spans or, if given, just these places. A layer of 0 lists nothing.
    void setSource(LayerId layer, EditedBy editor, std::shared_ptr<const std::vector<Place>> places = {});
    /// Also lists all strings again, mixed or not.
    void setQuery(const QString& query);
    /// Ticks the places where just this text has no span, and offers to give them the label.
    void offerToLabel(const QString& text, LabelId label);

signals:
    void opened(const spanbench::ListedSpan& row);
    void closed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Offer {
        QString text;
        LabelId label = noLabel;
    };

    void handleActions();
    void bindLabelKeys();
    void startOver();
    void outdate();
    void reload();
    void showListing(SpanListing listing);
    void showSummary();
    void showHints();

    /// Throws unless there are rows that can be edited.
    std::vector<ListedSpan> rowsToFix() const;
    void fix(const SpanFix& wanted, bool thenClose = false);
    void pickLabel();
    void askForNewLabel();
    void takeOffer();

    Session& m_session;
    Actions& m_actions;
    SpanListingRequest m_request;
    EditedBy m_editor = EditedBy::Corrector;
    std::optional<Offer> m_offer;
    bool m_stale = false;
    /// The rows on show belong to an earlier search.
    bool m_startingOver = false;
    Job m_job{this};
    QTimer m_soon;

    SpanTableModel* m_lines;
    SpanTableView* m_view;
    SearchBox* m_search;
    QComboBox* m_strings;
    QLabel* m_summary;
    QPushButton* m_takeOffer;
    HintBar* m_hints;
};

} // namespace spanbench::ui
