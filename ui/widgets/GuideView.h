#pragma once

#include "core/model/Ontology.h"

#include <QTextBrowser>

class QUrl;

namespace spanbench::ui {

/// An ontology as annotators read it: its labels, its guidelines and the rulings that were added to them.
/// The Markdown can neither hold HTML nor load anything.
class GuideView : public QTextBrowser {
    Q_OBJECT
public:
    GuideView();

    /// With `labels`, only their definitions and rulings.
    void showGuide(const Ontology& ontology, const QHash<LabelId, QString>& keys = {},
                   const QList<LabelId>& labels = {});
    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void labelClicked(spanbench::LabelId label);
};

/// Such as "“Osk” PER", or "no entity".
QString describeOutcome(const Precedent& precedent, const Ontology& ontology);

} // namespace spanbench::ui
