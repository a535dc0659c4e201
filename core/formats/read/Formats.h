#pragma once

#include "core/formats/ReadContext.h"
#include "core/formats/Source.h"

#include <functional>

namespace spanbench {

class Progress;

struct Format {
    const char* name;
    const char* title;
    /// Exactly one of these is set: some formats spread a document over several files, or compare them.
    void (*readFile)(ReadContext& context, const SourceFile& file);
    void (*readAll)(ReadContext& context);
    const char* ontology = ""; // built in

    /// It has no way to give spans.
    bool isRawText() const;
};

const std::vector<Format>& readableFormats();
/// Throws on an unknown name.
const Format& formatNamed(const QString& name);
/// Throws if it is no text at all.
const Format& detectFormat(const Source& source, const QString& encoding = {});

/// A source that is unpacked and converted as far as need be, with its format.
class OpenSource {
public:
    OpenSource(const QString& path, ReadOptions options, Progress& progress);

    const Format& format() const { return *m_format; }
    /// The one that its format comes with, if any.
    std::optional<Ontology> ontology() const;
    /// A bad record reaches `sink` with its problems; only an unreadable source throws.
    ReadSummary read(const std::function<void(Record&)>& sink, Progress& progress) const;

private:
    QString m_name;
    Source m_source;
    ReadOptions m_options;
    const Format* m_format = nullptr;
};

ReadSummary readSource(const Source& source, const Format& format, const ReadOptions& options,
                       const std::function<void(Record&)>& sink, Progress& progress);

/// Reads "O,B-PER,I-PER", also as a list that was pasted from Python.
QStringList parseTagNames(const QString& text);
/// Reads "OLD=NEW,DROPPED=", or the name "spacy" for spaCy's labels to MythNER's.
QMap<QString, QString> parseLabelMap(const QString& text);

constexpr QLatin1StringView
    spacyToMythNer("PERSON=PER,FAC=LOC,GPE=LOC,LOC=LOC,ORG=ORG,NORP=ORG,PRODUCT=OBJ,WORK_OF_ART=OBJ,EVENT=OBJ");

} // namespace spanbench
