#include "core/project/NewProjectGuard.h"

#include "core/store/ProjectFile.h"

#include <QFileInfo>

namespace spanbench {

NewProjectGuard::NewProjectGuard(QString path) : m_path(std::move(path)), m_existed(QFileInfo::exists(m_path)) {}

NewProjectGuard::~NewProjectGuard()
{
    // In doubt it stays: an empty project does no harm.
    if (!m_existed && QFileInfo(m_path).isFile())
        std::ignore = attempt([this] { store::removeIfUnused(m_path); });
}

} // namespace spanbench
