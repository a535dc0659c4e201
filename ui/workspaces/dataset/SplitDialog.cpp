#include "ui/workspaces/dataset/SplitDialog.h"

#include "core/project/DatasetEditing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Styling.h"

#include <QFormLayout>
#include <QListWidget>
#include <QWidget>

namespace spanbench::ui {

SplitDialog::SplitDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session),
      m_from(named(comboBox({tr("All documents"), tr("The split “train”")}), "splitFrom")),
      m_together(
          named(comboBox({tr("Nothing"), tr("Documents of one group"), tr("Documents that share an entity's text")}),
                "together")),
      m_shares{spinBox("trainShare", 0, 100), spinBox("devShare", 0, 100), spinBox("testShare", 0, 100)},
      m_seed(spinBox("seed", 0, 99'999'999)), m_pinned(named(new QListWidget, "pinned")),
      m_summary(named(paragraph(), "splitSummary")), m_apply(defaultButton("split", tr("Split"), this, [this] {
          change([dataset = m_session.dataset().id, plan = m_plan](Project& project, Progress& progress) {
              return applySplits(project, dataset, plan, progress);
          });
      }))
{
    const SplitRequest usual;
    const std::array suffixes{tr("% train"), tr("% dev"), tr("% test")};
    m_seed->setValue(usual.seed);
    for (size_t i = 0; i < m_shares.size(); ++i) {
        m_shares.at(i)->setValue(usual.shares.at(i));
        m_shares.at(i)->setSuffix(suffixes.at(i));
        m_shares.at(i)->setAccessibleName(suffixes.at(i));
    }
    auto* form = new QFormLayout;
    form->addRow(tr("&Divide"), m_from);
    form->addRow(tr("&Keep together"), m_together);
    form->addRow(tr("Shares"), row({m_shares[0], m_shares[1], m_shares[2]}));
    form->addRow(tr("&Seed"), m_seed);
    form->addRow(tr("&Pin to test"), m_pinned);
    m_pinned->setMaximumHeight(fontMetrics().height() * 9);
    m_pinned->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    on(m_pinned, &QListWidget::itemChanged, this, &SplitDialog::replan);
    listPinnable();
    m_summary->setMinimumHeight(fontMetrics().height() * 3);
    QPushButton* restore = button(
        tr("&Restore the imported splits"), this,
        [this] {
            change([dataset = m_session.dataset().id](Project& project, Progress& progress) {
                return restoreSplits(project, dataset, progress);
            });
        },
        "link");
    setLayout(column({form, m_summary, row({named(restore, "restoreSplits"), nullptr, cancelButton(this), m_apply})},
                     12, dialogMargins));
    setMinimumWidth(fontMetrics().height() * 27);
    for (const QSpinBox* box : {m_shares[0], m_shares[1], m_shares[2], m_seed})
        on(box, &QSpinBox::valueChanged, this, &SplitDialog::replan);
    for (const QComboBox* box : {m_from, m_together})
        on(box, &QComboBox::currentIndexChanged, this, &SplitDialog::replan);
    replan();
}

void SplitDialog::listPinnable()
{
    constexpr int mostListed = 1000;
    const auto work = [dataset = m_session.dataset().id](const Project& project, Progress& progress) {
        return pinnableNames(project, dataset, mostListed + 1, progress);
    };
    m_listing.start(m_session.inBackground(work), [this](const QStringList& names) {
        for (const QString& name : names.mid(0, mostListed)) {
            auto* item = new QListWidgetItem(name);
            item->setCheckState(Qt::Unchecked);
            m_pinned->addItem(item);
        }
        if (names.size() > mostListed)
            m_pinned->addItem(tr("Others can be pinned with spanbench split --pin."));
    });
}

void SplitDialog::replan()
{
    QStringList pinned;
    for (int i = 0; i < m_pinned->count(); ++i) {
        if (m_pinned->item(i)->checkState() == Qt::Checked)
            pinned << m_pinned->item(i)->text();
    }
    m_apply->setEnabled(false);
    const SplitRequest request{m_session.dataset().id,
                               m_from->currentIndex() == 0 ? QString() : u"train"_s,
                               SplitRequest::Keep(m_together->currentIndex()),
                               {m_shares[0]->value(), m_shares[1]->value(), m_shares[2]->value()},
                               m_seed->value(),
                               pinned};
    const auto work = [request](const Project& project, Progress& progress) {
        return planSplits(project, request, progress);
    };
    const auto describe = [this](SplitPlan plan) {
        setRole(m_summary, "muted");
        m_plan = std::move(plan);
        const auto& [train, dev, test] = m_plan.documents;
        m_summary->setText(
            tr("%1 train, %2 dev, %3 test.")
                .arg(grouped(std::ssize(train)), grouped(std::ssize(dev)), grouped(std::ssize(test))) +
            (m_plan.pinned > 0 ? tr(" Pinned to test: %1.").arg(countedDocuments(m_plan.pinned)) : QString()) +
            (m_plan.largestCluster > 1
                 ? tr(" The most that must stay together are %1.").arg(countedDocuments(m_plan.largestCluster))
                 : QString()));
        m_apply->setEnabled(m_plan.largestCluster > 0);
    };
    m_job.start(m_session.inBackground(work), describe, [this](const Error& error) { showError(m_summary, error); });
}

void SplitDialog::change(const std::function<Changes(Project&, Progress&)>& work)
{
    runTask(this, m_session, tr("Splitting…"), work, [this] { accept(); });
}

} // namespace spanbench::ui
