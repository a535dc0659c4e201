#include "ui/shared/spantable/SpanTable.h"

#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Looks.h"
#include "ui/session/Session.h"
#include "ui/session/Tasks.h"
#include "ui/shared/spantable/SpanTableModel.h"
#include "ui/shared/spantable/SpanTableView.h"
#include "ui/spanview/LabelPicker.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/HintBar.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/SearchBox.h"
#include "ui/widgets/Styling.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace spanbench::ui {

SpanTable::SpanTable(Session& session, Actions& actions, QWidget* title)
    : m_session(session), m_actions(actions), m_lines(new SpanTableModel(session, this)),
      m_view(new SpanTableView(*m_lines, actions)), m_search(new SearchBox(tr("Search text, label: or /pattern/"))),
      m_strings(named(comboBox({tr("All strings"), tr("Labelled in more than one way")}, "quiet"), "listedStrings",
                      tr("Strings to list"))),
      m_summary(named(new ElidedLabel("muted"), "spanSummary")),
      m_takeOffer(named(button(actions["annotate.all"], "primary"), "takeOffer")),
      m_hints(named(new HintBar, "spanHints"))
{
    m_search->setToolTip(plainTip(tr("words  \"a phrase\"  /pattern/  label:NAME  split:test\n"
                                     "note:WORD  attr:NAME=VALUE  is:unsure")));
    m_strings->setFocusPolicy(Qt::TabFocus);
    m_takeOffer->hide();
    QBoxLayout* commands = row({{m_summary, 1}, m_takeOffer}, 6);
    for (const char* id : {"span.label", "spans.newLabel", "span.trim", "span.remove"})
        commands->addWidget(button(actions[id], "link", qstrcmp(id, "span.remove") == 0 ? tr("Remove") : QString()));
    QBoxLayout* choices = row({title, {m_search, 2}, m_strings, nullptr, button(actions["spans.close"], "link")});
    setLayout(column({{column({choices, commands, {m_view, 1}}, 4, {14, 8, 14, 0}), 1}, m_hints}, 0));
    setFocusProxy(m_view);
    showErrorsWith(this, [this](const Error& error) {
        const bool isOurs = error.kind() == Error::Refused || error.kind() == Error::Conflict;
        if (isOurs)
            m_hints->showMessage(error.message());
        return isOurs;
    });
    handleActions();

    const auto backToRows = [this] { m_view->setFocus(); };
    on(m_search, &SearchBox::textChanged, this, &SpanTable::startOver);
    on(m_search, &SearchBox::left, this, backToRows);
    on(m_search, &SearchBox::stepped, m_view, &SpanTableView::step);
    on(m_strings, &QComboBox::currentIndexChanged, this, &SpanTable::startOver);
    on(m_strings, &QComboBox::activated, this, backToRows);
    on(m_lines, &SpanTableModel::ticksChanged, this, &SpanTable::showSummary);
    on(m_view, &SpanTableView::opened, this, &SpanTable::opened);
    on(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SpanTable::showHints);

    m_soon.setSingleShot(true);
    m_soon.setInterval(500);
    on(&m_soon, &QTimer::timeout, this, &SpanTable::reload);
    session.whenCatalogChanges(this, Session::AllTopics, [this] { outdate(); });
    session.whenChanged(this, [this](const Changes& changes) {
        if (changes.touches(m_request.layer))
            outdate();
    });
    Looks::follow(this, [this] { showHints(); });
}

void SpanTable::handleActions()
{
    using enum Granularity;
    const auto fixing = [this](SpanFix::Kind kind, Granularity unit = Word) {
        return [this, kind, unit] { fix({kind, {}, unit}); };
    };
    m_actions.handleAll(this, m_view,
                        {{"span.label", [this] { pickLabel(); }},
                         {"spans.newLabel", [this] { askForNewLabel(); }},
                         {"annotate.all", [this] { takeOffer(); }},
                         {"span.remove", fixing(SpanFix::Remove)},
                         {"span.trim", fixing(SpanFix::TrimSpace)},
                         {"edge.startLater", fixing(SpanFix::TrimStart)},
                         {"edge.endEarlier", fixing(SpanFix::TrimEnd)},
                         {"edge.startLaterFine", fixing(SpanFix::TrimStart, Character)},
                         {"edge.endEarlierFine", fixing(SpanFix::TrimEnd, Character)},
                         {"spans.mixed", [this] { m_strings->setCurrentIndex(1 - m_strings->currentIndex()); }},
                         {"spans.close", [this] { emit closed(); }}});
    m_actions.handle(
        "go.search", this, [this] { m_search->begin(); }, this);
    m_session.whenCatalogChanges(this, Session::Labels, [this] { bindLabelKeys(); });
    bindLabelKeys();
}

