#pragma once

#include "core/model/Span.h"

#include <QObject>
#include <QRect>

#include <functional>

namespace spanbench::ui {

class Actions;
class Session;
class SpanEditor;

/// The keys for the selected span's note and attributes: one turns "unsure" on or off, and one opens the popup.
class DetailKeys : public QObject {
    Q_OBJECT
public:
    /// The keys work while the focus is in `scope`. `reveal` brings the selection into sight, and gives its place on
    /// the screen.
    DetailKeys(const Session& session, Actions& actions, SpanEditor& editor, QWidget* scope,
               std::function<QRect()> reveal);

private:
    /// Selects the span that holds the selected text. Throws if there is none, or it cannot be edited.
    Span selectSpan();
    void toggleUnsure();
    void openPopup();

    const Session& m_session;
    const Actions& m_actions;
    SpanEditor& m_editor;
    QWidget* m_scope;
    std::function<QRect()> m_reveal;
};

} // namespace spanbench::ui
