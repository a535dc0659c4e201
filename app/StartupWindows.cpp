#include "app/Startup.h"

#include <cstdlib>
#include <windows.h>

#include <shellapi.h>

namespace spanbench::cli {

void prepareStreams()
{
    // The console outlives us, and other programs expect its old code page.
    static const UINT earlier = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(earlier); });
}

QStringList argumentsOf(int /*argc*/, char** /*argv*/)
{
    // Those of main() are in the system's code page, which cannot spell every file's name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 1; i < count; ++i)
        arguments << QString::fromWCharArray(wide[i]);
    LocalFree(wide);
    return arguments;
}

} // namespace spanbench::cli
