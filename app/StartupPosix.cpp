#include "app/Startup.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace spanbench::cli {

void prepareStreams()
{
    // A write past the limit then fails and is reported. The signal would end the program in mid-write.
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take the place of a closed stream, and get all that is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

QStringList argumentsOf(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    return arguments;
}

} // namespace spanbench::cli
