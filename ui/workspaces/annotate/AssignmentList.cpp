#include "ui/workspaces/annotate/AssignmentList.h"

#include "core/store/Annotations.h"
#include "core/store/Documents.h"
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

namespace {

enum class Listed { All, Unfinished, Differing, Discussed };

struct Listing {
    std::vector<Assignment> all;
    std::vector<DocumentIndex> listed;
    std::vector<DocumentIndex> discussed;
};

Listing listAssignments(Database& db, const Dataset& dataset, const Round& round, LayerId layer,
                        const QStringList& words, Listed kind, Progress& progress)
{
    if (layer == 0)
        return {};
    Listing listing{store::assignments(db, round.id, layer)};
    // Only threads that this annotator may read, since a mark on a row would tell of the others.
    for (const DocumentIndex document : store::commentedDocuments(db, round.id)) {
        if (!store::commentsFor(db, round, layer, document).empty())
            listing.discussed.push_back(document);
    }
    const auto found =
        words.isEmpty() ? std::vector<DocumentIndex>() : store::findDocuments(db, dataset, words, {}, progress);
    for (const Assignment& own : listing.all) {
        const std::array passes{true, own.state != State::Finished, own.differs,
                                std::ranges::binary_search(listing.discussed, own.document)};
        if (passes.at(size_t(kind)) && (words.isEmpty() || std::ranges::binary_search(found, own.document)))
            listing.listed.push_back(own.document);
    }
    return listing;
}

} // namespace

AssignmentList::AssignmentList(Session& session)
    : m_session(session), m_model(new AssignmentModel(session, this)), m_count(named(heading({}), "progress")),
      m_bar(progressBar()), m_search(new SearchBox(tr("Search your documents"))),
      m_filter(named(comboBox({tr("All"), tr("Not finished"), tr("Ruled otherwise"), tr("With comments")}, "quiet"),
                     "listed", tr("Documents to list"))),
      m_rows(named(new RowList(m_model), "assignments", tr("Documents")))
{
    m_filter->setFocusPolicy(Qt::TabFocus);
    setLayout(column({column({m_count, m_bar, m_search, row({m_filter, nullptr})}, 6, {0, 0, 8, 0}), {m_rows, 1}}, 2));
    connect(m_rows, &RowList::rowChosen, this, [this](int chosen) { setCurrent(m_model->at(chosen).document); });
    connect(m_rows, &RowList::left, this, &AssignmentList::left);
    connect(m_search, &SearchBox::left, this, &AssignmentList::left);
    connect(m_search, &SearchBox::stepped, this, &AssignmentList::step);
    connect(m_search, &SearchBox::textChanged, this, &AssignmentList::relist);
    connect(m_filter, &QComboBox::activated, this, [this] {
        relist();
        emit left();
    });
    connect(&session, &Session::documentChanged, this, [this](LayerId layer, DocumentIndex document) {
        if (layer != m_layer)
            return;
        m_session.guard([&] { m_model->setState(document, store::annotation(m_session.db(), layer, document).state); });
        showProgress();
        if (m_job.isRunning())
            relist();
    });
    connect(&session, &Session::layerRewritten, this, [this](LayerId layer) {
        if (layer == m_layer)
            relist();
    });
}

void AssignmentList::setLayer(LayerId layer)
{
    if (std::exchange(m_layer, layer) != layer) {
        m_model->reset({}, {}, {});
        setCurrent(-1);
    }
    relist();
}

void AssignmentList::relist()
{
    const auto work = [dataset = m_session.dataset(), round = m_session.roundOf(m_layer), layer = m_layer,
                       words = m_search->text().split(u' ', Qt::SkipEmptyParts),
                       kind = Listed(m_filter->currentIndex())](Database& db, Progress& progress) {
        return listAssignments(db, dataset, round, layer, words, kind, progress);
    };
    m_job.start(m_session.withOwnConnection(work), [this](Result<Listing> listing) {
        if (!listing)
            return emit m_session.failed(listing.error());
        m_model->reset(std::move(listing->all), std::move(listing->listed), std::move(listing->discussed));
        showProgress();
        if (m_model->rowOf(m_current) >= 0 || m_model->rowCount() == 0)
            m_rows->showCurrent(m_model->rowOf(m_current));
        else if (!stepToUnfinished())
            setCurrent(m_model->at(0).document);
    });
}

void AssignmentList::showProgress()
{
    const int total = int(m_model->assignments().size());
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
        if (const Assignment& own = m_model->at((from + count) % m_model->rowCount()); own.state != State::Finished) {
            setCurrent(own.document);
            return true;
        }
    }
    return false;
}

int AssignmentList::remaining() const
{
    return int(m_model->assignments().size()) - m_model->finished();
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
