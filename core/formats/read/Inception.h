#pragma once

#include "core/formats/ReadContext.h"

namespace spanbench {

/// INCEpTION writes annotation/DOCUMENT/USER.tsv and curation/DOCUMENT/CURATION_USER.tsv, or .xmi, or a .zip of that.
bool isInInceptionExport(const SourceFile& file);

/// Whether a layer is one of those for parts of speech, lemmas and the like.
bool tagsSingleWords(const QString& layer);

/// Reads files of one document each, and tells from their folders and names whose work each is.
void readInceptionFiles(ReadContext& context, const QStringList& suffixes,
                        const std::function<Record(const SourceFile&)>& read);

} // namespace spanbench
