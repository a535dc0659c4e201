#pragma once

#include "core/llm/Keys.h"
#include "ui/foundation/Job.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace spanbench::ui {

/// A provider, its address, the model and the key, with a test of them all.
class ServerForm : public QWidget {
    Q_OBJECT
public:
    /// For a private project, the test too is refused unless the model runs on this machine.
    ServerForm(Keys& keys, const ModelSettings& settings, bool privateProject);

    /// `settings` with this form's provider, address and model.
    ModelSettings appliedTo(ModelSettings settings) const;
    void setModel(const ModelSettings& settings);
    /// A run that has begun keeps its model.
    void lockModel();
    /// Throws if something is missing. Otherwise hands a typed key to Keys and, if asked, to the keychain;
    /// if that fails, it is reported later from `context`, which should outlive the form.
    void commit(QObject* context);

signals:
    void providerChanged();

private:
    void followProvider();
    void describeKey();
    void describeModel();
    void test();
    void report(const QString& text, const char* role);

    Keys& m_keys;
    bool m_privateProject;
    QFormLayout* m_form;
    QComboBox* m_provider;
    QComboBox* m_address;
    QComboBox* m_model;
    QPushButton* m_browse;
    QLineEdit* m_key;
    QCheckBox* m_remember;
    QBoxLayout* m_keyControls = nullptr;
    QLabel* m_notice;
    QLabel* m_result;
    Job m_test{this};
};

} // namespace spanbench::ui
