#pragma once

#include "core/base/Json.h"
#include "core/model/Edit.h"
#include "ui/shared/ProjectContext.h"

#include <QWidget>

namespace spanbench::ui {

/// One of the window's main pages. It is made from a ProjectContext when it is first needed.
class Workspace : public QWidget {
public:
    /// Each time that the user comes to it.
    virtual void enter() {}
    /// The layer that an export should offer; 0 leaves that to Compare.
    virtual LayerId layerInView() const { return 0; }
    /// The one that can be removed or excluded from here; -1 if there is none.
    virtual DocumentIndex documentInView() const { return -1; }
    /// The annotator whose own steps undo and redo take here; 0 for the common ones.
    virtual LayerId undoScope() const { return 0; }
    /// Shows what undo or redo just did, if it can. Otherwise the user is taken to where that can be seen.
    virtual bool showInPlace(const Edit& /*edit*/) { return false; }
    /// Where the user is in it, as members of the project's place in the settings.
    virtual void savePlace(Json& /*place*/) const {}
    virtual void restorePlace(const Json& /*place*/) {}
};

} // namespace spanbench::ui