void SpanTable::bindLabelKeys()
{
    qDeleteAll(m_view->findChildren<QShortcut*>());
    const auto keys = labelKeys(m_session.ontology(), m_actions);
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        auto* shortcut = new QShortcut(strokesOf(*key), m_view);
        shortcut->setContext(Qt::WidgetShortcut);
        shortcut->setAutoRepeat(false);
        on(shortcut, &QShortcut::activated, this, [this, id = key.key()] {
            fix({SpanFix::GiveLabel, m_session.ontology().label(id).name});
        });
    }
}

void SpanTable::setSource(LayerId layer, EditedBy editor, std::shared_ptr<const std::vector<Place>> places)
{
    m_editor = editor;
    if (layer == m_request.layer && places == m_request.places)
        return;
    m_request = {layer, {}, std::move(places)};
    m_view->showListing({}, false);
    startOver();
}

void SpanTable::setQuery(const QString& query)
{
    m_strings->setCurrentIndex(0);
    m_search->setText(query);
}

void SpanTable::offerToLabel(const QString& text, LabelId label)
{
    setQuery(DocumentFilter::phrase(text));
    startOver();
    m_offer = {text, label};
}

void SpanTable::showEvent(QShowEvent* /*event*/)
{
    dispatch(this, [this] { reload(); });
}

void SpanTable::startOver()
{
    m_job.abandon();
    m_offer.reset();
    m_startingOver = m_stale = true;
    m_lines->tickOnly([](const StringGroup&, const ListedSpan&) { return false; });
    reload();
}

void SpanTable::outdate()
{
    m_stale = true;
    if (isVisible() && !m_soon.isActive())
        m_soon.start();
}

void SpanTable::reload()
{
    // Starting over at every reply of a run might never finish.
    if (!isVisible() || m_job.isRunning() || !std::exchange(m_stale, false))
        return;
    if (m_session.layer(m_request.layer).id == 0)
        return showListing({});
    m_request.onlyMixed = m_strings->currentIndex() == 1;
    const auto work = [request = m_request, query = m_search->text(),
                       ontology = m_session.ontology()](const Project& project, Progress& progress) {
        return listSpans(project,
                         {request.layer, DocumentFilter::parse(query, ontology), request.places, request.onlyMixed},
                         progress);
    };
    const auto failed = [this](const Error& error) {
        showListing({});
        showError(m_summary, error);
    };
    m_job.start(
        m_session.inBackground(work), [this](SpanListing listing) { showListing(std::move(listing)); }, failed);
}

void SpanTable::showListing(SpanListing listing)
{
    const bool fresh = std::exchange(m_startingOver, false);
    m_view->showListing(std::move(listing), !fresh);
    if (fresh && m_offer)
        m_lines->tickOnly([this](const StringGroup& group, const ListedSpan& each) {
            return each.label == noLabel && !group.overlapsSpans && group.text == m_offer->text;
        });
    showSummary();
    if (m_stale)
        m_soon.start();
}

void SpanTable::showSummary()
{
    const SpanListing& listing = m_lines->listing();
    const int ticks = m_lines->tickCount(m_lines->allRows());
    QStringList parts{spanbench::tr("%Ln place(s)", nullptr, std::ssize(listing.rows)),
                      spanbench::tr("%Ln string(s)", nullptr, std::ssize(listing.groups))};
    if (const auto mixed = std::ranges::count(listing.groups, true, &StringGroup::mixed); mixed > 0)
        parts << tr("%1 labelled in more than one way").arg(grouped(mixed));
    if (ticks > 0)
        parts << tr("%1 ticked").arg(grouped(ticks));
    if (listing.rows.empty())
        parts = QStringList{m_strings->currentIndex() == 1 ? tr("No string here is labelled in more than one way.")
                            : m_search->text().isEmpty()   ? tr("No spans yet. Search for a text to label its places.")
                                                           : tr("Nothing matches the search.")};
    setRole(m_summary, "muted");
    m_summary->setText(m_startingOver ? tr("Searching…") : parts.join(u" · "_s));
    m_takeOffer->setVisible(m_offer && ticks > 0);
    if (m_offer)
        m_takeOffer->setText(
            withoutMnemonics(tr("Label %1 as %2 (%3)")
                                 .arg(grouped(ticks), excerpt(m_session.ontology().label(m_offer->label).name, 30),
                                      keyText(m_actions["annotate.all"]))));
    showHints();
}

