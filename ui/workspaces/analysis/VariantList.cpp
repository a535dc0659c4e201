#include "ui/workspaces/analysis/VariantList.h"

#include "core/llm/Presets.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"

#include <Qt>

namespace spanbench::ui {

namespace {

/// The text on show may have a mark besides.
constexpr int variantNameRole = Qt::UserRole + 1;

} // namespace

VariantList::VariantList(const char* name, const QString& title)
{
    named(this, name, title);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().height() * 10);
}

void VariantList::put(const Experiment::Variant& variant, bool ticked)
{
    for (int i = count() - 1; i >= 0; --i) {
        if (item(i)->data(variantNameRole) == variant.name)
            delete item(i);
    }
    int place = count();
    while (ticked && place > 0 && item(place - 1)->checkState() != Qt::Checked)
        --place;
    const Retirement retirement = retirementOf(ModelSettings::fromJson(variant.settings));
    auto* entry = new QListWidgetItem(retirement.marked(variant.name));
    entry->setData(variantNameRole, variant.name);
    entry->setData(Qt::UserRole, QByteArray::fromStdString(dumpJson(variant.settings)));
    if (!variant.settings.empty())
        entry->setToolTip(plainTip((retirement.notice + u'\n' + fromUtf8(dumpJson(variant.settings, 1))).trimmed()));
    entry->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    insertItem(place, entry);
    emit itemChanged(entry);
}

void VariantList::tickOnly(const QList<Experiment::Variant>& variants)
{
    for (int i = 0; i < count(); ++i)
        item(i)->setCheckState(Qt::Unchecked);
    for (const Experiment::Variant& variant : variants)
        put(variant, true);
    scrollToTop();
}

QList<Experiment::Variant> VariantList::ticked() const
{
    QList<Experiment::Variant> found;
    for (int i = 0; i < count(); ++i) {
        if (item(i)->checkState() == Qt::Checked)
            found.append({item(i)->data(variantNameRole).toString(),
                          parseJson(viewOf(item(i)->data(Qt::UserRole).toByteArray()))});
    }
    return found;
}

} // namespace spanbench::ui
