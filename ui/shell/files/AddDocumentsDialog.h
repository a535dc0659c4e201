#pragma once

#include "core/model/Dataset.h"

#include <QTemporaryDir>
#include <QWidget>

#include <functional>
#include <memory>

namespace spanbench::ui {

class Preferences;

struct ChosenDocuments {
    QStringList files;
    /// Pasted text is a file in here, which must outlive the import.
    std::shared_ptr<QTemporaryDir> scratch;
};

/// Asks for files, a folder or pasted text.
void askForDocuments(QWidget* window, Preferences& preferences, const Dataset& dataset,
                     const std::function<void(const ChosenDocuments&)>& chosen);

} // namespace spanbench::ui