void SpanTable::showHints()
{
    const Actions& actions = m_actions;
    m_hints->setHints({actions.hint({"spans.tick"}, tr("tick")), actions.hint({"spans.tickAll"}, tr("tick all")),
                       actions.hint({"spans.unfold"}, tr("unfold")), actions.hint({"span.label"}, tr("label")),
                       actions.hint({"spans.newLabel"}, tr("new label")), actions.hint({"span.remove"}, tr("remove")),
                       actions.hint({"edge.startLater", "edge.endEarlier"}, tr("trim a word")),
                       actions.hint({"spans.mixed"}, tr("more than one way")),
                       actions.hint({"spans.open"}, tr("go there")), actions.hint({"edit.undo"}, tr("undo")),
                       actions.hint({"help.keys"}, tr("all keys"))});
}

std::vector<ListedSpan> SpanTable::rowsToFix() const
{
    if (const QString lock = m_session.layer(m_request.layer).editLock(m_editor); !lock.isEmpty())
        throw Error(Error::Refused, lock);
    if (m_startingOver)
        throw Error(Error::Refused, tr("The search has not finished yet, so nothing was changed."));
    std::vector<ListedSpan> rows = m_view->chosenRows();
    if (rows.empty())
        throw Error(Error::Refused, tr("There is no row to change."));
    return rows;
}

void SpanTable::fix(const SpanFix& wanted, bool thenClose)
{
    const auto work = [layer = m_request.layer, editor = m_editor, rows = rowsToFix(), wanted](Project& project,
                                                                                               Progress& progress) {
        return fixSpans(project, layer, editor, rows, wanted, progress);
    };
    runTask(this, m_session, tr("Saving…"), work, [this, thenClose] {
        m_offer.reset();
        m_lines->tickOnly([](const StringGroup&, const ListedSpan&) { return false; });
        if (thenClose)
            emit closed();
        m_job.abandon();
        reload();
    });
}

void SpanTable::pickLabel()
{
    std::ignore = rowsToFix();
    const QRect cell = m_view->visualRect(m_view->currentIndex().siblingAtColumn(SpanTableModel::Labels));
    const auto* picker = new LabelPicker(this, {m_session.ontology(), labelKeys(m_session.ontology(), m_actions)},
                                         {m_view->viewport()->mapToGlobal(cell.topLeft()), cell.size()});
    on(picker, &LabelPicker::chosen, this, [this](const QString& name) {
        m_view->setFocus();
        fix({SpanFix::GiveLabel, name});
    });
}

void SpanTable::askForNewLabel()
{
    const QString places = spanbench::tr("%Ln place(s)", nullptr, std::ssize(rowsToFix()));
    auto* dialog = new QDialog(this);
    QLineEdit* name = named(new QLineEdit, "newLabelName", tr("Name"));
    QPushButton* add = defaultButton("addLabel", tr("Add"), dialog, [dialog] { dialog->accept(); });
    dialog->setLayout(column(
        {label(tr("The name of the new label for %1:").arg(places)), name, row({nullptr, cancelButton(dialog), add})},
        12, dialogMargins));
    on(dialog, &QDialog::accepted, this, [this, name] { fix({SpanFix::GiveLabel, name->text().trimmed()}); });
    openDialog(dialog, tr("Move to a new label"));
}

void SpanTable::takeOffer()
{
    if (!m_offer || (!m_startingOver && m_lines->tickCount(m_lines->allRows()) == 0))
        throw Error(Error::Refused, tr("Tick some rows, and press a label's key."));
    fix({SpanFix::GiveLabel, m_session.ontology().label(m_offer->label).name}, true);
}

} // namespace spanbench::ui
