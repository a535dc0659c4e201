#pragma once

#include "core/llm/Keys.h"
#include "ui/Job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace spanbench::ui {

/// A server's address, model and key, with a test of all three. It adds its rows to a dialog's form.
class ServerForm : public QObject {
    Q_OBJECT
public:
    ServerForm(Keys& keys, const ModelSettings& settings, QFormLayout* form, QObject* parent);

    /// `settings` with this form's address and model.
    ModelSettings appliedTo(ModelSettings settings) const;
    /// A run that has begun keeps its model.
    void lockModel();
    /// Throws if something is missing. Otherwise hands a typed key to Keys and, if asked, to the keychain;
    /// `warn` is called later, in `context`, if that fails.
    void commit(QObject* context, const std::function<void(const QString&)>& warn);

private:
    void describeKey();
    void test();
    void report(const QString& text, const char* role);

    Keys& m_keys;
    QComboBox* m_address;
    QComboBox* m_model;
    QLineEdit* m_key;
    QCheckBox* m_remember;
    QLabel* m_result;
    Job m_test;
};

} // namespace spanbench::ui
