#pragma once

#include "core/model/Layer.h"

#include <QList>

class QWidget;

namespace spanbench::ui {

class Session;

/// Some of one member's finished documents.
struct FinishedWork {
    QString title;
    LayerId layer = 0;
    std::vector<DocumentIndex> documents;
    bool ticked = false;
};

/// Asks whose of that work goes back to them, and why.
void askToSendBack(QWidget* parent, Session& session, const QList<FinishedWork>& work, const QString& reason = {});

} // namespace spanbench::ui
