#include "ui/workspaces/annotate/SuggestionPanel.h"

#include "core/base/Strings.h"
#include "core/scoring/Statistics.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/session/Session.h"
#include "ui/shared/editing/EditingPane.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/workspaces/annotate/SavedActionsRow.h"
#include "ui/workspaces/annotate/SuggestionFeed.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace spanbench::ui {

SuggestionPanel::SuggestionPanel(Session& session, const Actions& actions, EditingPane& page, SuggestionFeed& feed)
    : m_session(session), m_actions(actions), m_page(page), m_feed(feed),
      m_source(named(comboBox(), "suggestionSource", tr("Suggestions"))), m_saved(new SavedActionsRow(session, feed)),
      m_subject(named(new ElidedLabel, "suggestion")), m_reason(named(paragraph({}, "muted"), "suggestionReason"))
{
    m_source->setFocusPolicy(Qt::TabFocus);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_reason->setAlignment(Qt::AlignTop);
    // Fixed, so that the labels below stay where the hand expects them.
    m_reason->setFixedHeight(4 * m_reason->fontMetrics().lineSpacing());
    scaleFont(m_subject, 1, QFont::DemiBold);
    setLayout(column({heading(tr("Suggestions")), m_source, m_saved, m_subject, m_reason}, 6, {4, 0, 10, 6}));

    on(m_source, &QComboBox::activated, this, [this](int row) {
        setSource(m_choices.value(row));
        emit left();
    });
    on(&page.editor(), &SpanEditor::selectionChanged, this, &SuggestionPanel::showReason);
    on(&page.editor(), &SpanEditor::editableChanged, this, &SuggestionPanel::showReason);
    on(&feed, &SuggestionFeed::answered, this, &SuggestionPanel::showReason);
    on(&feed, &SuggestionFeed::failed, this, [this](const QString& message) {
        m_failure = message;
        showReason();
    });
}

void SuggestionPanel::addChoice(const QString& title, const SuggestionSource& source)
{
    if (m_choices.contains(source))
        return;
    m_choices << source;
    m_source->addItem(title);
}

void SuggestionPanel::setLayer(LayerId layer)
{
    m_layer = layer;
    m_choices.clear();
    m_source->clear();
    // Models' layers would lead all annotators of a round the same way, and may hold the others' work.
    const bool inRound = m_session.layer(layer).inRound;
    addChoice(tr("Off"), {});
    if (layer != 0 && (!inRound || m_session.roundOf(layer).allowsSuggestions))
        addChoice(tr("Learned from you"), {.learns = true});
    QList<LayerId> models;
    for (const Layer& each : m_session.layers()) {
        if (inRound || each.role != Role::Model)
            continue;
        models << each.id;
        addChoice(tr("Learned, reading “%1”").arg(each.name), {true, {each.id}});
        addChoice(tr("“%1” as it is").arg(each.name), {false, {each.id}});
    }
    if (models.size() > 1)
        addChoice(tr("Learned, reading every model"), {true, models});

    SuggestionSource source = m_chosen.value(layer, {.learns = true});
    if (source.layers.size() > 1)
        source.layers = models;
    if (!m_choices.contains(source))
        source = m_choices.value(source.learns ? 1 : 0);
    m_source->setCurrentIndex(int(m_choices.indexOf(source)));
    m_source->setEnabled(m_choices.size() > 1);
    m_source->setToolTip(plainTip(u"%1 (%2)"_s.arg(m_source->currentText(), keyText(m_actions["view.chooseRight"]))));
    m_source->view()->setMinimumWidth(m_source->view()->sizeHintForColumn(0) + 24);
    if (source != m_feed.source())
        m_failure.clear();
    m_feed.setSource(layer, source);
    showReason();
    emit sourceChanged(source);
}

void SuggestionPanel::setSource(const SuggestionSource& source)
{
    m_chosen[m_layer] = source;
    setLayer(m_layer);
}

void SuggestionPanel::chooseSource()
{
    if (!m_source->isEnabled())
        throw Error(Error::Refused, m_reason->text());
    m_source->showPopup();
}

void SuggestionPanel::showReason()
{
    const SpanEditor& editor = m_page.editor();
    const EditableDocument& shown = editor.editable();
    std::optional<Suggestion> inHand;
    if (const SpanList& left = shown.suggestions; !left.empty()) {
        const auto next = std::ranges::upper_bound(left, editor.selection().place.range.start, {}, &Span::end);
        const Span& span = editor.isOnSuggestion() ? *editor.selection().span
                           : next == left.end()    ? left.back()
                                                   : *next;
        inHand = m_feed.find(shown.document.index, span);
    }
    const bool isOff = m_feed.source().isOff();
    m_saved->setHidden(isOff);
    m_subject->setHidden(isOff);
    m_reason->setHidden(isOff && m_choices.size() > 1);
    m_subject->clear();
    if (!m_failure.isEmpty()) {
        m_reason->setText(tr("Suggesting has stopped. %1").arg(m_failure));
    } else if (inHand) {
        const Span& span = inHand->span;
        QStringList parts{m_session.ontology().label(span.label).name};
        if (span.confidence)
            parts << probabilityText(*span.confidence);
        if (!editor.labelsDocuments())
            parts.prepend(excerpt(shown.document.text.slice(span.range()), 24));
        m_subject->setText(parts.join(u" · "_s));
        m_reason->setText(inHand->reason);
    } else if (isOff) {
        m_reason->setText(m_layer == 0 ? QString() : tr("The judge has not allowed suggestions in this round."));
    } else {
        m_subject->setText(tr("None in this document"));
        m_reason->setText(m_feed.source().learns ? tr("Each sentence that you pass or finish teaches the learner.")
                                                 : QString());
    }
    m_reason->setToolTip(plainTip(m_reason->text()));
}

Json SuggestionPanel::savedSources() const
{
    Json saved = Json::array();
    for (const auto& [layer, source] : m_chosen.asKeyValueRange())
        saved.push_back({{"layer", layer},
                         {"learns", source.learns},
                         {"reads", std::vector(source.layers.begin(), source.layers.end())}});
    return saved;
}

void SuggestionPanel::restoreSources(const Json& saved)
{
    for (const Json& each : saved) {
        SuggestionSource& source = m_chosen[LayerId(integerOf(member(each, "layer")))];
        source = {.learns = member(each, "learns") == true};
        for (const Json& layer : member(each, "reads"))
            source.layers << LayerId(integerOf(layer));
    }
}

} // namespace spanbench::ui
