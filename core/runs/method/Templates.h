#pragma once

#include "core/base/Error.h"

#include <QMap>
#include <QStringList>

namespace spanbench {

/// The texts of prompt templates: the user's own where there are any, else those built in.
class Templates {
public:
    /// With those that the user has saved in savedFolder().
    Templates() : m_folder(savedFolder()) {}
    /// With a folder that the user has named for this run. Its files come before a prompt's own templates.
    explicit Templates(QString folder) : m_folder(std::move(folder)), m_askedFor(true) {}

    static QString savedFolder();
    /// File names such as "zero-shot.txt".
    static QStringList names();
    static QString builtIn(const QString& name);
    /// The {{names}} that a template may use.
    static QStringList placeholders(const QString& name);
    /// Throws, naming `place`, if the text has a placeholder that is unknown, or lacks one that is needed.
    static void check(const QString& name, const QString& text, const QString& place);

    /// With a prompt's own templates, which come before the saved ones.
    Templates with(const QMap<QString, QString>& own, bool takesSaved) const;

    /// Checks the user's text.
    QString text(const QString& name) const;
    /// The prompt's own, and the files that text() has read, where they differ from those built in.
    QMap<QString, QString> ownTexts() const;

private:
    QString m_folder;
    bool m_askedFor = false;
    mutable QMap<QString, QString> m_own;
};

/// A list with a dash before each rule, filled into `pattern`; empty if there are none.
QString rulesText(const QStringList& rules, const QString& pattern);

/// Replaces each {{name}} in one pass, so that braces in the values stay text.
QString fillTemplate(const QString& text, const QMap<QString, QString>& values);

} // namespace spanbench
