#include "ui/workspaces/analysis/AnalysisView.h"

#include "core/analysis/PlacesInText.h"
#include "core/project/Analysing.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/widgets/Concordance.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/analysis/ResultTableView.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QMenu>
#include <QSplitter>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

AnalysisView::AnalysisView(Session& session, const std::vector<std::vector<const char*>>& lines, QLayout* controls)
    : m_session(session), m_summary(named(paragraph(), "summary")),
      m_placesTitle(named(new ElidedLabel, "placesTitle")), m_places(new Concordance(false))
{
    QBoxLayout* all = column({}, 18);
    for (const auto& ids : lines) {
        QBoxLayout* line = row({}, 30);
        for (const char* id : ids) {
            auto* view = m_views[id] = new ResultTableView(id);
            view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            line->addWidget(view, 1);
            on(view, &ResultTableView::cellChosen, this, &AnalysisView::listPlaces);
        }
        all->addLayout(line);
    }
    m_places->setColumnWidth(2, fontMetrics().height() * 19);
    m_body = frame(all);
    m_body->hide();
    scaleFont(m_summary, 1.1);
    scaleFont(m_placesTitle, 1, QFont::DemiBold);
    m_placesPanel = frame(column({row({{m_placesTitle, 1},
                                       label(tr("Enter opens it in Compare"), "muted"),
                                       button(
                                           tr("Close (Esc)"), this, [this] { closePlaces(); }, "link")}),
                                  {m_places, 1}},
                                 4, {20, 8, 20, 4}));
    m_placesPanel->hide();
    auto* splitter = new QSplitter(Qt::Vertical);
    QScrollArea* page = scrolling(
        column({row({{m_summary, 1}, controls ? controls : row({})}), m_body, nullptr}, 14, {20, 12, 20, 12}));
    splitter->addWidget(page);
    splitter->addWidget(m_placesPanel);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    setLayout(column({splitter}, 0));
    page->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(page);

    m_soon.setSingleShot(true);
    m_soon.setInterval(500);
    on(&m_soon, &QTimer::timeout, this, &AnalysisView::compute);
    session.whenCatalogChanges(this, Session::AllTopics, [this] { outdate(); });
    session.whenChanged(this, [this](const Changes& changes) {
        if (changes.touchesAnySpans() || !changes.runs.isEmpty())
            outdate();
    });
    on(m_places, &Concordance::activated, this,
       [this](const QModelIndex& index) { emit placeChosen(m_listed[index.row()]); });
}

void AnalysisView::setWork(const Work& work, const QString& advice)
{
    m_work = work;
    m_job.abandon();
    m_listing.abandon();
    m_placesPanel->hide();
    m_body->hide();
    m_summary->setText(work ? tr("Counting…") : advice);
    m_stale = true;
    compute();
}

void AnalysisView::showEvent(QShowEvent* /*event*/)
{
    compute();
}

void AnalysisView::outdate()
{
    m_stale = true;
    if (isVisible() && !m_soon.isActive())
        m_soon.start();
}

void AnalysisView::compute()
{
    // Starting over at every reply of a run might never finish.
    if (!isVisible() || !m_work || m_job.isRunning() || !std::exchange(m_stale, false))
        return;
    const auto show = [this](AnalysisResult result) {
        m_result = std::move(result);
        m_summary->setText(m_result.summary);
        m_body->setVisible(!m_result.tables.isEmpty());
        for (const ResultTable& table : std::as_const(m_result.tables))
            m_views[table.id]->setTable(table);
        if (m_stale)
            m_soon.start();
    };
    m_job.start(m_session.inBackground(m_work), show, [show](const Error& error) { show({0, error.message()}); });
}

void AnalysisView::chooseLayer(const QList<LayerId>& layers)
{
    if (layers.size() == 1)
        return emit layerChosen(layers.first());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const LayerId id : layers) {
        const Layer layer = m_session.project().layer(id);
        const QString name = m_session.project().dataset(layer.dataset).name + u" · "_s + layer.name;
        menu->addAction(withoutMnemonics(excerpt(name, 100)), this, [this, id] { emit layerChosen(id); });
    }
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(rect().center()));
    menu->setActiveAction(menu->actions().value(0));
}

void AnalysisView::listPlaces(const Cell& cell, const QString& title)
{
    constexpr qsizetype mostListed = 5000;
    if (!cell.layers.isEmpty())
        return chooseLayer(cell.layers);
    std::vector<Place> places;
    for (const int index : cell.places.first(std::min(mostListed, cell.places.size())))
        places.push_back(m_result.places[index]);
    std::ranges::stable_sort(places, {}, &Place::document);
    const QString count = cell.places.size() > mostListed
                              ? tr("the first %1 of %2").arg(grouped(mostListed), grouped(cell.places.size()))
                              : grouped(cell.places.size());
    const auto work = [places, dataset = m_result.dataset](const Project& project, Progress& progress) {
        return placesInText(project, dataset, places, progress);
    };
    m_origin = QApplication::focusWidget();
    m_listing.start(m_session.inBackground(work), [=, this](const std::vector<PlaceInText>& found) {
        std::vector<ConcordanceLine> lines;
        for (size_t i = 0; i < places.size(); ++i)
            lines.push_back({found[i].title, found[i].snippet, places[i].describe(m_session.ontology())});
        m_listed = places;
        m_places->setLines(std::move(lines));
        m_placesTitle->setText(u"%1 (%2)"_s.arg(title, count));
        m_placesPanel->show();
        m_places->setFocus();
    });
}

void AnalysisView::closePlaces()
{
    m_placesPanel->hide();
    (m_origin ? m_origin.data() : this)->setFocus();
}

void AnalysisView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        closePlaces();
    else
        QWidget::keyPressEvent(event);
}

} // namespace spanbench::ui
