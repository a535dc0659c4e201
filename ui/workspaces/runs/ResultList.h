#pragma once

#include "core/project/PromptResults.h"

#include <QListWidget>

namespace spanbench::ui {

/// Versions or runs, each with its F1 and with its interval drawn on a scale that they share.
class ResultList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        /// In a fainter ink, before the text.
        QString lead;
        QString text;
        LayerResult result;
    };

    ResultList(const char* name, const QString& title);

    /// `scale` holds every interval. It does not emit currentRowChanged().
    void setRows(const QList<Row>& rows, int current, Interval scale);
};

} // namespace spanbench::ui
