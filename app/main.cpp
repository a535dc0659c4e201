#include "app/CommandLine.h"
#include "app/PdfText.h"
#include "ui/foundation/Preferences.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>

#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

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

/// Turns what would end the program in mid-write, or go astray, into a write that fails and is reported.
void letWritesFail()
{
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take the place of a closed stream, and get all that is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

} // namespace

int main(int argc, char** argv)
{
    letWritesFail();
    QCoreApplication::setApplicationName(u"spanbench"_s);
    enablePdfFiles();
    QCoreApplication::setApplicationVersion(QStringLiteral(SPANBENCH_VERSION));
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);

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
    window.show();
    window.openFiles(QApplication::arguments().mid(1));
    return QApplication::exec();
}
