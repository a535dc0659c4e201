#pragma once

#include "core/llm/ChatClient.h"
#include "core/model/Layer.h"
#include <functional>

namespace spanbench {

struct RunOptions {
    enum Work {
        /// Documents for which no reply has come, so that none is paid for twice.
        Unanswered,
        /// Those too whose reply was refused, unusable or cut short.
        AlsoFailed,
    };

    Work work = Unanswered;
    QString key;
    RetryPolicy retries;
    /// Answers in place of a server, for a run whose model is recorded. It is called on any thread.
    std::function<ChatReply(const Prompt&)> recorded;
    /// Called at the start, after a request of a stage, and once each document is on disk: on any thread, one call at a
    /// time.
    std::function<void(std::optional<DocumentIndex> document, int done, int total)> progressed;
    /// What goes on in place of documents, such as training; empty once that is over. Called like `progressed`.
    std::function<void(const QString& message)> say = [](const QString&) {};
};

} // namespace spanbench
