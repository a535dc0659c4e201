#include "ui/shell/team/RoundDialog.h"

#include "core/project/Rounds.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QWidget>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

RoundDialog::RoundDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_name(named(new QLineEdit, "roundName")),
      m_judge(named(new QLineEdit, "judgeName")),
      m_annotators(named(new QLineEdit(tr("annotator A, annotator B, annotator C")), "annotators")),
      m_split(named(comboBox({tr("All")}), "split")), m_words(named(new QLineEdit, "words")),
      m_sample(spinBox("sample", 0, 99'999'999, tr("all of those"))),
      m_perDocument(spinBox("perDocument", 0, mostMembers, tr("every annotator"))), m_common(spinBox("common", 0, 100)),
      m_start(named(comboBox({tr("Nothing")}), "startingPoint")),
      m_suggestions(
          named(new QCheckBox(tr("A&llow suggestions, learned from each one's own work")), "allowSuggestions")),
      m_onlyNew(named(new QCheckBox(tr("&Only documents that nobody has had")), "onlyNew")),
      m_expert(named(comboBox({tr("Nobody")}), "expert")),
      m_mixedIn(spinBox("mixedIn", 0, 99'999'999, tr("the whole round"))),
      m_summary(named(paragraph({}, "muted"), "roundSummary")),
      m_create(defaultButton("createRound", tr("Start the round"), this, [this] { accept(); }))
{
    const RoundRequest usual = nextBatch(session.project(), session.dataset().id);
    m_annotators->setPlaceholderText(tr("Names, with commas between them"));
    m_words->setPlaceholderText(tr("any text"));
    m_perDocument->setSuffix(tr(" of the annotators"));
    m_common->setSuffix(tr("% of the documents"));
    m_mixedIn->setSuffix(tr(" more each, unmarked"));
    m_summary->setMinimumHeight(fontMetrics().height() * 3);
    m_summary->setAlignment(Qt::AlignTop);
    setLayout(column({buildForm(usual), m_summary, row({nullptr, cancelButton(this), m_create})}, 12, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 46);
    fillFrom(usual);
    m_annotators->setFocus();
    m_annotators->selectAll();

    for (const QLineEdit* field : {m_name, m_judge, m_annotators, m_words})
        on(field, &QLineEdit::textChanged, this, &RoundDialog::replan);
    for (const QSpinBox* box : {m_sample, m_perDocument, m_common, m_mixedIn})
        on(box, &QSpinBox::valueChanged, this, &RoundDialog::replan);
    for (const QComboBox* box : {m_split, m_start, m_expert})
        on(box, &QComboBox::currentIndexChanged, this, &RoundDialog::replan);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        on(box, &QCheckBox::toggled, this, &RoundDialog::replan);
    const auto work = [dataset = session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset);
    };
    m_splits.start(session.inBackground(work), [this](const QMap<QString, int>& sizes) {
        for (const QString& split : sizes.keys()) {
            if (!split.isEmpty() && m_split->findData(split) < 0)
                m_split->addItem(tr("Split “%1”").arg(excerpt(split, 30)), split);
        }
    });
    replan();
}

void RoundDialog::fillFrom(const RoundRequest& usual)
{
    m_name->setText(usual.name);
    m_judge->setText(usual.judge);
    if (!usual.split.isEmpty())
        m_split->addItem(tr("Split “%1”").arg(excerpt(usual.split, 30)), usual.split);
    m_split->setCurrentIndex(m_split->count() - 1);
    m_words->setText(usual.words.join(u' '));
    m_sample->setValue(usual.sample);
    m_perDocument->setValue(usual.perDocument);
    m_common->setValue(usual.commonPercent);
    m_start->setCurrentIndex(std::max(0, m_start->findData(usual.startingPoint)));
    m_suggestions->setChecked(usual.allowsSuggestions);
    m_onlyNew->setChecked(usual.onlyNew);
    m_onlyNew->setVisible(!m_session.rounds().isEmpty());
    m_expert->setCurrentIndex(std::max(0, m_expert->findData(usual.expert)));
    m_mixedIn->setValue(usual.mixedIn);
}

QWidget* RoundDialog::listPeopleAndFiles(const RoundRequest& usual)
{
    QBoxLayout* list = column({}, 4);
    for (const Person& person : people(m_session.project())) {
        auto* box =
            new QCheckBox(withoutMnemonics(person.hasLeft ? tr("%1 (has left)").arg(person.name) : person.name));
        box->setObjectName(u"person"_s + person.name);
        box->setChecked(usual.annotators.contains(person.name));
        list->addWidget(m_people.emplace_back(person.name, box).second);
        m_annotators->clear();
    }
    for (const Layer& layer : m_session.layers()) {
        if (layer.inRound)
            continue;
        if (layer.role != Role::Annotator)
            m_start->addItem(tr("The spans of “%1”").arg(excerpt(layer.name, 30)), layer.id);
        if (m_session.project().isEmpty(layer.id))
            continue;
        if (layer.role != Role::Model)
            m_expert->addItem(excerpt(layer.name, 30), layer.id);
        if (layer.source.isEmpty() && layer.role != Role::Annotator)
            continue;
        const QString file = QFileInfo(layer.source).fileName();
        auto* box = new QCheckBox(
            withoutMnemonics(tr("The layer “%1”").arg(layer.name) +
                             (file.isEmpty() || file.startsWith(layer.name) ? QString() : u" (%1)"_s.arg(file))));
        list->addWidget(m_layers[layer.id] = box);
        on(box, &QCheckBox::toggled, this, [this] {
            // Whoever brings their annotators' files does not want three more by default.
            if (!m_annotators->isModified())
                m_annotators->clear();
        });
        box->setChecked(layer.role == Role::Annotator && m_people.isEmpty());
    }
    list->addStretch();
    return scrolling(list);
}

