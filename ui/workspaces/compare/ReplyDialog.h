#pragma once

#include "core/model/Layer.h"
#include "core/store/Database.h"

#include <QDialog>

class QPlainTextEdit;

namespace spanbench {
struct Prompt;
}

namespace spanbench::ui {

/// What was sent for one document, what came back, and what was made of it.
class ReplyDialog : public QDialog {
    Q_OBJECT
public:
    ReplyDialog(QWidget* parent, Database& db, const Layer& layer, const Document& document);

    static bool hasContent(Database& db, const Layer& layer, const Annotation& annotation);
};

QPlainTextEdit* textPane(const char* name, const QString& title);

} // namespace spanbench::ui
