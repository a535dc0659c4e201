#pragma once

#include <QDialog>

class QWidget;

namespace spanbench::ui {

class Actions;

/// Every action with its keys, and what the mouse does.
class KeySheet : public QDialog {
    Q_OBJECT
public:
    KeySheet(QWidget* parent, const Actions& actions);
};

} // namespace spanbench::ui
