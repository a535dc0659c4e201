#include "ui/workspaces/annotate/AssignmentList.h"

#include "core/project/Annotating.h"
#include "core/project/Reviewing.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/AssignmentModel.h"
#include "ui/workspaces/annotate/ReviewPanel.h"

#include <QProgressBar>

#include <QStandardItemModel>
#include <algorithm>

namespace spanbench::ui {

namespace {

void offerItem(QComboBox& box, int item, bool offered)
{
    qobject_cast<QStandardItemModel*>(box.model())->item(item)->setEnabled(offered);
}

} // namespace

AssignmentList::AssignmentList(Session& session, Actions& actions, QWidget* scope)
    : m_session(session), m_model(new AssignmentModel(session, this)), m_count(named(heading({}), "progress")),
      m_bar(progressBar()), m_note(named(paragraph({}, "muted"), "progressNote")),
      m_review(new ReviewPanel(session, actions, scope)),
      m_search(new SearchBox(tr("Search text, label: or /pattern/"))),
      m_order(named(comboBox({tr("In order"), tr("Doubtful first"), tr("Random")}, "quiet"), "reviewOrder",
                    tr("Order of documents"))),
      m_filter(named(comboBox({tr("All"), tr("Not finished"), tr("Ruled otherwise"), tr("With comments"),
                               tr("Unreviewed"), tr("In the run")},
                              "quiet"),
                     "listed", tr("Documents to list"))),
      m_rows(named(new RowList(m_model), "assignments", tr("Documents")))
{
    for (QComboBox* box : {m_filter, m_order}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMinimumWidth(60);
    }
    Looks::follow(this, [this, &actions] {
        m_filter->setToolTip(plainTip(u"%1 (%2)"_s.arg(m_filter->accessibleName(), keyText(actions["view.filter"]))));
        m_order->setToolTip(plainTip(tr("Order of documents (%1). In random order, a review shows the run's F1.")
                                         .arg(keyText(actions["view.order"]))));
    });
    m_note->hide();
    setLayout(column({column({m_count, m_bar, m_note, m_review, m_search, m_hits, row({m_filter, nullptr, m_order}, 0)},
                             6, {0, 0, 8, 0}),
                      {m_rows, 1}},
                     2));
    on(m_rows, &RowList::rowChosen, this, [this](int chosen) { setCurrent(m_model->at(chosen).document); });
    on(m_rows, &RowList::left, this, &AssignmentList::left);
    on(m_search, &SearchBox::left, this, &AssignmentList::left);
    on(m_search, &SearchBox::stepped, this, &AssignmentList::step);
    on(m_search, &SearchBox::textChanged, this, &AssignmentList::arrange);
    on(m_filter, &QComboBox::activated, this, [this] {
        relist();
        emit left();
    });
    on(m_order, &QComboBox::activated, this, [this] {
        m_chosenOrder = ReviewOrder(m_order->currentIndex());
        m_fromTop = true;
        arrange();
        emit left();
    });
    session.whenCatalogChanges(this, Session::Layers | Session::Rounds, [this] {
        if (reviewed() != std::get<1>(m_arranged) && m_session.layer(m_layer).id != 0)
            arrange();
        showReview();
    });
    session.whenChanged(this, [this](const Changes& changes) { follow(changes); });
}

void AssignmentList::follow(const Changes& changes)
{
    // The order holds while replies come in, so that nothing moves under the user until the run has ended.
    const bool otherAnswers =
        reviewed() != 0 &&
        (changes.runs.contains(m_run) || (changes.rewrittenLayers.contains(m_run) && changes.datasets.isEmpty()));
    const bool otherDocuments =
        changes.datasets.contains(m_session.layer(m_layer).dataset) && std::get<2>(m_arranged) == ReviewOrder::Random;
    if (std::get<2>(m_arranged) != ReviewOrder::AsInFile && (otherAnswers || otherDocuments))
        findSequence();
    else if (otherAnswers)
        relist();
    const bool discussed = m_session.isPacket() && changes.reviews.contains(m_session.roundOf(m_layer).id);
    if (!changes.touches(m_layer) && !discussed)
        return;
    // A row says that it has comments, or was sent back.
    if (changes.rewrittenLayers.contains(m_layer) || m_job.isRunning() || discussed)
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
    arrange();
}

void AssignmentList::setReviewed(LayerId run)
{
    if (std::exchange(m_run, run) != run)
        arrange();
}

void AssignmentList::savePlace(Json& place) const
{
    place["review"] = {{"run", m_run}, {"order", int(m_chosenOrder)}};
}

void AssignmentList::restorePlace(const Json& place)
{
    const Json& own = member(place, "review");
    m_run = LayerId(integerOf(member(own, "run")));
    m_chosenOrder = ReviewOrder(std::clamp<qint64>(integerOf(member(own, "order")), 0, m_order->count() - 1));
}

LayerId AssignmentList::reviewed() const
{
    const Round round = m_session.roundOf(m_layer);
    const Layer run = m_session.layer(m_run);
    return m_session.layer(m_layer).id != 0 && run.role == Role::Model && (round.id == 0 || round.allowsSuggestions)
               ? run.id
               : 0;
}

void AssignmentList::arrange()
{
    const LayerId run = reviewed();
    offerItem(*m_order, int(ReviewOrder::DoubtfulFirst), run != 0);
    offerItem(*m_filter, int(AssignmentFilter::AnsweredByRun), run != 0);
    if (run == 0 && m_filter->currentIndex() == int(AssignmentFilter::AnsweredByRun))
        m_filter->setCurrentIndex(0);
    m_order->setCurrentIndex(run == 0 && m_chosenOrder == ReviewOrder::DoubtfulFirst ? 0 : int(m_chosenOrder));
    const std::tuple wanted(m_layer, run, ReviewOrder(m_order->currentIndex()));
    if (std::exchange(m_arranged, wanted) != wanted) {
        // Another run has another order, which is worked through from its top.
        m_fromTop = m_fromTop || (m_start < 0 && std::get<2>(wanted) != ReviewOrder::AsInFile);
        m_sequence = nullptr;
        m_ordering.abandon();
        if (std::get<2>(wanted) != ReviewOrder::AsInFile)
            findSequence();
    }
    relist();
    showReview();
}

void AssignmentList::findSequence()
{
    const auto work = [wanted = m_arranged](const Project& project, Progress& progress) {
        const auto& [layer, run, order] = wanted;
        return std::make_shared<const DocumentSequence>(orderForReview(project, layer, run, order, progress));
    };
    m_ordering.start(
        m_session.inBackground(work),
        [this](std::shared_ptr<const DocumentSequence> sequence) {
            m_sequence = std::move(sequence);
            relist();
            showReview();
        },
        [this](const Error& error) {
            showProgress();
            reportError(this, error);
        });
}

void AssignmentList::showReview()
{
    m_review->showReview(m_layer, reviewed(), m_sequence, !m_search->text().trimmed().isEmpty());
    showProgress();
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
    const auto work = [layer = m_layer, run = reviewed(), sequence = m_sequence, search = *search,
                       filter = AssignmentFilter(m_filter->currentIndex())](const Project& project,
                                                                            Progress& progress) {
        Assignments found = listAssignments(project, layer, search, filter, progress, run);
        if (sequence)
            found.listed = sequence->arranged(found.listed);
        return found;
    };
    m_job.start(m_session.inBackground(work), [this, search = *search](Assignments found) {
        emit searched(search);
        m_hits->count(search, {m_layer}, found.listed);
        emit listed(found.listed);
        m_model->reset(std::move(found.all), std::move(found.listed), std::move(found.discussed));
        showProgress();
        const bool fromTop = !m_ordering.isRunning() && std::exchange(m_fromTop, false);
        if (const DocumentIndex start = std::exchange(m_start, -1); m_model->rowOf(start) >= 0)
            setCurrent(start);
        else if ((m_model->rowOf(m_current) >= 0 && !fromTop) || m_model->rowCount() == 0)
            m_rows->showCurrent(m_model->rowOf(m_current));
        else if (!stepToUnfinishedAfter(-1))
            setCurrent(m_model->at(0).document);
    });
}

void AssignmentList::showProgress()
{
    const int total = m_model->total();
    const int finished = m_model->count(State::Finished);
    const int unreviewed = m_model->count(State::Unreviewed);
    m_count->setText(
        (reviewed() != 0 ? tr("%1 of %2 reviewed") : tr("%1 of %2 finished")).arg(grouped(finished), grouped(total)));
    m_bar->setRange(0, std::max(1, total));
    m_bar->setValue(finished);
    m_note->setText(!m_sequence && m_ordering.isRunning() ? tr("Finding the order…")
                    : unreviewed > 0                      ? tr("%1 taken unreviewed").arg(grouped(unreviewed))
                                                          : QString());
    m_note->setVisible(!m_note->text().isEmpty());
    m_review->offerRest(finished + unreviewed < total);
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
    return stepToUnfinishedAfter(m_model->rowOf(m_current));
}

bool AssignmentList::stepToUnfinishedAfter(int from)
{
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
    return m_model->total() - m_model->count(State::Finished);
}

void AssignmentList::focusSearch()
{
    m_search->begin();
}

void AssignmentList::chooseFilter()
{
    m_filter->showPopup();
}

void AssignmentList::chooseOrder()
{
    m_order->showPopup();
}

} // namespace spanbench::ui
