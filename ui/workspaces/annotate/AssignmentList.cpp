#include "ui/workspaces/annotate/AssignmentList.h"

#include "core/project/Annotating.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/AssignmentModel.h"

#include <QProgressBar>

#include <algorithm>

namespace spanbench::ui {

AssignmentList::AssignmentList(Session& session)
    : m_session(session), m_model(new AssignmentModel(session, this)), m_count(named(heading({}), "progress")),
      m_bar(progressBar()), m_search(new SearchBox(tr("Find text, label: or /pattern/"))),
      m_filter(named(comboBox({tr("All"), tr("Not finished"), tr("Ruled otherwise"), tr("With comments")}, "quiet"),
                     "listed", tr("Documents to list"))),
      m_rows(named(new RowList(m_model), "assignments", tr("Documents")))
{
    m_filter->setFocusPolicy(Qt::TabFocus);
    setLayout(column(
        {column({m_count, m_bar, m_search, m_hits, row({m_filter, nullptr})}, 6, {0, 0, 8, 0}), {m_rows, 1}}, 2));
    on(m_rows, &RowList::rowChosen, this, [this](int chosen) { setCurrent(m_model->at(chosen).document); });
    on(m_rows, &RowList::left, this, &AssignmentList::left);
    on(m_search, &SearchBox::left, this, &AssignmentList::left);
    on(m_search, &SearchBox::stepped, this, &AssignmentList::step);
    on(m_search, &SearchBox::textChanged, this, &AssignmentList::relist);
    on(m_filter, &QComboBox::activated, this, [this] {
        relist();
        emit left();
    });
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
}

void AssignmentList::follow(const Changes& changes)
{
    if (!changes.touches(m_layer))
        return;
    if (changes.rewrittenLayers.contains(m_layer) || m_job.isRunning())
        relist();
    for (const Change& change : changes.spans) {
        if (change.layer == m_layer)
            m_model->setState(change.document, change.after);
    }
    if (changes.spans.empty()) {
        for (const DocumentIndex document : changes.documents.value(m_layer))
            m_model->setState(document, m_session.project().annotation(m_layer, document).state);
    }
    showProgress();
}

void AssignmentList::setLayer(LayerId layer, DocumentIndex start)
{
    if (std::exchange(m_layer, layer) != layer) {
        m_start = start;
        m_model->reset({}, {}, {});
        setCurrent(-1);
    }
    relist();
}

void AssignmentList::relist()
{
    const auto search = attempt([this] {
        DocumentFilter parsed = DocumentFilter::parse(m_search->text(), m_session.ontology());
        parsed.refuseScoreTerms();
        return parsed;
    });
    // Half a term is usual while the user is typing.
    if (!search)
        return m_hits->showFault(search.error());
    const auto work = [layer = m_layer, search = *search, filter = AssignmentFilter(m_filter->currentIndex())](
                          const Project& project, Progress& progress) {
        return listAssignments(project, layer, search, filter, progress);
    };
    m_job.start(m_session.inBackground(work), [this, search = *search](Assignments found) {
        emit searched(search);
        m_hits->count(search, {m_layer}, found.listed);
        emit listed(found.listed);
        m_model->reset(std::move(found.all), std::move(found.listed), std::move(found.discussed));
        showProgress();
        if (const DocumentIndex start = std::exchange(m_start, -1); m_model->rowOf(start) >= 0)
            setCurrent(start);
        else if (m_model->rowOf(m_current) >= 0 || m_model->rowCount() == 0)
            m_rows->showCurrent(m_model->rowOf(m_current));
        else if (!stepToUnfinished())
            setCurrent(m_model->at(0).document);
    });
}

void AssignmentList::showProgress()
{
    const int total = m_model->total();
    m_count->setText(tr("%1 of %2 finished").arg(grouped(m_model->finished()), grouped(total)));
    m_bar->setRange(0, std::max(1, total));
    m_bar->setValue(m_model->finished());
}

void AssignmentList::setCurrent(DocumentIndex document)
{
    m_rows->showCurrent(m_model->rowOf(document));
    if (std::exchange(m_current, document) != document)
        emit currentChanged();
}

bool AssignmentList::step(int direction)
{
    const int next = m_model->rowOf(m_current) + direction;
    if (next < 0 || next >= m_model->rowCount())
        return false;
    setCurrent(m_model->at(next).document);
    return true;
}

bool AssignmentList::stepToUnfinished()
{
    const int from = m_model->rowOf(m_current);
    for (int count = 1; count <= m_model->rowCount(); ++count) {
        if (const Assignment& own = m_model->at((from + count) % m_model->rowCount());
            own.state != State::Finished && !own.excluded) {
            setCurrent(own.document);
            return true;
        }
    }
    return false;
}

int AssignmentList::remaining() const
{
    return m_model->total() - m_model->finished();
}

void AssignmentList::focusSearch()
{
    m_search->begin();
}

void AssignmentList::chooseFilter()
{
    m_filter->showPopup();
}

} // namespace spanbench::ui
