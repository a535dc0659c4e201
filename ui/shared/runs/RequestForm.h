#pragma once

#include "core/llm/Chat.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace spanbench::ui {

/// The reasoning effort, and extra JSON for each request.
class RequestForm : public QWidget {
    Q_OBJECT

public:
    explicit RequestForm(const ModelSettings& model);

    void setModel(const ModelSettings& model);
    /// JSON that does not parse is passed on as such, for checkedExtra() to refuse.
    void applyTo(ModelSettings& model) const;

signals:
    void changed();

private:
    QComboBox* m_reasoning;
    QLineEdit* m_extra;
};

} // namespace spanbench::ui
