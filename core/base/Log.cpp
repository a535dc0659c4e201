#include "core/base/Log.h"

namespace spanbench {

Q_LOGGING_CATEGORY(projectLog, "spanbench.project", QtWarningMsg)
Q_LOGGING_CATEGORY(runLog, "spanbench.run", QtWarningMsg)
Q_LOGGING_CATEGORY(networkLog, "spanbench.network", QtWarningMsg)
Q_LOGGING_CATEGORY(syncLog, "spanbench.sync", QtWarningMsg)
Q_LOGGING_CATEGORY(windowLog, "spanbench.window", QtWarningMsg)

} // namespace spanbench
