#include "tests/ui/WindowDriver.h"

#include "ui/foundation/Job.h"
#include "ui/widgets/LongTask.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QThreadPool>

namespace spanbench::test {

WindowDriver::WindowDriver(const QStringList& files)
{
    m_window.resize(1280, 720);
    m_window.show();
    focus();
    m_window.openFiles(files);
}

WindowDriver::WaitsForJobs::~WaitsForJobs()
{
    if (--windows == 0)
        ui::jobPool().waitForDone();
}

void WindowDriver::waitFor(const std::function<bool()>& condition, const char* what, int milliseconds)
{
    if (!QTest::qWaitFor(condition, milliseconds))
        throw Error(Error::Unexpected, u"Waited in vain for %1"_s.arg(QLatin1StringView(what)));
}

QWidget* WindowDriver::shown(const char* name, const QMetaObject& type)
{
    QWidget* found = nullptr;
    for (QWidget* widget : m_window.findChildren<QWidget*>(*name ? QString::fromLatin1(name) : QString())) {
        if (widget->isVisible() && widget->metaObject()->inherits(&type))
            found = widget;
    }
    return found;
}

QWidget* WindowDriver::focus()
{
    QCoreApplication::processEvents();
    // A task swallows keys until it ends or shows its dialog, as while the second of two files is imported.
    const auto takesKeys = [this] {
        return std::ranges::all_of(m_window.findChildren<ui::LongTask*>(Qt::FindDirectChildrenOnly),
                                   &QWidget::isVisible);
    };
    waitFor(takesKeys, "a task to end");
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    // With no window manager, nothing else hands the focus on when a dialog closes.
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    if (QApplication::activeWindow() != top) {
        top->activateWindow();
        waitFor([top] { return QApplication::activeWindow() == top; }, "the window to be active");
    }
    return top->focusWidget() ? top->focusWidget() : top;
}

QString WindowDriver::text(const char* name)
{
    const QWidget* widget = shown(name, QWidget::staticMetaObject);
    for (const char* property : {"plainText", "currentText", "text", "accessibleName"}) {
        if (widget && widget->property(property).isValid())
            return widget->property(property).toString();
    }
    return {};
}

QStringList WindowDriver::rows(const char* name)
{
    const QAbstractItemModel* model = find<QAbstractItemView>(name)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString().simplified();
        rows << cells.join(u'|');
    }
    return rows;
}

void WindowDriver::press(const char* keys)
{
    for (const QString& name : QString::fromLatin1(keys).split(u' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(focus(), key.key(), key.keyboardModifiers());
    }
    QCoreApplication::processEvents();
}

void WindowDriver::type(const QString& text)
{
    QTest::keyClicks(focus(), text);
}

void WindowDriver::fill(const char* name, const QString& text)
{
    QWidget* widget = find(name);
    focus();
    widget->setFocus();
    press("Ctrl+A Del");
    type(text);
}

void WindowDriver::choose(const char* name, const QString& item)
{
    auto* box = find<QComboBox>(name);
    waitFor([&] { return box->findText(item, Qt::MatchStartsWith) >= 0; }, "the item");
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item, Qt::MatchStartsWith), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void WindowDriver::click(const char* name)
{
    QWidget* widget = find(name);
    focus();
    // A check box takes clicks on its box and its text only.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void WindowDriver::answer(const QString& text)
{
    for (QAbstractButton* button : find<QMessageBox>()->buttons()) {
        if (button->text().startsWith(text))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    throw Error(Error::Unexpected, u"No button says %1"_s.arg(text));
}

void WindowDriver::chooseFile(const QString& path)
{
    auto* dialog = find<QFileDialog>();
    auto* name = dialog->findChild<QLineEdit*>(u"fileNameEdit"_s);
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void WindowDriver::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent event({50, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &event);
}

QPoint WindowDriver::at(int offset, int pane)
{
    return view().rectOf(pane, {offset, offset + 1}).center();
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    focus();
    QWidget* viewport = view().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(viewport, &move);
    QTest::mouseRelease(viewport, Qt::LeftButton, modifiers, to);
}

void WindowDriver::waitForDocument(const QString& title)
{
    waitFor([&] { return text("documentTitle").section(u" · "_s, 0, 0) == title; }, "the document");
}

void WindowDriver::waitForScore(const QString& f1)
{
    waitFor([&] { return text("exactF1") == f1 && view().document() >= 0; }, "the score and a document");
}

void WindowDriver::waitForDialogs()
{
    waitFor([this] { return !m_window.findChild<QDialog*>(); }, "the dialogs to close");
}

std::vector<Json> WindowDriver::exportTo(const QString& path, bool asImported)
{
    QFile::remove(path);
    press("Ctrl+E");
    if (asImported)
        click("exportOriginal");
    click("export");
    chooseFile(path);
    waitFor([&] { return QFile::exists(path) && !m_window.findChild<QDialog*>(); }, "the export");
    return readLines(path);
}

void WindowDriver::setUpRun(const QString& baseUrl, const QString& configuration)
{
    press("Ctrl+R");
    fill("baseUrl", baseUrl);
    fill("model", u"scripted"_s);
    choose("configuration", configuration);
}

} // namespace spanbench::test
