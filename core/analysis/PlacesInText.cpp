#include "core/analysis/PlacesInText.h"

#include "core/store/Documents.h"

namespace spanbench {

std::vector<PlaceInText> placesInText(Database& db, DatasetId dataset, const std::vector<Place>& places,
                                      const Progress& progress)
{
    std::vector<PlaceInText> found;
    Document document{-1};
    for (const Place& place : places) {
        progress.throwIfCancelled();
        if (document.index != place.document)
            document = store::document(db, dataset, place.document);
        found.push_back({document.title(), snippetOf(document.text, place.range)});
    }
    return found;
}

} // namespace spanbench
