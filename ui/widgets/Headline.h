#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

/// A large figure with its caption. The figure is a link.
class Headline : public QWidget {
    Q_OBJECT
public:
    Headline(const char* name, const QString& caption, const QString& tip);

    void setFigure(const QString& figure, const QString& detail = {}, const QString& detailTip = {});

signals:
    void clicked();

private:
    QPushButton* m_figure;
    QLabel* m_detail;
};

} // namespace spanbench::ui
