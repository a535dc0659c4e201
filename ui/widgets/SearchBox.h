#pragma once

#include <QLineEdit>

class QKeyEvent;

namespace spanbench::ui {

/// A search field over a list: Up and Down walk the list, Enter leaves, and Esc clears and leaves.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    explicit SearchBox(const QString& prompt);

    void begin();

signals:
    void stepped(int direction);
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace spanbench::ui
