#pragma once

#include "core/base/Error.h"

#include <QMap>
#include <QStringList>

namespace spanbench {

/// The prompt templates: files in the user's folder where they exist, else those built in.
class Templates {
public:
    explicit Templates(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();
    /// File names such as "zero-shot.txt".
    static QStringList names();
    static QString builtIn(const QString& name);
    /// The {{names}} that a template may use.
    static QStringList placeholders(const QString& name);

    QString pathOf(const QString& name) const;
    /// Throws if the user's file has a placeholder that is unknown, or lacks one that is needed.
    QString text(const QString& name) const;
    /// Checks first. Saving the built-in text removes the user's file.
    void save(const QString& name, const QString& text) const;

private:
    QString m_folder;
};

/// Replaces each {{name}} in one pass, so that braces in the values stay text.
QString fillTemplate(const QString& text, const QMap<QString, QString>& values);

} // namespace spanbench
