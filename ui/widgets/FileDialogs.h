#pragma once

#include "core/base/Strings.h"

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
                  const std::function<void(const QString&)>& chosen);

void chooseFolder(QWidget* parent, Preferences& preferences, const QString& title,
                  const std::function<void(const QString&)>& chosen);

} // namespace spanbench::ui
