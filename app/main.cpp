#include "app/CommandLine.h"
#include "app/PdfText.h"
#include "app/Startup.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QFileOpenEvent>

#include <iostream>

using namespace spanbench;

namespace {

bool lacksDisplay(const QStringList& arguments)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !arguments.contains(u"-platform"_s);
#else
    Q_UNUSED(arguments)
    return false;
#endif
}

#ifdef Q_OS_DARWIN
/// macOS sends a double-clicked file as an event, where other systems give it as an argument.
class FileOpenFilter : public QObject {
public:
    explicit FileOpenFilter(ui::MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_window.openFiles({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }

private:
    ui::MainWindow& m_window;
};
#endif

} // namespace

int main(int argc, char** argv)
{
    cli::prepareStreams();
    QCoreApplication::setApplicationName(u"spanbench"_s);
    enablePdfFiles();
    QCoreApplication::setApplicationVersion(QStringLiteral(SPANBENCH_VERSION));
    const QStringList arguments = cli::argumentsOf(argc, argv);

    if (cli::isCommand(arguments)) {
        // Qt otherwise warns of a missing locale, in the middle of a script's output.
        if (qEnvironmentVariableIsEmpty("LC_ALL") && qEnvironmentVariableIsEmpty("LANG"))
            qputenv("LANG", "C.UTF-8");
        const QCoreApplication application(argc, argv);
        return cli::runCommand(arguments, std::cout, std::cerr);
    }
    if (lacksDisplay(arguments)) {
        std::cerr << "spanbench: There is no display to open the window on. The commands need none: see --help.\n";
        return 1;
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(u"spanbench"_s);
    ui::Preferences preferences;
    ui::MainWindow window(preferences);
#ifdef Q_OS_DARWIN
    const FileOpenFilter filter(window);
#endif
    window.show();
    window.openFiles(QApplication::arguments().mid(1));
    return QApplication::exec();
}
