#pragma once

#include "core/runs/method/Templates.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace spanbench::ui {

/// Edits the user's copies of the prompt templates.
class TemplateDialog : public QDialog {
    Q_OBJECT
public:
    explicit TemplateDialog(QWidget* parent, const QString& first = {});

    void accept() override;

private:
    void showTemplate(const QString& name);

    Templates m_templates;
    QMap<QString, QString> m_changed;
    QListWidget* m_names;
    QPlainTextEdit* m_editor;
    QLabel* m_note;
};

} // namespace spanbench::ui
