#pragma once

#include "core/review/Round.h"

#include <QLabel>

namespace spanbench::ui {

class Session;

/// The lines of the same group before or after a document, dimmed. Hidden where there are none.
class SurroundingLines : public QLabel {
    Q_OBJECT
public:
    /// -1 for those before, 1 for those after.
    SurroundingLines(Session& session, int direction, int count);

    void showFor(const Round& round, const Document& document);

private:
    Session& m_session;
    int m_direction;
    int m_count;
};

} // namespace spanbench::ui
