#pragma once

#include "core/experiments/Experiment.h"

#include <QListWidget>

namespace spanbench::ui {

/// Named settings with tick boxes: one axis of an experiment.
class VariantList : public QListWidget {
    Q_OBJECT

public:
    VariantList(const char* name, const QString& title);

    /// It replaces one of the same name. A ticked one goes after the last that is ticked.
    void put(const Experiment::Variant& variant, bool ticked);
    /// Ticks these and no others.
    void tickOnly(const QList<Experiment::Variant>& variants);
    QList<Experiment::Variant> ticked() const;
};

} // namespace spanbench::ui
