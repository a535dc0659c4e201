#pragma once

#include "ui/shared/Workspace.h"

class QComboBox;

namespace spanbench::ui {

class Session;
class SpanTable;

/// The Spans workspace: the table of spans, for any layer.
class SpansPage : public Workspace {
    Q_OBJECT
public:
    explicit SpansPage(const ProjectContext& context);

    /// Takes over the layer and the search of the workspace that the user comes from, each if it has changed there
    /// since the last time and is not empty. An annotator may edit that layer even if it is in a round.
    void follow(LayerId layer, EditedBy editor, const QString& query);
    /// In the annotator's layer that it has followed.
    void offerToLabel(const QString& text, LabelId label);

    LayerId layerInView() const override;
    LayerId undoScope() const override;
    bool showInPlace(const Edit& edit) override;

private:
    void listLayers(LayerId wanted);
    bool isOwnLayer() const;

    Session& m_session;
    LayerId m_followedLayer = 0;
    EditedBy m_followedEditor = EditedBy::Corrector;
    QString m_followedQuery;
    QComboBox* m_layers;
    SpanTable* m_table;
};

} // namespace spanbench::ui
