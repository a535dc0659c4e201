#pragma once

#include "core/model/Comment.h"

#include <QWidget>

class QKeyEvent;
class QLabel;
class QLineEdit;

namespace spanbench::ui {

/// Comments, and a line for the next one.
class ThreadView : public QWidget {
    Q_OBJECT
public:
    /// `prompt` is asked again when the keys change.
    explicit ThreadView(const std::function<QString()>& prompt);

    /// `key` names the thread, so that what was typed for it waits there. With a `text`, each comment quotes its
    /// passage.
    void setComments(const QString& key, const std::vector<Comment>& comments, const Text* text = nullptr);
    void startWriting();
    /// After the comment was saved.
    void clearDraft();

signals:
    void written(const QString& text);
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* m_comments;
    QLineEdit* m_draft;
    QString m_key;
    QHash<QString, QString> m_drafts;
};

} // namespace spanbench::ui
