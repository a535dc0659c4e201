#include "ui/workspaces/annotate/AnnotatePage.h"

#include "core/project/Annotating.h"
#include "core/project/Syncing.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/Navigator.h"
#include "ui/shared/editing/SpanEditor.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/GuideView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/AnnotatePane.h"
#include "ui/workspaces/annotate/AssignmentList.h"
#include "ui/workspaces/annotate/GuideNews.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"
#include "ui/workspaces/annotate/SuggestionPanel.h"
#include "ui/workspaces/annotate/SummaryDialog.h"

#include <Qt>

namespace spanbench::ui {

AnnotatePage::AnnotatePage(const ProjectContext& context)
    : m_session(context.session), m_actions(context.actions),
      m_person(named(comboBox(), "annotator", tr("Annotate as"))),
      m_list(new AssignmentList(m_session, m_actions, this)), m_pane(new AnnotatePane(m_session, m_actions, this)),
      m_suggestions(new SuggestionPanel(m_session, m_actions, m_pane->text(), m_pane->suggestions())),
      m_guide(new GuideView), m_news(new GuideNews(m_session, m_actions, this)),
      m_summary(button(m_actions["annotate.summary"], "link", tr("Summary")))
{
    Actions& actions = m_actions;
    m_person->setFocusPolicy(Qt::TabFocus);
    m_person->setMinimumWidth(80);
    Looks::follow(this, [this] {
        m_person->setToolTip(plainTip((m_session.isPacket() ? tr("The round (%1)") : tr("Whose work this is (%1)"))
                                          .arg(keyText(m_actions["view.chooseLeft"]))));
    });
    Looks::follow(m_guide, [this] {
        m_guide->setFont(font());
        scaleFont(m_guide, SpanView::zoom() / 100.0);
    });
    scaleFont(m_person, 1, QFont::DemiBold);
    QPushButton* edit = button(actions["team.guidelines"], "link", tr("Edit…"));
    m_listColumn = frame(column({row({{m_person, 1}, m_summary}, 0, {0, 0, 8, 0}), {m_list, 1}}, 10, {10, 10, 2, 0}));
    QWidget* guide = frame(
        column({m_suggestions, m_news, row({heading(tr("Labels")), nullptr, edit}, 0, {4, 0, 6, 0}), {m_guide, 1}}, 0,
               {10, 10, 2, 0}));
    edit->setHidden(m_session.isPacket());
    setLayout(threeColumns(m_listColumn, m_pane, guide));
    setFocusProxy(m_pane);

    const auto step = [this](int direction) {
        if (!m_list->step(direction))
            m_pane->say(tr("The list ends here."));
    };
    actions.handleAll(this, this,
                      {{"annotate.next", [this] { finishAndGoOn(); }},
                       {"annotate.summary", [this, &navigator = context.navigator] { showSummary(navigator); }},
                       {"go.nextDocument", [step] { step(1); }},
                       {"go.previousDocument", [step] { step(-1); }},
                       {"view.list",
                        [this] {
                            m_listColumn->setVisible(m_listColumn->isHidden());
                            m_pane->setFocus();
                        }},
                       {"go.search",
                        [this] {
                            m_listColumn->show();
                            m_list->focusSearch();
                        }},
                       {"view.order",
                        [this] {
                            m_listColumn->show();
                            m_list->chooseOrder();
                        }},
                       {"view.filter",
                        [this] {
                            m_listColumn->show();
                            m_list->chooseFilter();
                        }},
                       {"view.chooseRight", [this] { m_suggestions->chooseSource(); }},
                       {"view.chooseLeft", [this] {
                            m_listColumn->show();
                            if (m_person->isEnabled())
                                m_person->showPopup();
                        }}});
    on(m_person, &QComboBox::activated, this, [this] {
        setLayer(m_person->currentData().toInt());
        m_pane->setFocus();
    });
    on(m_list, &AssignmentList::currentChanged, this, [this] { m_pane->showDocument(m_layer, m_list->current()); });
    on(m_list, &AssignmentList::searched, &m_pane->text(), &EditingPane::setSearch);
    on(m_list, &AssignmentList::listed, &m_pane->text(), &EditingPane::setDocuments);
    on(&m_pane->text(), &EditingPane::documentChosen, m_list, &AssignmentList::setCurrent);
    on(&m_pane->text(), &EditingPane::pageEnded, this, [this] {
        if (!m_list->stepToUnfinished())
            sayWhatIsLeft();
    });
    on(m_suggestions, &SuggestionPanel::sourceChanged, this, [this](const SuggestionSource& source) {
        m_list->setReviewed(source.layers.size() == 1 ? source.layers.first() : 0);
    });
    on(m_suggestions, &SuggestionPanel::left, m_pane, qOverload<>(&QWidget::setFocus));
    on(m_list, &AssignmentList::left, m_pane, qOverload<>(&QWidget::setFocus));
    on(m_pane, &AnnotatePane::labelWantedEverywhere, this,
       [&navigator = context.navigator](const QString& text, LabelId id) { navigator.labelEverywhere(text, id); });
    on(m_guide, &GuideView::labelClicked, this, [this](LabelId id) { m_pane->text().editor().applyLabel(id); });
    m_session.whenCatalogChanges(this, Session::Datasets | Session::Labels | Session::Layers,
                                 [this] { followCatalog(); });
}

void AnnotatePage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        dispatch(this, [this] { followCatalog(); });
}

