#pragma once

#include "core/project/PromptResults.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace spanbench::ui {

class Actions;
class Concordance;
class FigureTable;

/// What a run gained on an earlier one, and its errors in groups, the costliest first.
class ErrorsLeftView : public QWidget {
    Q_OBJECT

public:
    explicit ErrorsLeftView(const Actions& actions);

    void showErrors(ErrorsLeft errors, const LayerResult& result);
    /// In place of errors.
    void showAdvice(const QString& advice);
    /// Empty if no group is on show.
    QString groupTitle() const;
    /// Throws if none is selected.
    const ErrorCase& error() const;

signals:
    void errorOpened();
    /// The user wants to see what was fixed and broken.
    void changeOpened();

private:
    void chooseGroup(int group);
    const ErrorsLeft::Shown* selected() const;

    std::vector<ErrorsLeft::Group> m_groups;
    int m_group = 0;
    QLabel* m_advice;
    QLabel* m_gain;
    QLabel* m_interval;
    QPushButton* m_fixed;
    FigureTable* m_table;
    Concordance* m_errors;
    QLabel* m_note;
    QWidget* m_lists;
    QWidget* m_body;
};

} // namespace spanbench::ui
