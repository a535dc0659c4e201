#include "ui/shared/editing/JumpKeys.h"

#include "core/text/Boundaries.h"
#include "ui/foundation/Actions.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shared/editing/SpanEditor.h"

#include <QKeyEvent>

#include <algorithm>

namespace spanbench::ui {
namespace {

/// Digits come last, since they are the labels' keys.
constexpr QStringView jumpKeys = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ,.;'[]/-=1234567890";

/// By the key and not its text, so that Caps Lock changes nothing.
QChar jumpKeyOf(const QKeyEvent& event)
{
    if (event.key() >= 0x80 || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)))
        return {};
    const QChar key(event.key());
    return event.modifiers() & Qt::ShiftModifier ? key : key.toLower();
}

bool isUnspaced(char32_t character)
{
    return QChar::isLetter(character) && !isSpacedWordCharacter(character);
}

} // namespace

JumpKeys::JumpKeys(SpanEditor& editor, Actions& actions, SpanView& view, QWidget* scope)
    : QObject(&view), m_editor(editor), m_view(view)
{
    actions.handleAll(this, scope,
                      {{"text.jump", [this] { offerLines(Goal::Place); }},
                       {"edge.jumpStart", [this] { offerEdge(Goal::Start); }},
                       {"edge.jumpEnd", [this] { offerEdge(Goal::End); }}});
    view.installEventFilter(this);
    on(&editor, &SpanEditor::selectionChanged, this, [this] { show({}); });
}

QString JumpKeys::prompt() const
{
    if (m_tags.empty())
        return {};
    if (m_tags.front().beforeLine)
        return tr("Press the letter of a line. Esc goes back.");
    if (m_goal == Goal::NameEnd)
        return tr("Press the letter of the last character, or a label's number.");
    return m_goal == Goal::Place ? tr("Press the letter of a word or a character. Esc goes back.")
                                 : tr("Press the letter of the new edge, or Space for another line. Esc goes back.");
}

void JumpKeys::show(std::vector<SpanView::KeyTag> tags)
{
    if (tags.empty() && m_tags.empty())
        return;
    m_tags = std::move(tags);
    m_view.setKeyTags(m_tags);
    emit promptChanged();
}

void JumpKeys::offer(Goal goal, const std::vector<DocumentRange>& places, bool areLines)
{
    m_goal = goal;
    m_view.setFocus();
    std::vector<SpanView::KeyTag> tags;
    for (size_t i = 0; i < std::min<size_t>(places.size(), jumpKeys.size()); ++i)
        tags.push_back({places[i], jumpKeys[qsizetype(i)], areLines});
    show(std::move(tags));
}

void JumpKeys::offerLines(Goal goal)
{
    std::vector<DocumentRange> lines = m_view.linesInSight();
    std::erase_if(lines, [&](const DocumentRange& line) {
        const PageDocument& content = m_view.contentOf(line.document);
        return content.document.text.trimmed(line.range).isEmpty() ||
               (line.document != m_view.document() && (goal != Goal::Place || content.dimmed));
    });
    offer(goal, lines, true);
}

void JumpKeys::offerEdge(Goal goal)
{
    const Range selected = m_editor.selection().place.range;
    if (selected.isEmpty() || m_editor.labelsDocuments())
        throw Error(Error::Refused, tr("Select a span or a word first."));
    std::vector<DocumentRange> units;
    for (const DocumentRange& line : m_view.linesInSight()) {
        if (line.document == m_view.document())
            std::ranges::copy(unitsOf(line), std::back_inserter(units));
    }
    std::erase_if(units, [&](const DocumentRange& unit) {
        return goal == Goal::Start ? unit.range.start >= selected.end : unit.range.end <= selected.start;
    });
    // The nearest get the letters that need no Shift.
    constexpr size_t plainLetters = 26;
    const int edge = goal == Goal::Start ? selected.start : selected.end;
    std::ranges::stable_sort(units, {},
                             [edge](const DocumentRange& unit) { return std::abs(unit.range.start - edge); });
    units.resize(std::min(units.size(), plainLetters));
    std::ranges::sort(units, {}, [goal](const DocumentRange& unit) {
        return goal == Goal::Start ? -unit.range.start : unit.range.start;
    });
    offer(goal, units, false);
}

std::vector<DocumentRange> JumpKeys::unitsOf(DocumentRange line) const
{
    const Text text(m_view.contentOf(line.document).document.text.slice(line.range));
    const Boundaries words(text, Granularity::Word);
    const Boundaries characters(text, Granularity::Character);
    std::vector<DocumentRange> units;
    for (auto word = words.nextUnit(0); word; word = words.nextUnit(word->end)) {
        for (int start = word->start; start < word->end;) {
            const int end = isUnspaced(text.at(start)) ? characters.after(start) : word->end;
            units.push_back({line.document, {line.range.start + start, line.range.start + end}});
            start = end;
        }
    }
    return units;
}

void JumpKeys::choose(SpanView::KeyTag tag)
{
    if (tag.beforeLine)
        return offer(m_goal, unitsOf(tag.place), false);
    std::vector<SpanView::KeyTag> later = m_tags;
    show({});
    const Range unit = tag.place.range;
    if (m_goal != Goal::Place) {
        const Range old = m_editor.selection().place.range;
        const Range range = m_goal == Goal::Start ? Range{unit.start, old.end} : Range{old.start, unit.end};
        if (range.isEmpty())
            throw Error(Error::Refused, tr("The start must lie before the end."));
        return m_editor.resize({tag.place.document, range});
    }
    m_editor.selectText(tag.place);
    if (m_editor.selection().place != tag.place)
        return;
    m_view.ensureVisible(unit);
    if (isUnspaced(m_view.text().at(unit.start))) {
        constexpr int longestName = 12;
        std::erase_if(later, [&](const SpanView::KeyTag& each) {
            return each.place.range.start < unit.start || each.place.range.start >= unit.start + longestName ||
                   each.key.isDigit();
        });
        m_goal = Goal::NameEnd;
        show(std::move(later));
    }
}

bool JumpKeys::takes(const QKeyEvent& event) const
{
    const bool offered = std::ranges::count(m_tags, jumpKeyOf(event), &SpanView::KeyTag::key) > 0;
    // A mistyped letter must not label or remove anything.
    return offered || event.key() == Qt::Key_Escape || (m_goal != Goal::NameEnd && !jumpKeyOf(event).isNull());
}

bool JumpKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_tags.empty())
        return false;
    if (event->type() == QEvent::FocusOut)
        show({});
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!takes(key)) {
        if (key.key() != Qt::Key_Shift)
            show({});
        return false;
    }
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    dispatch(this, [&] {
        if (const auto tag = std::ranges::find(m_tags, jumpKeyOf(key), &SpanView::KeyTag::key); tag != m_tags.end())
            choose(*tag);
        else if (key.key() == Qt::Key_Space)
            offerLines(m_goal);
        else if (key.key() == Qt::Key_Escape)
            show({});
    });
    return true;
}

} // namespace spanbench::ui
