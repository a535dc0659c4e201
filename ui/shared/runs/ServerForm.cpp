#include "ui/shared/runs/ServerForm.h"

#include "core/llm/ChatClient.h"
#include "core/llm/Forwarding.h"
#include "core/llm/Keychain.h"
#include "core/llm/ModelNames.h"
#include "core/llm/Presets.h"
#include "core/model/Consent.h"
#include "ui/foundation/Dispatch.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/FormLayout.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>

namespace spanbench::ui {
namespace {

struct TestResult {
    QStringList models;
    std::optional<ChatReply> reply;
    QString warning;
};

/// A real request, since a server may list its models to a wrong key. It holds none of the user's text.
TestResult testServer(ModelSettings settings, const QString& key, bool privateProject, const Progress& progress)
{
    if (const QString host = namedRemoteHost(settings); privateProject && !host.isEmpty())
        throw forbiddenHostError(host);
    settings.maxTokens = 16;
    settings.timeoutSeconds = 60;
    HttpClient http;
    TestResult result{ChatClient(settings, key).listModels(http, progress)};
    if (settings.model.isEmpty() && result.models.size() > 1)
        return result;
    settings.model = settings.model.isEmpty() ? result.models.value(0) : settings.model;
    if (privateProject)
        requireThisMachine(settings, key, progress);
    const RetryPolicy once{.retries = 0, .rateLimitRetries = 0, .connectRetries = 0};
    result.reply = ChatClient(settings, key, once).complete(http, {{}, u"Reply with the word OK."_s}, progress);
    result.warning = otherModelWarning(settings.model, {result.reply->model});
    return result;
}

QComboBox* editableBox(const char* name)
{
    QComboBox* box = named(comboBox(), name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // Inline completion would turn "gpt-5" into "gpt-5-mini".
    box->setCompleter(nullptr);

    return box;
}

} // namespace

ServerForm::ServerForm(Keys& keys, const ModelSettings& settings, bool privateProject)
    : m_keys(keys), m_privateProject(privateProject), m_form(alignedForm(this)),
      m_provider(named(comboBox(providerTitles()), "provider")), m_address(editableBox("baseUrl")),
      m_model(editableBox("model")),
      m_browse(button(tr("Choose…"), this,
                      [this] {
                          auto* dialog = new QFileDialog(this, {}, m_model->currentText(), tr("Models (*.gguf)"));
                          dialog->setFileMode(QFileDialog::ExistingFile);
                          on(dialog, &QFileDialog::fileSelected, m_model, &QComboBox::setEditText);
                          openDialog(dialog, tr("Local model"));
                      })),
      m_key(named(new QLineEdit, "key")),
      m_remember(named(new QCheckBox(tr("Keep the key in the keychain")), "rememberKey")),
      m_notice(named(paragraph({}, "error"), "modelNotice")), m_result(named(paragraph({}, "muted"), "testResult"))
{
    m_key->setEchoMode(QLineEdit::Password);
    m_remember->setEnabled(false);
    if (!keychain::isBuiltIn())
        m_remember->setText(tr("This build has no keychain"));
    m_keyControls = row({m_remember, nullptr, named(button(tr("&Test"), this, [this] { test(); }), "testConnection")});
    addField(m_form, tr("Pro&vider"), m_provider);
    addField(m_form, tr("&Server"), m_address);
    addField(m_form, tr("&Model"), row({{m_model, 1}, m_browse}));
    m_form->addRow(m_notice);
    addField(m_form, tr("&Key"), m_key);
    addField(m_form, {}, m_keyControls);
    m_form->addRow(m_result);
    showErrorsIn(m_result, this);
    on(m_key, &QLineEdit::textChanged, this,
       [this](const QString& key) { m_remember->setEnabled(keychain::isBuiltIn() && !key.isEmpty()); });
    on(m_address, &QComboBox::editTextChanged, this, &ServerForm::describeKey);
    for (const QComboBox* box : {m_address, m_model})
        on(box, &QComboBox::editTextChanged, this, &ServerForm::describeModel);
    on(m_provider, &QComboBox::activated, this, &ServerForm::followProvider);
    setModel(settings);
}

void ServerForm::setModel(const ModelSettings& settings)
{
    m_provider->setCurrentIndex(std::max(0, int(providerNames().indexOf(settings.provider))));
    followProvider();
    m_address->setEditText(settings.baseUrl);
    m_model->setEditText(settings.model);
}

void ServerForm::followProvider()
{
    const ModelSettings chosen = appliedTo({});
    const bool local = chosen.isLocalFile();
    // One provider's key must not go to another.
    m_key->clear();
    m_address->clear();
    m_address->addItems(providerNamed(chosen.provider).addresses());
    m_model->clear();
    m_model->lineEdit()->setPlaceholderText(local ? tr("llama-server is started for it")
                                                  : tr("Test to list the server's models"));
    m_browse->setVisible(local);
    m_form->setRowVisible(m_address, !local);
    m_form->setRowVisible(m_key, !local);
    m_form->setRowVisible(m_keyControls, !local);
    describeKey();
    describeModel();
    emit providerChanged();
}

ModelSettings ServerForm::appliedTo(ModelSettings settings) const
{
    settings.provider = providerNames().at(m_provider->currentIndex());
    settings.baseUrl = settings.isLocalFile() ? QString() : m_address->currentText().trimmed();
    settings.model = m_model->currentText().trimmed();
    return settings;
}

void ServerForm::lockModel()
{
    m_provider->setEnabled(false);
    // A file may have moved.
    m_model->setEnabled(appliedTo({}).isLocalFile());
}

void ServerForm::describeKey()
{
    m_test.abandon();
    m_result->hide();
    const ModelSettings asked = appliedTo({});
    m_keys.find(asked, this, [this, asked](const FoundKey& found) {
        const std::array texts = {tr("None; type one, or set %1").arg(found.variable), tr("The one typed earlier"),
                                  tr("From the keychain"), tr("From %1").arg(found.variable)};
        if (asked.baseUrl == appliedTo({}).baseUrl)
            m_key->setPlaceholderText(texts.at(found.source));
    });
}

void ServerForm::describeModel()
{
    const ModelSettings chosen = appliedTo({});
    const QString host = isThisMachine(QUrl(chosen.baseUrl)) ? namedRemoteHost(chosen) : QString();
    m_notice->setText(host.isEmpty() ? retirementOf(chosen).notice
                                     : tr("This is a cloud model: the text goes on to %1.").arg(host));
    m_form->setRowVisible(m_notice, !m_notice->text().isEmpty());
}

void ServerForm::report(const QString& text, const char* role)
{
    m_result->setText(text);
    setRole(m_result, role);
    m_result->show();
}

void ServerForm::test()
{
    report(tr("Asking the server…"), "muted");
    const ModelSettings settings = appliedTo({});
    m_keys.find(settings, this, [this, settings](const FoundKey& found) {
        const QString key = m_key->text().isEmpty() ? found.key : m_key->text();
        const auto work = [settings, key, privateProject = m_privateProject](Progress& progress) {
            return testServer(settings, key, privateProject, progress);
        };
        m_test.start(work, [this](const TestResult& result) {
            const QString typed = m_model->currentText();
            m_model->clear();
            m_model->addItems(result.models);
            m_model->setEditText(typed.isEmpty() && result.reply ? result.models.value(0) : typed);
            if (!result.reply)
                report(tr("The server lists %1 models. Choose one, and test again.").arg(result.models.size()),
                       "muted");
            else if (result.reply->outcome > Outcome::Refused)
                report(result.reply->error, "error");
            else if (!result.warning.isEmpty())
                report(tr("Connected. %1").arg(result.warning), "error");
            else
                report(tr("Connected. The model answered in %1 s.")
                           .arg(double(result.reply->milliseconds) / 1000, 0, 'f', 1),
                       "good");
        });
    });
}

void ServerForm::commit(QObject* context)
{
    const ModelSettings settings = appliedTo({});
    const QString key = m_key->text().trimmed();
    if (settings.isLocalFile() && !QFileInfo(settings.model).isFile())
        throw Error(Error::BadInput, tr("Choose the model's GGUF file."));
    if (settings.isLocalFile())
        return;
    const ChatClient checked(settings, key);
    if (settings.model.isEmpty())
        throw Error(Error::BadInput, tr("Name the model. “Test” lists those that the server has."));
    if (key.isEmpty())
        return;
    m_keys.hold(settings, key);
    if (m_remember->isChecked())
        m_keys.saveInKeychain(settings, key, context, [context](const QString& complaint) {
            if (!complaint.isEmpty())
                reportError(context,
                            {Error::External,
                             tr("The keychain did not take the key (%1). It is used until you quit.").arg(complaint)});
        });
}

} // namespace spanbench::ui
