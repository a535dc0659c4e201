#include "ui/foundation/Actions.h"

#include "core/base/Strings.h"
#include "ui/foundation/Dispatch.h"

#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {
namespace {

struct Entry {
    const char* id; // null for a separator
    const char* text;
    const char* keys; // with "; " between them
};

struct Group {
    const char* title; // one with a mnemonic is a menu
    std::vector<Entry> entries;
};

const std::vector<Group>& table()
{
    static const std::vector<Group> groups = {
        {QT_TR_NOOP("&File"),
         {{"file.new", QT_TR_NOOP("New project…"), "Ctrl+Alt+N"},
          {"file.open", QT_TR_NOOP("Open…"), "Ctrl+O"},
          {"file.import", QT_TR_NOOP("Import with a preview…"), "Ctrl+Shift+O"},
          {"file.importFolder", QT_TR_NOOP("Import a folder…"), "Ctrl+Alt+O"},
          {"file.demo", QT_TR_NOOP("Open the demo"), "Ctrl+Shift+D"},
          {},
          {"file.addDocuments", QT_TR_NOOP("Add documents…"), "Ctrl+Alt+A"},
          {"file.addPredictions", QT_TR_NOOP("Add predictions…"), "Ctrl+I"},
          {"file.addDataset", QT_TR_NOOP("Add a dataset…"), "Ctrl+Shift+I"},
          {"dataset.rename", QT_TR_NOOP("Rename the dataset…"), "F2"},
          {"dataset.split", QT_TR_NOOP("Split…"), "Ctrl+Alt+S"},
          {"file.export", QT_TR_NOOP("Export a layer…"), "Ctrl+E"},
          {"file.saveAs", QT_TR_NOOP("Save the project as…"), "Ctrl+Shift+S"},
          {"file.restore", QT_TR_NOOP("Restore a backup…"), ""},
          {},
          {"file.close", QT_TR_NOOP("Close the project"), "Ctrl+W"},
          {"file.quit", QT_TR_NOOP("Quit"), "Ctrl+Q"}}},
        {QT_TR_NOOP("&Edit"),
         {{"edit.undo", QT_TR_NOOP("Undo"), "Ctrl+Z"},
          {"edit.redo", QT_TR_NOOP("Redo"), "Ctrl+Shift+Z; Ctrl+Y"},
          {},
          {"span.label", QT_TR_NOOP("Label…"), "L"},
          {"span.addLabel", QT_TR_NOOP("Add a second label…"), "Shift+L"},
          {"annotate.all", QT_TR_NOOP("Label all occurrences…"), "Shift+A"},
          {"span.remove", QT_TR_NOOP("Remove the span, or reject the suggestion"), "Del; Backspace"},
          {"span.details", QT_TR_NOOP("Note and attributes…"), ";"},
          {"span.unsure", QT_TR_NOOP("Unsure or not"), "'"},
          {"span.trim", QT_TR_NOOP("Trim white space"), "T"},
          {"span.take", QT_TR_NOOP("Take the prediction or the suggestion"), "A"},
          {"span.copy", QT_TR_NOOP("Copy the text"), "Ctrl+C"},
          {},
          {"annotate.next", QT_TR_NOOP("Finished, next"), "Space"},
          {"annotate.finishPage", QT_TR_NOOP("Finish all in sight, and turn the page"), "Shift+Space"},
          {"annotate.takeRest", QT_TR_NOOP("Take the rest unreviewed…"), "Ctrl+Shift+B"},
          {"annotate.ask", QT_TR_NOOP("Ask the judge"), "Q"},
          {"annotate.readGuide", QT_TR_NOOP("I have read what changed in the guidelines"), "Alt+K"},
          {"annotate.summary", QT_TR_NOOP("Your summary…"), "Alt+S"},
          {"document.finish", QT_TR_NOOP("Finished or not"), "F"},
          {"document.exclude", QT_TR_NOOP("Exclude the document, or take it back"), "Ctrl+Del"},
          {"document.remove", QT_TR_NOOP("Remove the document"), "Ctrl+Shift+Del"},
          {"document.restore", QT_TR_NOOP("Restore the document as imported"), "Ctrl+Shift+R"}}},
        {QT_TR_NOOP("&View"),
         {{"view.dataset", QT_TR_NOOP("Dataset"), "Ctrl+1"},
          {"view.annotate", QT_TR_NOOP("Annotate"), "Ctrl+2"},
          {"view.compare", QT_TR_NOOP("Compare"), "Ctrl+3"},
          {"view.adjudicate", QT_TR_NOOP("Adjudicate"), "Ctrl+4"},
          {"view.runs", QT_TR_NOOP("Runs"), "Ctrl+5"},
          {"view.analysis", QT_TR_NOOP("Analysis"), "Ctrl+6"},
          {"view.spans", QT_TR_NOOP("Spans"), "Ctrl+7"},
          {},
          {"view.chooseDataset", QT_TR_NOOP("Choose the dataset"), "Ctrl+D"},
          {"view.chooseLeft", QT_TR_NOOP("Choose the reference, annotator or list"), "Shift+G"},
          {"view.chooseRight", QT_TR_NOOP("Choose the prediction or the suggestions"), "M"},
          {"view.chooseThird", QT_TR_NOOP("Choose a second prediction"), "Shift+M"},
          {"view.order", QT_TR_NOOP("Choose the order of documents"), "O"},
          {"view.filter", QT_TR_NOOP("Choose the documents to list"), "Shift+O"},
          {"view.list", QT_TR_NOOP("Fold or show the list of documents"), "Ctrl+L"},
          {"view.onlyDifferences", QT_TR_NOOP("Hide or show documents without differences"), "Shift+D"},
          {"view.reply", QT_TR_NOOP("Prompt and reply"), "R"},
          {},
          {"view.zoomIn", QT_TR_NOOP("Larger text"), "Ctrl+=; Ctrl++"},
          {"view.zoomOut", QT_TR_NOOP("Smaller text"), "Ctrl+-"},
          {"view.zoomReset", QT_TR_NOOP("Text at its usual size"), "Ctrl+0"},
          {"view.dark", QT_TR_NOOP("Light or dark"), "Ctrl+Shift+T"},
          {"view.safeColors", QT_TR_NOOP("Colour-blind-safe colours"), ""},
          {"view.language", QT_TR_NOOP("Language · 语言…"), ""}}},
        {QT_TR_NOOP("&Go"),
         {{"go.nextDifference", QT_TR_NOOP("Next difference"), "N"},
          {"go.previousDifference", QT_TR_NOOP("Previous difference"), "Shift+N; P"},
          {"text.jump", QT_TR_NOOP("Jump to a word"), "G"},
          {"go.nextSpan", QT_TR_NOOP("Next span"), "S"},
          {"go.previousSpan", QT_TR_NOOP("Previous span"), "Shift+S"},
          {"go.nextSuggestion", QT_TR_NOOP("Next suggestion"), "Tab"},
          {"go.previousSuggestion", QT_TR_NOOP("Previous suggestion"), "Shift+Tab"},
          {"go.nextDocument", QT_TR_NOOP("Next document"), "J"},
          {"go.previousDocument", QT_TR_NOOP("Previous document"), "K"},
          {},
          {"go.search", QT_TR_NOOP("Search"), "/; Ctrl+F"},
          {"go.nextHit", QT_TR_NOOP("Next hit"), "F3"},
          {"go.previousHit", QT_TR_NOOP("Previous hit"), "Shift+F3"}}},
        {QT_TR_NOOP("&Run"),
         {{"run.start", QT_TR_NOOP("Run a model…"), "Ctrl+R"},
          {"experiment.new", QT_TR_NOOP("New experiment…"), "Ctrl+Shift+E"},
          {"run.pause", QT_TR_NOOP("Pause or resume"), "Ctrl+P"},
          {"run.cancel", QT_TR_NOOP("Cancel the run"), "Ctrl+."},
          {"run.retry", QT_TR_NOOP("Retry the failed"), "Ctrl+Shift+F"},
          {"run.review", QT_TR_NOOP("Review the run"), "Ctrl+Alt+R"},
          {},
          {"run.dictionary", QT_TR_NOOP("Run the dictionary baseline"), "Ctrl+B"},
          {"run.templates", QT_TR_NOOP("Edit the prompt templates…"), "Ctrl+T"},
          {"run.private", QT_TR_NOOP("Keep the text on this machine…"), ""}}},
        {QT_TR_NOOP("&Team"),
         {{"team.newRound", QT_TR_NOOP("Next batch…"), "Ctrl+N"},
          {"team.guidelines", QT_TR_NOOP("Guidelines…"), "Ctrl+Shift+G"},
          {},
          {"team.server", QT_TR_NOOP("Team server…"), "Ctrl+Shift+U"},
          {"team.join", QT_TR_NOOP("Join a team…"), "Ctrl+J"},
          {},
          {"team.writePackets", QT_TR_NOOP("Write packets…"), "Ctrl+Shift+P"},
          {"team.handBack", QT_TR_NOOP("Hand back…"), "Ctrl+Shift+H"},
          {"team.merge", QT_TR_NOOP("Merge packets…"), "Ctrl+M"},
          {"team.versions", QT_TR_NOOP("Two versions…"), "Ctrl+Shift+V"},
          {},
          {"team.share", QT_TR_NOOP("Share the rulings…"), "Ctrl+Shift+A"},
          {"team.publish", QT_TR_NOOP("Publish gold…"), "Ctrl+G"},
          {"team.removeRound", QT_TR_NOOP("Remove the round…"), ""}}},
        {QT_TR_NOOP("&Judge"),
         {{"judge.disputes", QT_TR_NOOP("Disputes"), "Alt+1"},
          {"judge.agreement", QT_TR_NOOP("Agreement"), "Alt+2"},
          {"judge.team", QT_TR_NOOP("Team"), "Alt+3"},
          {},
          {"judge.next", QT_TR_NOOP("Skip to the next"), "Space"},
          {"judge.keep", QT_TR_NOOP("Take the reading in hand, or confirm the ruling"), "Enter; Return"},
          {"judge.nextReading", QT_TR_NOOP("Next reading"), "Right"},
          {"judge.previousReading", QT_TR_NOOP("Previous reading"), "Left"},
          {"judge.reopen", QT_TR_NOOP("Reopen the dispute"), "Del; Backspace"},
          {"judge.edit", QT_TR_NOOP("Edit the reading in hand"), "E"},
          {"judge.opinion", QT_TR_NOOP("Take the opinion"), "A"},
          {"judge.bulk", QT_TR_NOOP("Settle the rest…"), "B"},
          {"judge.audit", QT_TR_NOOP("Audit what was settled"), "Shift+B"},
          {},
          {"judge.discuss", QT_TR_NOOP("Discuss"), "D"},
          {"judge.reason", QT_TR_NOOP("Give a reason…"), "W"},
          {"judge.sendBack", QT_TR_NOOP("Send back…"), "Shift+R"},
          {},
          {"people.add", QT_TR_NOOP("Add someone…"), "A"},
          {"people.move", QT_TR_NOOP("Move documents…"), "M"},
          {"people.replace", QT_TR_NOOP("Replace or let go…"), "R"},
          {},
          {"judge.hideSuggestions", QT_TR_NOOP("Hide the suggested rulings"), "Shift+H"},
          {"judge.hideNames", QT_TR_NOOP("Hide the names"), "H"},
          {"judge.shuffle", QT_TR_NOOP("Shuffle the readings"), "X"}}},
        {QT_TR_NOOP("&Help"),
         {{"help.palette", QT_TR_NOOP("Find a command…"), "Ctrl+K"},
          {"help.keys", QT_TR_NOOP("Keys"), "F1; ?"},
          {"help.changeKeys", QT_TR_NOOP("Change the keys…"), "Ctrl+Shift+K"},
          {"help.hints", QT_TR_NOOP("Hide or show the demo's hints"), ""},
          {"help.about", QT_TR_NOOP("About Spanbench"), ""}}},
        {QT_TR_NOOP("In Dataset"),
         {{"dataset.layers", QT_TR_NOOP("Layers and labels"), "Alt+1"},
          {"dataset.statistics", QT_TR_NOOP("Statistics"), "Alt+2"},
          {"dataset.labelUp", QT_TR_NOOP("Move the label up"), "Alt+Up"},
          {"dataset.labelDown", QT_TR_NOOP("Move the label down"), "Alt+Down"}}},
        {QT_TR_NOOP("In Runs"),
         {{"runs.prompts", QT_TR_NOOP("Prompts"), "Alt+1"},
          {"runs.list", QT_TR_NOOP("All runs"), "Alt+2"},
          {"prompt.addRule", QT_TR_NOOP("Add a rule"), "R"},
          {"prompt.pin", QT_TR_NOOP("Pin as an example"), "P"},
          {"prompt.goldIsWrong", QT_TR_NOOP("Gold is wrong"), "G"},
          {"prompt.edit", QT_TR_NOOP("Edit the prompt…"), "E"},
          {"prompt.try", QT_TR_NOOP("Try on dev"), "Ctrl+Enter; Ctrl+Return"},
          {"prompt.improve", QT_TR_NOOP("Improve by itself…"), "I"},
          {"prompt.test", QT_TR_NOOP("Score on test…"), "T"}}},
        {QT_TR_NOOP("In Analysis"),
         {{"analysis.errors", QT_TR_NOOP("Errors"), "Alt+1"},
          {"analysis.confusions", QT_TR_NOOP("Confusions"), "Alt+2"},
          {"analysis.strings", QT_TR_NOOP("Strings"), "Alt+3"},
          {"analysis.breakdown", QT_TR_NOOP("Breakdown"), "Alt+4"},
          {"analysis.twoRuns", QT_TR_NOOP("Two runs"), "Alt+5"},
          {"analysis.experiments", QT_TR_NOOP("Experiments"), "Alt+6"},
          {"analysis.doubts", QT_TR_NOOP("Doubtful gold"), "Alt+7"},
          {"analysis.report", QT_TR_NOOP("Save a report…"), "Ctrl+S"},
          {"doubt.fix", QT_TR_NOOP("Fix"), "A"},
          {"doubt.dismiss", QT_TR_NOOP("Dismiss"), "X"}}},
        {QT_TR_NOOP("In a table of spans"),
         {{"spans.tick", QT_TR_NOOP("Tick the row or the string"), "Space"},
          {"spans.tickAll", QT_TR_NOOP("Tick all or none"), "Ctrl+A"},
          {"spans.unfold", QT_TR_NOOP("Unfold the string"), "Right"},
          {"spans.fold", QT_TR_NOOP("Fold the string"), "Left"},
          {"spans.mixed", QT_TR_NOOP("Strings labelled in more than one way, or all"), "O"},
          {"spans.newLabel", QT_TR_NOOP("Move to a new label…"), "N"},
          {"spans.open", QT_TR_NOOP("Go to the place"), "Enter; Return"},
          {"spans.close", QT_TR_NOOP("Close"), "Esc"}}},
        {QT_TR_NOOP("In the text"),
         {{"text.nextWord", QT_TR_NOOP("Select the next word"), "Right"},
          {"text.previousWord", QT_TR_NOOP("Select the previous word"), "Left"},
          {"text.nextCharacter", QT_TR_NOOP("Select the next character"), "Ctrl+Right"},
          {"text.previousCharacter", QT_TR_NOOP("Select the previous character"), "Ctrl+Left"},
          {"text.down", QT_TR_NOOP("Line down"), "Down"},
          {"text.up", QT_TR_NOOP("Line up"), "Up"},
          {"text.first", QT_TR_NOOP("First word"), "Home; Ctrl+Home"},
          {"text.last", QT_TR_NOOP("Last word"), "End; Ctrl+End"},
          {"text.enter", QT_TR_NOOP("Select the span here, or label"), "Enter; Return"},
          {"text.clear", QT_TR_NOOP("Leave the span, or select nothing"), "Esc"}}},
        {QT_TR_NOOP("Edges of a span or selection"),
         {{"edge.jumpStart", QT_TR_NOOP("Start at a place in sight"), ","},
          {"edge.jumpEnd", QT_TR_NOOP("End at a place in sight"), "."},
          {"edge.endLater", QT_TR_NOOP("End a word later"), "Shift+Right"},
          {"edge.endEarlier", QT_TR_NOOP("End a word earlier"), "Shift+Left"},
          {"edge.endLaterFine", QT_TR_NOOP("End a character later"), "Ctrl+Shift+Right"},
          {"edge.endEarlierFine", QT_TR_NOOP("End a character earlier"), "Ctrl+Shift+Left"},
          {"edge.startEarlier", QT_TR_NOOP("Start a word earlier"), "[; Shift+Up"},
          {"edge.startLater", QT_TR_NOOP("Start a word later"), "]; Shift+Down"},
          {"edge.startEarlierFine", QT_TR_NOOP("Start a character earlier"), "Ctrl+[; Ctrl+Shift+Up"},
          {"edge.startLaterFine", QT_TR_NOOP("Start a character later"), "Ctrl+]; Ctrl+Shift+Down"}}},
    };
    return groups;
}

} // namespace

