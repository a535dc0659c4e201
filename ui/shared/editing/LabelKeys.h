#pragma once

#include "core/text/Text.h"

#include <QObject>
#include <QRect>

class QAction;

namespace spanbench::ui {

class Actions;
class Session;
class SpanEditor;
class SpanView;

/// The ways to give a label by keyboard: each label's own key, and the picker.
class LabelKeys : public QObject {
    Q_OBJECT

public:
    /// The keys work while the focus is in `scope`.
    LabelKeys(const Session& session, Actions& actions, SpanEditor& editor, SpanView& view, QWidget* scope);

private:
    void bindKeys();
    void openPicker(bool asSecond);
    /// The lines that the picker leaves free, in global coordinates, from where `range` starts.
    QRect linesToRead(Range range);

    const Session& m_session;
    const Actions& m_actions;
    SpanEditor& m_editor;
    SpanView& m_view;
    QWidget* m_scope;
    QList<QAction*> m_bound;
};

} // namespace spanbench::ui
