#pragma once

#include "core/base/ChildProcess.h"
#include "core/llm/Chat.h"

namespace spanbench {

class Progress;

/// llama-server with one GGUF file, on a free port of this machine, for as long as this object lives.
/// It belongs to the thread that made it.
class LocalServer {
public:
    /// Blocks until the model is loaded. Throws, with the server's last words, if it does not start.
    LocalServer(const ModelSettings& settings, int slotCount, const Progress& progress);

    /// What to ask it with.
    const ModelSettings& settings() const { return m_settings; }
    const QString& key() const { return m_key; }

private:
    ModelSettings m_settings;
    QString m_key;
    ChildProcess m_process;
};

} // namespace spanbench