Actions::Actions(QWidget* window) : QObject(window)
{
    for (const Group& group : table()) {
        QList<QAction*> actions;
        for (const Entry& entry : group.entries) {
            auto* action = new QAction(this);
            actions << action;
            action->setSeparator(!entry.id);
            if (!entry.id)
                continue;
            action->setObjectName(QLatin1StringView(entry.id));
            action->setText(tr(entry.text));
            action->setEnabled(false);

            // A held key may move about, but must not decide anything twice.
            const QByteArray id = entry.id;
            action->setAutoRepeat(id.startsWith("go.") || id.startsWith("text.") || id.startsWith("edge.") ||
                                  id.startsWith("edit."));
            m_byId.insert(id, action);
        }
        m_groups.append({tr(group.title), actions});
    }
    setKeys({});
}

void Actions::setKeys(const QMap<QString, QString>& changed)
{
    for (const Group& group : table()) {
        for (const Entry& entry : group.entries) {
            if (!entry.id)
                continue;
            QList<QKeySequence> keys =
                QKeySequence::listFromString(changed.value(QLatin1StringView(entry.id), QLatin1StringView(entry.keys)));
            keys.removeAll(QKeySequence());
            m_byId[entry.id]->setShortcuts(keys);
        }
    }
}

bool Actions::applies(const QAction* action)
{
    const auto isShownScope = [](const QObject* each) {
        return each->isWidgetType() && static_cast<const QWidget*>(each)->isVisible() &&
               !qobject_cast<const QMenu*>(each);
    };
    return action->isEnabled() && !action->isSeparator() &&
           (action->shortcutContext() != Qt::WidgetWithChildrenShortcut ||
            std::ranges::any_of(action->associatedObjects(), isShownScope));
}

