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
      m_summary(named(paragraph({}, "muted"), "roundSummary")),
      m_create(defaultButton("createRound", tr("Start the round"), this, [this] { accept(); }))
{
    const RoundRequest usual = usualRound(session.project(), session.dataset().id);
    m_name->setText(usual.name);
    m_judge->setText(usual.judge);
    m_annotators->setPlaceholderText(tr("Names, with commas between them"));
    m_words->setPlaceholderText(tr("any text"));
    m_perDocument->setSuffix(tr(" of the annotators"));
    m_common->setSuffix(tr("% of the documents"));
    m_summary->setMinimumHeight(fontMetrics().height() * 2);
    m_summary->setAlignment(Qt::AlignTop);
    setLayout(column({buildForm(), m_summary, row({nullptr, cancelButton(this), m_create})}, 12, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 46);
    m_annotators->setFocus();
    m_annotators->selectAll();

    for (const QLineEdit* field : {m_name, m_judge, m_annotators, m_words})
        on(field, &QLineEdit::textChanged, this, &RoundDialog::replan);
    for (const QSpinBox* box : {m_sample, m_perDocument, m_common})
        on(box, &QSpinBox::valueChanged, this, &RoundDialog::replan);
    for (const QComboBox* box : {m_split, m_start})
        on(box, &QComboBox::currentIndexChanged, this, &RoundDialog::replan);
    on(m_suggestions, &QCheckBox::toggled, this, &RoundDialog::replan);
    const auto work = [dataset = session.dataset().id](const Project& project, Progress&) {
        return project.splitSizes(dataset);
    };
    m_splits.start(session.inBackground(work), [this](const QMap<QString, int>& sizes) {
        for (const QString& split : sizes.keys()) {
            if (!split.isEmpty())
                m_split->addItem(tr("Split “%1”").arg(excerpt(split, 30)), split);
        }
    });
    replan();
}

QWidget* RoundDialog::listLayers()
{
    QBoxLayout* list = column({}, 4);
    for (const Layer& layer : m_session.layers()) {
        if (layer.inRound)
            continue;
        if (layer.role != Role::Annotator)
            m_start->addItem(tr("The spans of “%1”").arg(excerpt(layer.name, 30)), layer.id);
        if (layer.source.isEmpty() && layer.role != Role::Annotator)
            continue;
        const QString file = QFileInfo(layer.source).fileName();
        auto* box = new QCheckBox(withoutMnemonics(
            file.isEmpty() || file.startsWith(layer.name) ? layer.name : u"%1 (%2)"_s.arg(layer.name, file)));
        list->addWidget(m_layers[layer.id] = box);
        on(box, &QCheckBox::toggled, this, [this] {
            // Whoever brings their annotators' files does not want three more by default.
            if (!m_annotators->isModified())
                m_annotators->clear();
            replan();
        });
        box->setChecked(layer.role == Role::Annotator);
    }
    list->addStretch();
    return scrolling(list);
}

QLayout* RoundDialog::buildForm()
{
    auto* people = new QFormLayout;
    people->addRow(heading(tr("People")));
    people->addRow(tr("&Round"), m_name);
    people->addRow(tr("&Judge"), m_judge);
    people->addRow(tr("&Annotators"), m_annotators);
    people->addRow(tr("Files as\nannotators"), listLayers());
    auto* work = new QFormLayout;
    work->addRow(heading(tr("Documents")));
    work->addRow(tr("&From"), m_split);
    work->addRow(tr("&With the words"), m_words);
    work->addRow(tr("&Sample"), m_sample);
    work->addRow(tr("&Each goes to"), m_perDocument);
    work->addRow(tr("&But all get"), m_common);
    work->addRow(tr("S&tarting point"), m_start);
    work->addRow(m_suggestions);
    return row({{people, 1}, {work, 1}}, 24);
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
                         .allowsSuggestions = m_suggestions->isChecked()};
    for (const QString& name : m_annotators->text().split(QRegularExpression(u"[,，、]"_s)))
        request.annotators << name.trimmed();
    request.annotators.removeAll(QString());
    for (const LayerId layer : m_layers.keys()) {
        if (m_layers[layer]->isChecked())
            request.layers << layer;
    }
    return request;
}

void RoundDialog::replan()
{
    const RoundRequest wanted = request();
    m_common->setEnabled(wanted.perDocument > 0);
    const auto work = [wanted](const Project& project, Progress& progress) {
        return planRound(project, wanted, progress);
    };
    const auto describe = [this, wanted](const RoundPlan& plan) {
        m_create->setEnabled(true);
        setRole(m_summary, "muted");
        QStringList parts{tr("%1 for %2 annotators.")
                              .arg(countedDocuments(std::ssize(plan.documents)))
                              .arg(wanted.annotators.size() + wanted.layers.size())};
        if (!plan.shares.empty()) {
            const auto [least, most] = std::ranges::minmax(plan.shares, {}, &std::vector<DocumentIndex>::size);
            parts << (least.size() == most.size()
                          ? tr("Each gets %1.").arg(grouped(std::ssize(most)))
                          : tr("Each gets from %1 to %2.").arg(grouped(std::ssize(least)), grouped(std::ssize(most))));
        }
        if (wanted.perDocument == 1)
            parts << tr("Agreement needs two people on a document.");
        if (wanted.startingPoint != 0)
            parts << tr("A common starting point inflates agreement, so it is recorded with the figures and the gold.");
        if (wanted.allowsSuggestions)
            parts << tr("Suggestions inflate agreement, so they are recorded with the figures and the gold.");
        m_summary->setText(parts.join(u' '));
    };
    m_planning.start(m_session.inBackground(work), describe, [this](const Error& error) {
        m_create->setEnabled(false);
        showError(m_summary, error);
    });
}

} // namespace spanbench::ui
