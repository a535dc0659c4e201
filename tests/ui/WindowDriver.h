#pragma once

#include "tests/support/Fixtures.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/MainWindow.h"
#include "ui/spanview/SpanView.h"

#include <QApplication>

/// Waits until a widget's text holds `part`.
#define TRY_SHOWS(driver, name, part)                                                                                  \
    QTRY_VERIFY2_WITH_TIMEOUT((driver).text(name).contains(part), qPrintable((driver).text(name)), 20000)

namespace spanbench::test {

/// Uses the real window as a user would: by what is on show, with keys and the mouse. It throws if something that
/// it waits for never comes, which fails the test.
class WindowDriver {
public:
    explicit WindowDriver(const QStringList& files = {});

    ui::MainWindow& window() { return m_window; }

    /// Waits for a visible, enabled widget of that name; any name if it is empty.
    template <class Widget = QWidget>
    Widget* find(const char* name = "")
    {
        Widget* found = nullptr;
        waitFor(
            [&] {
                return (found = qobject_cast<Widget*>(shown(name, Widget::staticMetaObject))) && found->isEnabled();
            },
            name);
        return found;
    }

    /// Empty if no such widget is on show.
    QString text(const char* name);
    /// A table's rows, with "|" between the cells.
    QStringList rows(const char* name);
    ui::SpanView& view() { return *find<ui::SpanView>(); }

    /// Such as "N Shift+Right 2", to whatever has the focus.
    void press(const char* keys);
    void type(const QString& text);
    void fill(const char* name, const QString& text);
    void choose(const char* name, const QString& item);
    void click(const char* name);
    /// The button of a question that begins so.
    void answer(const QString& text);
    void chooseFile(const QString& path);
    void drop(const QStringList& paths);
    /// The middle of a character.
    QPoint at(int offset, int pane = 0);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void waitForDocument(const QString& title);
    /// Until Compare shows this exact F1 and a document too, which comes later. Before that, keys have nothing to edit.
    void waitForScore(const QString& f1);
    /// Until every dialog has closed, and every task ended.
    void waitForDialogs();

    /// Exports the suggested layer through the dialogs.
    std::vector<Json> exportTo(const QString& path, bool asImported = false);
    /// Opens the dialog for a run, and fills in the server.
    void setUpRun(const QString& baseUrl, const QString& configuration = u"Zero-shot"_s);

    /// As find(), but null at once if there is none.
    QWidget* shown(const char* name, const QMetaObject& type);
    static void waitFor(const std::function<bool()>& condition, const char* what, int milliseconds = 20000);

private:
    QWidget* focus();

    /// Destroyed after the window, whose abandoned jobs may still be using the test's files. Only the last one waits,
    /// since a window that is still open may be syncing.
    struct WaitsForJobs {
        static inline int windows = 0;

        WaitsForJobs() { ++windows; }
        ~WaitsForJobs();
    } m_waitsForJobs;
    ui::Preferences m_preferences;
    ui::MainWindow m_window{m_preferences};
};

} // namespace spanbench::test