void AnnotatePage::followCatalog()
{
    if (m_session.layer(m_layer).id == 0)
        setLayer(0);
    if (!isVisible())
        return;
    const int known = m_person->count();
    m_person->clear();
    for (const Layer& each : m_session.layers()) {
        if (each.role != Role::Model)
            m_person->addItem(m_session.isPacket() && each.inRound ? m_session.roundOf(each.id).name : each.name,
                              each.id);
    }
    m_person->setEnabled(m_person->count() > 1 || !m_session.isPacket());
    m_guide->showGuide(m_session.ontology(), labelKeys(m_session.ontology(), m_actions));
    // New work comes into view, unless the annotator is in the middle of other work.
    const bool isIdle = m_session.isPacket() && m_person->count() > known &&
                        (m_layer == 0 || unfinishedCount(m_session.project(), m_layer) == 0);
    if (const LayerId waiting = isIdle ? layerWithWork() : 0; waiting != 0)
        m_layer = waiting;
    const LayerId usual = m_person->itemData(m_session.isPacket() ? m_person->count() - 1 : 0).toInt();
    setLayer(m_person->findData(m_layer) >= 0 ? m_layer : usual);
}

LayerId AnnotatePage::layerWithWork() const
{
    for (const Round& round : m_session.isPacket() ? m_session.rounds() : QList<Round>()) {
        if (const LayerId layer = round.members.value(0).layer; unfinishedCount(m_session.project(), layer) > 0)
            return layer;
    }
    return 0;
}

void AnnotatePage::showSummary(Navigator& navigator)
{
    if (!m_session.layer(m_layer).inRound)
        throw Error(Error::Refused, tr("A summary is of someone's rounds, and this layer is in none."));
    const auto work = [layer = m_layer](const Project& project, Progress& progress) {
        return ownSummary(project, layer, progress);
    };
    runTask(this, m_session, tr("Counting…"), work, [this, &navigator](const OwnSummary& summary) {
        auto* dialog = new SummaryDialog(this, summary, m_session.ontology());
        on(dialog, &SummaryDialog::exampleChosen, this, [&navigator](const Mistake::Example& example) {
            navigator.annotatePlace(example.layer, example.place, noLabel);
        });
        openDialog(dialog, tr("Your summary"));
    });
}

void AnnotatePage::setLayer(LayerId layer)
{
    m_layer = layer;
    m_person->setCurrentIndex(m_person->findData(layer));
    m_summary->setVisible(m_session.layer(layer).inRound);
    m_news->showFor(layer);
    m_list->setLayer(layer);
    m_suggestions->setLayer(layer);
    m_pane->showDocument(layer, m_list->current());
}

void AnnotatePage::review(LayerId run)
{
    m_suggestions->setSource({.layers = {run}});
}

void AnnotatePage::savePlace(Json& place) const
{
    m_list->savePlace(place);
    const Position reading = m_pane->text().readingPlace();
    place["annotate"] = {{"layer", m_layer},
                         {"document", reading.document},
                         {"offset", reading.offset},
                         {"folded", m_listColumn->isHidden()},
                         {"suggestions", m_suggestions->savedSources()}};
}

void AnnotatePage::restorePlace(const Json& place)
{
    m_list->restorePlace(place);
    const Json& own = member(place, "annotate");
    const auto number = [&](const char* key) { return int(integerOf(member(own, key), -1)); };
    m_suggestions->restoreSources(member(own, "suggestions"));
    if (member(own, "folded") == true)
        m_listColumn->hide();
    if (const Layer layer = m_session.layer(number("layer")); layer.id != 0 && layer.role != Role::Model) {
        m_pane->text().setReadingPlace({number("document"), number("offset")});
        m_list->setLayer(m_layer = layer.id, number("document"));
    }
}

LayerId AnnotatePage::undoScope() const
{
    return m_session.layer(m_layer).inRound ? m_layer : 0;
}

bool AnnotatePage::showInPlace(const Edit& edit)
{
    if (edit.changes.empty() || edit.changes.front().layer != m_layer)
        return false;
    // What was taken in bulk lies all over the list, so it is no reason to leave one's place.
    if (const auto [least, most] = std::minmax(edit.changes.front().before, edit.changes.front().after);
        least < State::Finished && most == State::Unreviewed)
        return true;
    m_list->setCurrent(edit.changes.front().document);
    m_pane->text().reveal(edit.changes.front());
    return true;
}

void AnnotatePage::finishAndGoOn()
{
    SpanEditor& editor = m_pane->text().editor();
    if (editor.editable().annotation.state != State::Finished &&
        m_pane->suggestions().stopsShort(editor.editable().document))
        throw Error(
            Error::Refused,
            tr("Suggestions are made as you read, and much is left below. %1 turns the page; %2 finishes without any.")
                .arg(keyText(m_actions["annotate.finishPage"]), keyText(m_actions["document.finish"])));
    editor.finish();
    if (editor.editable().annotation.state == State::Finished && !m_list->stepToUnfinished() && !m_list->step(1))
        sayWhatIsLeft();
}

void AnnotatePage::sayWhatIsLeft()
{
    if (m_list->remaining() > 0)
        m_pane->say(tr("All the listed documents are finished. The search or the filter hides others."));
    else if (const LayerId other = layerWithWork(); other != 0)
        m_pane->say(tr("This round is finished, but “%1” has work left. Choose it with %2.")
                        .arg(m_session.roundOf(other).name, keyText(m_actions["view.chooseLeft"])));
    else if (m_session.isPacket() && !linkedServer(m_session.project()))
        m_pane->say(
            tr("All your documents are finished. Hand them back with %1.").arg(keyText(m_actions["team.handBack"])));
    else
        m_pane->say(tr("All your documents are finished."));
}

DocumentIndex AnnotatePage::documentInView() const
{
    return m_list->current();
}

} // namespace spanbench::ui