QLayout* RoundDialog::buildForm(const RoundRequest& usual)
{
    QWidget* known = listPeopleAndFiles(usual);
    auto* who = new QFormLayout;
    who->addRow(heading(tr("People")));
    who->addRow(tr("&Round"), m_name);
    who->addRow(tr("&Judge"), m_judge);
    who->addRow(m_people.isEmpty() ? tr("&Annotators") : tr("&New people"), m_annotators);
    who->addRow(m_people.isEmpty() ? tr("Work that\nis done") : tr("Annotators"), known);
    who->setRowVisible(known, !m_people.isEmpty() || !m_layers.isEmpty());

    auto* work = new QFormLayout;
    work->addRow(heading(tr("Documents")));
    work->addRow(m_onlyNew);
    work->addRow(tr("&From"), m_split);
    work->addRow(tr("&With the words"), m_words);
    work->addRow(tr("&Sample"), m_sample);
    work->addRow(tr("&Each goes to"), m_perDocument);
    work->addRow(tr("&But all get"), m_common);
    work->addRow(tr("S&tarting point"), m_start);
    work->addRow(m_suggestions);
    work->addRow(heading(tr("Calibration")));
    work->addRow(tr("E&xpert's layer"), m_expert);
    work->addRow(tr("Its &documents"), m_mixedIn);
    for (QFormLayout* form : {who, work})
        form->setSpacing(8);
    return row({{who, 1}, {work, 1}}, 24);
}

RoundRequest RoundDialog::request() const
{
    RoundRequest request{.dataset = m_session.dataset().id,
                         .name = m_name->text().trimmed(),
                         .judge = m_judge->text().trimmed(),
                         .split = m_split->currentData().toString(),
                         .words = m_words->text().split(u' ', Qt::SkipEmptyParts),
                         .sample = m_sample->value(),
                         .perDocument = m_perDocument->value(),
                         .commonPercent = m_common->value(),
                         .startingPoint = m_start->currentData().toInt(),
                         .allowsSuggestions = m_suggestions->isChecked(),
                         .onlyNew = m_onlyNew->isChecked(),
                         .expert = m_expert->currentData().toInt(),
                         .mixedIn = m_mixedIn->value()};
    for (const auto& [name, box] : m_people) {
        if (box->isChecked())
            request.annotators << name;
    }
    for (const QString& name : m_annotators->text().split(QRegularExpression(u"[,，、]"_s)))
        request.annotators << name.trimmed();
    request.annotators.removeAll(QString());
    for (const LayerId layer : m_layers.keys()) {
        if (m_layers[layer]->isChecked())
            request.layers << layer;
    }
    return request;
}

QString RoundDialog::describe(const RoundRequest& wanted, const RoundPlan& plan)
{
    const int count = int(wanted.annotators.size() + wanted.layers.size());
    QStringList parts{
        spanbench::tr("%1 for %Ln annotator(s).", nullptr, count).arg(countedDocuments(std::ssize(plan.documents)))};
    if (plan.shares.size() > 1) {
        const auto [least, most] = std::ranges::minmax(plan.shares, {}, &std::vector<DocumentIndex>::size);
        parts << (least.size() == most.size()
                      ? tr("Each gets %1.").arg(grouped(std::ssize(most)))
                      : tr("Each gets from %1 to %2.").arg(grouped(std::ssize(least)), grouped(std::ssize(most))));
    }
    if (plan.leftOver > 0)
        parts << tr("Left for later: %1.").arg(grouped(plan.leftOver));
    if (wanted.expert != 0)
        parts << (plan.leastCalibration == 0
                      ? tr("Someone has had all of the expert's documents, and is not scored.")
                      : tr("Each is scored against the expert on at least %1, where nobody needs to rule.")
                            .arg(countedDocuments(plan.leastCalibration)));
    if (wanted.perDocument == 1 || count == 1)
        parts << tr("Agreement needs two people on a document.");
    if (wanted.startingPoint != 0)
        parts << tr("A common starting point inflates agreement, so it is recorded with the figures and the gold.");
    if (wanted.allowsSuggestions)
        parts << tr("Suggestions inflate agreement, so they are recorded with the figures and the gold.");
    return parts.join(u' ');
}

void RoundDialog::replan()
{
    const RoundRequest wanted = request();
    const bool onlyCalibration = wanted.expert != 0 && wanted.mixedIn == 0;
    m_perDocument->setEnabled(!onlyCalibration);
    m_common->setEnabled(wanted.perDocument > 0 && !onlyCalibration);
    m_mixedIn->setEnabled(wanted.expert != 0);
    const auto work = [wanted](const Project& project, Progress& progress) {
        return planRound(project, wanted, progress);
    };
    const auto planned = [this, wanted](const RoundPlan& plan) {
        m_create->setEnabled(true);
        setRole(m_summary, "muted");
        m_summary->setText(describe(wanted, plan));
    };
    m_planning.start(m_session.inBackground(work), planned, [this](const Error& error) {
        m_create->setEnabled(false);
        showError(m_summary, error);
    });
}

} // namespace spanbench::ui