QAction* Actions::operator[](const char* id) const
{
    Q_ASSERT(m_byId.contains(id));
    return m_byId.value(id);
}

void Actions::handle(const char* id, QObject* context, const std::function<void()>& work, QWidget* scope)
{
    QAction* action = (*this)[id];
    action->setEnabled(true);
    ++m_handlers[action];
    if (scope) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        scope->addAction(action);
    }
    on(action, &QAction::triggered, context, [work, scope] {
        if (!scope || scope->isVisible())
            work();
    });
    connect(context, &QObject::destroyed, this, [this, action] { action->setEnabled(--m_handlers[action] > 0); });
}

void Actions::handleAll(QObject* context, QWidget* scope,
                        std::initializer_list<std::pair<const char*, std::function<void()>>> handlers)
{
    for (const auto& [id, work] : handlers)
        handle(id, context, work, scope);
}

KeyHint Actions::hint(std::initializer_list<const char*> ids, const QString& meaning) const
{
    KeyHint made{{}, meaning};
    for (const char* id : ids)
        made.keys << keyText((*this)[id]);
    return made;
}

QList<KeyHint> Actions::commonHints(const QString& unit) const
{
    return {hint({"go.nextDocument", "go.previousDocument"}, unit), hint({"edit.undo"}, tr("undo")),
            hint({"help.keys"}, tr("all keys")), hint({"help.palette"}, tr("commands"))};
}

void Actions::popUp(QWidget* parent, QPoint position, const QList<const char*>& ids) const
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* id : ids)
        menu->addAction((*this)[id]);
    menu->popup(position);
}

void Actions::fill(QMenuBar* bar) const
{
    for (const auto& [title, actions] : m_groups) {
        if (title.contains(u'&'))
            bar->addMenu(title)->addActions(actions);
    }
}

bool Actions::isTaken(const QKeySequence& key) const
{
    return std::ranges::any_of(m_byId, [&](const QAction* action) { return action->shortcuts().contains(key); });
}

QString keyText(const QAction* action)
{
    return action->shortcut().toString(QKeySequence::NativeText);
}

} // namespace spanbench::ui
