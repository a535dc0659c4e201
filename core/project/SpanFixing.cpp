#include "core/project/SpanFixing.h"

#include "core/project/History.h"
#include "core/project/StoreAccess.h"
#include "core/store/Rounds.h"
#include "core/text/Coverage.h"

#include <span>

namespace spanbench {
namespace {

/// Plans a fix a document at a time, and counts what it changes and what it must leave.
class FixPlanner {
public:
    FixPlanner(SpanFix fix, const Ontology& ontology)
        : m_fix(std::move(fix)), m_rules(ontology), m_flat(ontology.structure == Structure::Flat),
          m_label(ontology.find(m_fix.label).value_or(noLabel))
    {
        // Overlaps are checked here, so that one of them does not hold up all other rows.
        if (m_flat)
            m_rules.structure = Structure::Nested;
    }

    /// `rows` are the document's, in the order of the text.
    Change plan(const Document& document, const Annotation& current, std::span<const ListedSpan> rows)
    {
        const Coverage covered(current.spans);
        Coverage labelled(SpanList{});
        std::optional<Boundaries> units;
        if (m_fix.kind == SpanFix::TrimStart || m_fix.kind == SpanFix::TrimEnd)
            units.emplace(document.text, m_fix.unit);
        SpanList removed;
        SpanList added;
        for (const ListedSpan& row : rows) {
            const Span listed{row.range.start, row.range.end, row.label};
            // With `noLabel`, this is the first span on the stretch.
            const auto stored = std::lower_bound(current.spans.begin(), current.spans.end(), listed);
            const bool labelledNow = stored != current.spans.end() && stored->range() == row.range;
            if ((labelledNow ? stored->label : noLabel) != row.label)
                throw Error(Error::Conflict,
                            tr("%1 was changed in the meantime, so nothing was saved. Look at it again.")
                                .arg(document.title()));
            if (labelledNow) {
                const std::optional<Span> after = fixed(*stored, document.text, units);
                if (after == *stored)
                    continue;
                removed.push_back(*stored);
                if (after)
                    added.push_back(*after);
            } else if (m_fix.kind != SpanFix::GiveLabel) {
                leave(1, tr("no span is there"));
                continue;
            } else if (m_flat && (covered.overlaps(row.range) || labelled.overlaps(row.range))) {
                leave(1, tr("spans may not overlap in this ontology"));
                continue;
            } else {
                added.push_back({row.range.start, row.range.end, m_label});
                labelled.add(row.range);
            }
            ++m_changed;
        }
        return planReplacement(m_rules, document, current, std::move(removed), std::move(added));
    }

    void leave(qint64 count, const QString& reason) { m_left[reason] += count; }

    QString title() const
    {
        if (m_fix.kind == SpanFix::GiveLabel)
            return tr("label %1 as %2").arg(tr("%Ln place(s)", nullptr, m_changed), m_fix.label);
        return m_fix.kind == SpanFix::Remove ? tr("remove %Ln span(s)", nullptr, m_changed)
                                             : tr("trim %Ln span(s)", nullptr, m_changed);
    }

    /// Empty if no row was left.
    QString describeLeft() const
    {
        QStringList sentences;
        for (auto left = m_left.begin(); left != m_left.end(); ++left)
            sentences << tr("Skipped %1: %2.").arg(tr("%Ln place(s)", nullptr, left.value()), left.key());
        return sentences.join(u' ');
    }

private:
    /// It keeps its note and attributes.
    std::optional<Span> fixed(Span span, const Text& text, const std::optional<Boundaries>& units)
    {
        if (m_fix.kind == SpanFix::Remove)
            return std::nullopt;
        if (m_fix.kind == SpanFix::GiveLabel) {
            span.label = m_label;
            return span;
        }
        Range range = span.range();
        if (units && m_fix.kind == SpanFix::TrimStart)
            range.start = units->nextUnit(range.start).value_or(range).end;
        else if (units)
            range.end = units->previousUnit(range.end).value_or(range).start;
        range = text.trimmed(range);
        if (range.isEmpty()) {
            leave(1, tr("nothing would be left"));
        } else {
            span.start = range.start;
            span.end = range.end;
        }
        return span;
    }

    SpanFix m_fix;
    Ontology m_rules;
    bool m_flat;
    LabelId m_label;
    qint64 m_changed = 0;
    QMap<QString, qint64> m_left;
};

/// The label that the fix brings into being, if any.
std::optional<OntologyChange> planNewLabel(const Dataset& dataset, const Round& round, const SpanFix& fix)
{
    if (fix.kind != SpanFix::GiveLabel || dataset.ontology.find(fix.label))
        return std::nullopt;
    if (fix.label.isEmpty())
        throw Error(Error::Refused, tr("A label needs a name."));
    if (round.packet && dataset.ontology.closed)
        throw Error(Error::Refused, tr("Only the judge can add a label to this round."));
    OntologyChange change{dataset.id, dataset.ontology, dataset.ontology};
    change.after.findOrAdd(fix.label);
    return change;
}

} // namespace

SpanListing listSpans(const Project& project, const SpanListingRequest& request, Progress& progress)
{
    return listSpans(databaseOf(project), request, progress);
}

Changes fixSpans(Project& project, LayerId layer, EditedBy editor, std::vector<ListedSpan> rows, const SpanFix& fix,
                 Progress& progress)
{
    std::ranges::sort(rows, {}, &ListedSpan::key);
    rows.erase(std::ranges::unique(rows, {}, &ListedSpan::key).begin(), rows.end());
    QString left;
    const auto plan = [&] {
        Database& db = databaseOf(project);
        const Layer own = project.layer(layer);
        const Dataset dataset = project.dataset(own.dataset);
        if (const QString lock = own.editLock(editor); !lock.isEmpty())
            throw Error(Error::Refused, lock);
        if (dataset.ontology.structure == Structure::WholeDocument && fix.kind != SpanFix::GiveLabel &&
            fix.kind != SpanFix::Remove)
            throw Error(Error::Refused,
                        tr("In this ontology a label belongs to the whole document, so it has no edges to move."));
        const Round round = own.inRound ? project.round(store::roundOfMember(db, layer)) : Round();
        Edit edit{.ontology = planNewLabel(dataset, round, fix)};
        FixPlanner planner(fix, edit.ontology ? edit.ontology->after : dataset.ontology);
        for (auto first = rows.begin(); first != rows.end();) {
            progress.report(first - rows.begin(), std::ssize(rows));
            const DocumentIndex document = first->document;
            const auto last = std::ranges::upper_bound(first, rows.end(), document, {}, &ListedSpan::document);
            const std::span<const ListedSpan> inDocument(std::exchange(first, last), last);
            if (own.inRound && store::sharedVerdict(db, round.id, layer, document)) {
                planner.leave(std::ssize(inDocument), tr("the judge has shared the rulings there"));
                continue;
            }
            Change change =
                planner.plan(project.document(dataset.id, document), project.annotation(layer, document), inDocument);
            change.layer = layer;
            if (!change.isEmpty())
                edit.changes.push_back(std::move(change));
        }
        left = planner.describeLeft();
        if (edit.changes.empty())
            throw Error(Error::Refused, left.isEmpty() ? tr("That would change nothing.") : left);
        edit.title = planner.title();
        return edit;
    };
    Changes changes = commitPlanned(project, plan, &progress);
    if (!left.isEmpty())
        changes.description += u" · "_s + left;
    return changes;
}

} // namespace spanbench
