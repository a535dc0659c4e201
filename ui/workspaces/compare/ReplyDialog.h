#pragma once

#include "core/project/RunRecords.h"

#include <QDialog>

namespace spanbench::ui {

/// What was sent for one document, what came back, and what was made of it.
class ReplyDialog : public QDialog {
    Q_OBJECT

public:
    ReplyDialog(QWidget* parent, const Layer& layer, const Document& document, const ReplyRecord& record);
};

} // namespace spanbench::ui
