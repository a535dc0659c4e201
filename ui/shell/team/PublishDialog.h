#pragma once

#include "core/review/Publish.h"
#include "core/review/Queue.h"

#include <QDialog>

class QWidget;

namespace spanbench::ui {

class Session;

/// Says what a round's gold would hold and what is still open, before it is published.
class PublishDialog : public QDialog {
    Q_OBJECT
public:
    PublishDialog(QWidget* parent, const Session& session, const Round& round, const Readiness& ready);

signals:
    void chosen(const spanbench::PublishRequest& request);
    void queueRequested(const spanbench::QueueFilter& filter);
};

} // namespace spanbench::ui
