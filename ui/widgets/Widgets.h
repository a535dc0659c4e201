#pragma once

#include "core/base/Strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>

#include <QTableWidget>
#include <functional>

/// Makers of ordinary widgets in the product's look. Text given to them is never read as markup.
class QLayout;
class QObject;
class QWidget;

namespace spanbench::ui {

/// Chooses a rule of the style sheet.
void setRole(QWidget* widget, const char* role);

template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName = {})
{
    widget->setObjectName(QLatin1StringView(name));
    if (!accessibleName.isEmpty())
        widget->setAccessibleName(accessibleName);
    return widget;
}

QLabel* label(const QString& text = {}, const char* role = "");
QLabel* paragraph(const QString& text = {}, const char* role = "");
QLabel* heading(const QString& text);
void scaleFont(QWidget* widget, double factor, QFont::Weight weight = QFont::Normal);

QPushButton* button(const QString& text, QObject* context, const std::function<void()>& work, const char* role = "");
/// Triggers the action, follows whether it is enabled, and shows its key in the tooltip.
QPushButton* button(QAction* action, const char* role = "", const QString& text = {});
QComboBox* comboBox(const QStringList& items = {}, const char* role = "");
/// `none` is shown for the least value, unless empty.
QSpinBox* spinBox(const char* name, int least, int most, const QString& none = {});
QProgressBar* progressBar();
/// A dialog's main button, which Enter presses.
QPushButton* defaultButton(const char* name, const QString& text, QObject* context, const std::function<void()>& work);
QPushButton* cancelButton(QDialog* dialog);
constexpr QMargins dialogMargins(18, 14, 18, 14);
/// Fixed rows that are selected whole, so that a million cost no more than ten.
void setUpTable(QTableView* table);
/// With `mostShown`, the table becomes as tall as its rows, up to that many.
void fillTable(QTableWidget* table, const QList<QStringList>& rows, int mostShown = 0);

QString plainTip(const QString& text);
QString withoutMnemonics(QString text);
/// Keeps right-to-left text from reordering what stands around it.
QString isolated(const QString& text);
/// A stored time, in the local zone.
QString timeText(qint64 milliseconds);

/// An item of a layout. Null is a stretch.
struct LayoutItem {
    LayoutItem(std::nullptr_t) : stretch(1) {}
    LayoutItem(QWidget* item, int grow = 0) : widget(item), stretch(grow) {}
    LayoutItem(QLayout* item, int grow = 0) : layout(item), stretch(grow) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8, QMargins margins = {});
QFrame* frame(QLayout* layout, const char* role = "");
QScrollArea* scrolling(QLayout* layout);
/// A workspace: a list, the text, and a side panel.
QLayout* threeColumns(QWidget* left, QWidget* middle, QWidget* right);
/// What an empty workspace shows: what it is for, and the way to begin.
QWidget* invitation(const QString& title, const QString& text, QPushButton* begin);

/// Window-modal without a nested event loop; the dialog deletes itself when closed.
void openDialog(QDialog* dialog, const QString& title);
/// `choices` are the buttons besides Cancel.
void ask(QWidget* parent, const QString& question, const QList<std::pair<QString, std::function<void()>>>& choices);

/// A label that shortens its text to fit, instead of widening the window.
class ElidedLabel : public QLabel {
    Q_OBJECT
public:
    explicit ElidedLabel(const char* role = "");
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Draws a key as a cap whose left middle is `at`, and returns its width.
int paintKeyCap(QPainter& painter, QPoint at, const QString& key);
int keyCapWidth(const QFontMetrics& metrics, const QString& key);

} // namespace spanbench::ui
