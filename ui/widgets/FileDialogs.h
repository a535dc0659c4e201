#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace spanbench::ui {

class Preferences;

enum class FileKind { Anything, Dataset, Ontology, Project };

/// These start in the folder last used.
void chooseFiles(QWidget* parent, Preferences& preferences, const QString& title, FileKind kind,
                 const std::function<void(const QStringList&)>& chosen);
void chooseTarget(QWidget* parent, Preferences& preferences, const QString& title, FileKind kind, const QString& name,
                  const std::function<void(const QString&)>& chosen, const char* suffix = nullptr);
void chooseFolder(QWidget* parent, Preferences& preferences, const QString& title,
                  const std::function<void(const QString&)>& chosen);

/// Asks for a file to write, starting in the working folder.
void saveAs(QWidget* parent, const QString& name, const QString& suffix,
            const std::function<void(const QString&)>& write);

} // namespace spanbench::ui
