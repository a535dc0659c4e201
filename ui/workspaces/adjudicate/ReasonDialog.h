#pragma once

#include "core/review/DocumentReview.h"

#include <QDialog>

class QWidget;

namespace spanbench::ui {

class Session;

/// Gives a ruling its reason, and perhaps a place in the guidelines.
class ReasonDialog : public QDialog {
    Q_OBJECT
public:
    /// `review` has a ruling at `range`.
    ReasonDialog(QWidget* parent, Session& session, const Round& round, const DocumentReview& review, Range range);
};

} // namespace spanbench::ui
