#pragma once

#include <QString>

namespace spanbench {

/// For work that makes a project if there is none, and may fail. If the file is new and still holds no dataset when the
/// guard ends, it is removed, unless something else has it open. Declare the guard before the Project.
class NewProjectGuard {
public:
    explicit NewProjectGuard(QString path);
    ~NewProjectGuard();
    NewProjectGuard(const NewProjectGuard&) = delete;
    NewProjectGuard& operator=(const NewProjectGuard&) = delete;

private:
    QString m_path;
    bool m_existed;
};

} // namespace spanbench
