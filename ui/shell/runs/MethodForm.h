#pragma once

#include "core/model/Layer.h"
#include "core/runs/method/RunMethod.h"
#include <QWidget>

namespace spanbench::ui {

/// The part of the run dialog that holds a method's own settings. Several methods may share one.
class MethodForm : public QWidget {
    Q_OBJECT
public:
    /// The user has chosen this one among the form's methods.
    virtual void setMethod(const RunMethod& /*method*/) {}
    /// For a version of a prompt, or a preset.
    virtual void load(const RunSettings& /*settings*/) {}
    virtual void applyTo(RunSettings& settings) const = 0;
    virtual std::vector<int> trainingSeeds() const { return {}; }

signals:
    /// The run must be planned again.
    void changed();
};

struct FormOfMethods {
    QStringList methods;
    MethodForm* form = nullptr;
};

/// One of each form, without a parent, showing the settings of the last run.
QList<FormOfMethods> makeMethodForms(const RunSettings& last, const QList<Layer>& layers);

} // namespace spanbench::ui
