#pragma once

#include "core/runs/RunStore.h"

#include <QDialog>

namespace spanbench {
class Keys;
}

namespace spanbench::ui {

class Session;

/// Mends what stopped a run: its server's address, the key, or the limits. Accepting it saves them.
class ResumeDialog : public QDialog {
    Q_OBJECT
public:
    ResumeDialog(QWidget* parent, Session& session, Keys& keys, const Run& run);
};

} // namespace spanbench::ui
