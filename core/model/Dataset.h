#pragma once

#include "core/model/Ontology.h"
#include "core/model/TimeCodes.h"
#include <algorithm>
#include <vector>

namespace spanbench {

using DatasetId = int;
/// A document's place in its dataset, from 0. Documents are only ever appended, and a removed one keeps its place.
using DocumentIndex = int;

/// For documents that are given as sorted ranges.
inline bool covers(const std::vector<Range>& ranges, DocumentIndex document)
{
    const auto found = std::ranges::upper_bound(ranges, document, {}, &Range::end);
    return found != ranges.end() && found->start <= document;
}

/// Why a document counts for nothing. The numbers are stored in project files and on the server.
enum class Absence {
    None = 0,
    /// Its file has lost it, or adding it was undone. A record with its id makes a new document.
    Gone = 1,
    /// By the user. A record with its id still means this one, so no import brings it back unasked.
    Removed = 2,
    /// Likewise, but the window lists it.
    Excluded = 3,
};

/// The split whose documents never serve as examples, and never help to improve a prompt.
constexpr QLatin1StringView testSplit("test");

/// The one of these splits on which prompts are tried; empty if there is none.
inline QString devSplitAmong(const QStringList& splits)
{
    const QStringList usual{u"dev"_s, u"validation"_s, u"valid"_s, u"val"_s};
    const auto found = std::ranges::find_first_of(usual, splits);
    return found == usual.end() ? QString() : *found;
}

struct Dataset {
    DatasetId id = 0;
    QString name;
    Ontology ontology;
    /// With those that were removed, so one more than the last index.
    int documentCount = 0;
    /// With those that are excluded.
    int removedCount = 0;
    int excludedCount = 0;

    /// The documents that count.
    int size() const { return documentCount - removedCount; }
    int listedCount() const { return size() + excludedCount; }
};

struct Document {
    DocumentIndex index = 0;
    QString name; // the file's doc_id, if it had one
    Text text;
    QString split;
    QString group;
    /// The start of a subtitle, such as "14:02" or "1:14:02"; else empty.
    QString time;
    TimeCodes timeCodes;

    /// Takes them from the other keys of its record.
    void readTimeCodes(std::string_view members)
    {
        timeCodes = TimeCodes::in(members);
        time = timeCodes.brief();
    }

    QString title() const { return name.isEmpty() ? u"#%1"_s.arg(index + 1) : name; }
};

} // namespace spanbench
