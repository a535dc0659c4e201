#pragma once

#include <QLoggingCategory>

namespace spanbench {

// Silent unless QT_LOGGING_RULES asks, as with "spanbench.*=true". Users attach logs to bug reports, so a line holds
// ids, counts, times and kinds only: never a key, a document's text, or an error's message, which may quote one.
Q_DECLARE_LOGGING_CATEGORY(projectLog)
Q_DECLARE_LOGGING_CATEGORY(runLog)
Q_DECLARE_LOGGING_CATEGORY(networkLog)
Q_DECLARE_LOGGING_CATEGORY(syncLog)
Q_DECLARE_LOGGING_CATEGORY(windowLog)

} // namespace spanbench
