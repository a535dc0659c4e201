#include "ui/workspaces/analysis/AnalysisView.h"

#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/spantable/SpanTable.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/analysis/ResultTableView.h"

#include <QApplication>
#include <QLayout>
#include <QMenu>
#include <QSplitter>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

AnalysisView::AnalysisView(Session& session, Actions& actions, const std::vector<std::vector<const char*>>& lines,
                           QLayout* controls)
    : m_session(session), m_summary(named(paragraph(), "summary")),
      m_placesTitle(named(new ElidedLabel, "placesTitle")), m_places(new SpanTable(session, actions, m_placesTitle))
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
    m_body = frame(all);
    m_body->hide();
    scaleFont(m_summary, 1.1);
    scaleFont(m_placesTitle, 1, QFont::DemiBold);
    m_placesTitle->setFixedWidth(fontMetrics().height() * 20);
    m_places->hide();
    auto* splitter = new QSplitter(Qt::Vertical);
    QScrollArea* page = scrolling(
        column({row({{m_summary, 1}, controls ? controls : row({})}), m_body, nullptr}, 14, {20, 12, 20, 12}));
    splitter->addWidget(page);
    splitter->addWidget(m_places);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({450, 550});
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
    on(m_places, &SpanTable::opened, this, [this](const ListedSpan& chosen) {
        emit placeChosen({chosen.document, chosen.range, chosen.label});
    });
    on(m_places, &SpanTable::closed, this, &AnalysisView::closePlaces);
}

void AnalysisView::setWork(const Work& work, const QString& advice)
{
    m_work = work;
    m_job.abandon();
    m_places->hide();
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
    if (!cell.layers.isEmpty())
        return chooseLayer(cell.layers);
    const auto places = std::make_shared<std::vector<Place>>();
    for (const int index : cell.places)
        places->push_back(m_result.places[index]);
    std::ranges::stable_sort(*places, {}, &Place::document);
    m_origin = QApplication::focusWidget();
    m_places->setSource(m_reference, EditedBy::Corrector, places);
    m_places->setQuery({});
    m_placesTitle->setText(title);
    m_places->show();
    m_places->setFocus();
}

bool AnalysisView::isListing(LayerId layer) const
{
    return m_places->isVisible() && layer == m_reference;
}

void AnalysisView::closePlaces()
{
    m_places->hide();
    (m_origin ? m_origin.data() : this)->setFocus();
}

} // namespace spanbench::ui
