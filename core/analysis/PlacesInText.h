#pragma once

#include "core/report/ResultTable.h"
#include "core/text/Snippet.h"

namespace spanbench {

class Database;
class Progress;

struct PlaceInText {
    QString title;
    Snippet snippet;
};

std::vector<PlaceInText> placesInText(Database& db, DatasetId dataset, const std::vector<Place>& places,
                                      const Progress& progress);

} // namespace spanbench
