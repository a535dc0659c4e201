#include "core/model/Layer.h"

#include <numeric>

#include <array>

namespace spanbench {
namespace {

constexpr std::array roleNames = {"gold"_L1, "annotator"_L1, "model"_L1, "judge"_L1};

struct Status {
    std::string_view name;
    State state;
    Fidelity fidelity;
};

constexpr std::array<Status, 6> statuses = {{{"ok", State::Finished, Fidelity::Verbatim},
                                             {"repaired", State::Finished, Fidelity::Repaired},
                                             {"partial", State::Partial, Fidelity::Unknown},
                                             {"failed", State::Failed, Fidelity::Unknown},
                                             {"draft", State::Draft, Fidelity::Unknown},
                                             {"unreviewed", State::Unreviewed, Fidelity::Unknown}}};

} // namespace

QString Layer::editLock(EditedBy editor) const
{
    if (inRound && editor != EditedBy::ItsAnnotator)
        return tr("“%1” is an annotator's work in a round, so it can be edited only in Annotate.").arg(name);
    if (role == Role::Model)
        return tr("“%1” is a model's layer, so it cannot be edited. Choose another layer on the left.").arg(name);
    return {};
}

QString stateTitle(State state)
{
    return std::array{tr("not annotated"), tr("draft"), tr("finished"), tr("partial"), tr("failed"), tr("unreviewed")}
        .at(size_t(state));
}

QString roleName(Role role)
{
    return roleNames.at(size_t(role));
}

std::optional<Role> roleNamed(const QString& name)
{
    const auto found = std::ranges::find(roleNames, name);
    return found == roleNames.end() ? std::nullopt : std::optional(Role(found - roleNames.begin()));
}

std::string_view statusName(const Annotation& annotation)
{
    for (const Status& status : statuses) {
        if (status.state == annotation.state &&
            (status.state != State::Finished || status.fidelity == annotation.fidelity))
            return status.name;
    }
    return {};
}

bool applyStatus(Annotation& annotation, std::string_view name)
{
    const auto found = std::ranges::find(statuses, name, &Status::name);
    if (found == statuses.end())
        return false;
    annotation.state = found->state;
    annotation.fidelity = found->fidelity;
    return true;
}

int StateCounts::total() const
{
    return std::accumulate(byState.begin(), byState.end(), 0);
}

} // namespace spanbench
