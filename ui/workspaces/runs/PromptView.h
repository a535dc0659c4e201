#pragma once

#include "core/runs/PromptVersions.h"

#include <QTextEdit>

namespace spanbench::ui {

/// A prompt part by part, with what was added to another and what was taken out.
class PromptView : public QTextEdit {
    Q_OBJECT

public:
    PromptView();

    void showLines(std::vector<PromptLine> lines);

private:
    void write();

    std::vector<PromptLine> m_lines;
};

} // namespace spanbench::ui
