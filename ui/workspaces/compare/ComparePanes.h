#pragma once

#include "core/project/Changes.h"
#include "ui/shared/DocumentPair.h"
#include "ui/shared/editing/EditingPane.h"

#include <QWidget>

namespace spanbench::ui {

class Actions;
class DifferencePanel;
class HintBar;
class LiveScore;
class PaneHeaders;
class Session;
class SpanEditor;

/// The middle of Compare: a page of documents in two or three panes, with the current one's differences below.
class ComparePanes : public QWidget {
    Q_OBJECT
public:
    /// Its keys work while the focus is in `scope`.
    ComparePanes(Session& session, Actions& actions, const LiveScore& score, QWidget* scope);

    /// In the score's two layers. -1 shows none.
    void showDocument(DocumentIndex document);
    /// False if there is none in that direction.
    bool stepDifference(int direction);
    /// Another prediction, in a third pane; 0 is none. Scores and differences stay those of the first.
    void setSecond(LayerId layer);
    EditingPane& text() const { return *m_text; }
    void say(const QString& message);

signals:
    void layersChosen(spanbench::LayerId reference, spanbench::LayerId prediction);
    /// The user has begun to work on this document.
    void touched();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow(const Changes& changes);
    void buildLayout();
    void connectMouse();
    Annotation predictionOf(const Layer& layer, DocumentIndex document) const;
    /// The pairs hold one document. Gives the marks of each pane.
    std::vector<std::vector<Mark>> compareAndMark(DocumentPair& first, DocumentPair& second) const;
    PageDocument contentOf(DocumentPair& first, DocumentPair& second) const;
    PageDocument readDocument(DocumentIndex document) const;
    void readPredictions();
    void showSpans();
    /// Compares only the stretch around it, since a long document is too slow to compare whole at each edit.
    void showEdit(const Change& edit);
    /// All that stands around the text: headers, differences and hints.
    void showPanels();
    void showPlaceholders();
    void followSelection();
    void selectDifference(int difference);
    void highlight();
    void showHints();
    void takePrediction();
    void showReply();

    Session& m_session;
    Actions& m_actions;
    const LiveScore& m_score;
    DocumentPair m_pair;
    LayerId m_second = 0;
    DocumentPair m_secondPair;
    /// The predictions that the page was read with, and their settings.
    QList<int> m_readWith;
    bool m_hasReply = false;
    bool m_isBehind = false;
    int m_difference = agreed;

    PaneHeaders* m_headers;
    EditingPane* m_text;
    SpanEditor* m_editor;
    DifferencePanel* m_differences;
    HintBar* m_hints;
};

} // namespace spanbench::ui
