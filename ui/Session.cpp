#include "ui/Session.h"

#include "core/store/Catalog.h"

namespace spanbench::ui {

Session::Session(const QString& path) : m_db(store::openProject(path))
{
    reload();
}

Layer Session::layer(LayerId id) const
{
    const auto found = std::ranges::find(m_layers, id, &Layer::id);
    return found == m_layers.end() ? Layer() : *found;
}

void Session::showDataset(DatasetId id)
{
    m_dataset.id = id;
    reload();
}

void Session::reload()
{
    guard([this] {
        m_datasets = store::datasets(*m_db);
        const auto shown = std::ranges::find(m_datasets, m_dataset.id, &Dataset::id);
        m_dataset = shown == m_datasets.end() ? m_datasets.value(0) : *shown;
        m_layers = store::layers(*m_db, m_dataset.id);
    });
    emit catalogChanged();
}

void Session::commit(const Edit& edit)
{
    store::commitEdit(*m_db, edit, qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")));
    for (const Change& change : edit.changes)
        emit documentChanged(change.layer, change.document);
    emit edited(tr("Saved: %1").arg(edit.title));
}

void Session::undo()
{
    step(store::undo, tr("Undone: %1"), tr("Nothing to undo"));
}

void Session::redo()
{
    step(store::redo, tr("Redone: %1"), tr("Nothing to redo"));
}

void Session::step(std::optional<Edit> (*move)(Database&), const QString& done, const QString& impossible)
{
    guard([&] {
        const auto edit = move(*m_db);
        if (!edit)
            return emit edited(impossible);
        for (const Change& change : edit->changes)
            emit documentChanged(change.layer, change.document);
        if (!edit->changes.empty()) {
            const Change& first = edit->changes.front();
            if (const DatasetId dataset = store::layer(*m_db, first.layer).dataset; dataset != m_dataset.id)
                showDataset(dataset);
            emit revisited(first);
        }
        emit edited(done.arg(edit->title));
    });
}

bool Session::guard(const std::function<void()>& work)
{
    const auto result = attempt(work);
    if (!result)
        emit failed(result.error());
    return bool(result);
}

bool Session::update(const std::function<void(Database&)>& work)
{
    const bool done = guard([&] { work(*m_db); });
    reload();
    return done;
}

} // namespace spanbench::ui
