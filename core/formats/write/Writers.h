#pragma once

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/write/Writer.h"

namespace spanbench {

std::unique_ptr<Writer> openUnifiedWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openDoccanoWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openLabelStudioWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openSpacyWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openConllWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openCommentedConllWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openSpacyDocsWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openHuggingFaceWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openGlinerWriter(const QString& path, const Ontology& ontology);
/// Writes the "messages" among a record's other keys, which the export has put there.
std::unique_ptr<Writer> openChatWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openInlineWriter(const QString& path, const Ontology& ontology);
std::unique_ptr<Writer> openCsvWriter(const QString& path, const Ontology& ontology);
/// `path` is a folder that does not exist yet, or is empty.
std::unique_ptr<Writer> openBratWriter(const QString& path, const Ontology& ontology);

/// A label's name as brat can hold it. No two names give the same.
QString bratLabel(const QString& name);

/// Its text, and whichever it has of an id, a split, a group and time codes.
Json documentMembers(const OutgoingRecord& record, const char* idKey);

/// A file of one piece for each record.
class PieceWriter : public Writer {
public:
    using Piece = std::string (*)(const OutgoingRecord& record, const Ontology& ontology);
    struct Frame {
        std::string head;
        std::string between;
        std::string tail;
    };

    PieceWriter(const QString& path, Ontology ontology, Piece piece, Frame frame = {});
    void add(const OutgoingRecord& record) override;
    void finish() override;

private:
    AtomicFile m_file;
    Ontology m_ontology;
    Piece m_piece;
    Frame m_frame;
    bool m_first = true;
};

} // namespace spanbench
