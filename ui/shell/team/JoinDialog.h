#pragma once

#include "core/team/server/Sync.h"

#include <QDialog>

class QComboBox;
class QWidget;

namespace spanbench::ui {

class ConnectionForm;
class Preferences;

/// Makes a project of one's share of a dataset's rounds on a team server.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(QWidget* parent, Preferences& preferences);

signals:
    void joined(const QString& project);

private:
    void findRounds();
    void join(const QString& connection, const MemberAccess& member, bool judge);

    Preferences& m_preferences;
    ConnectionForm* m_form;
    QComboBox* m_rounds;
};

} // namespace spanbench::ui
