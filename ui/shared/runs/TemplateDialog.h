#pragma once

#include "core/runs/method/Templates.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace spanbench::ui {

/// Edits one prompt's own templates.
class TemplateDialog : public QDialog {
    Q_OBJECT
public:
    TemplateDialog(QWidget* parent, const QMap<QString, QString>& own, const QString& first);

    void accept() override;

signals:
    /// Those that differ from the built-in ones.
    void edited(const QMap<QString, QString>& own);

private:
    void showTemplate(const QString& name);

    QMap<QString, QString> m_changed;
    QListWidget* m_names;
    QPlainTextEdit* m_editor;
    QLabel* m_note;
};

} // namespace spanbench::ui
