#pragma once

#include "core/project/Project.h"

namespace spanbench {

struct DocumentReview;

/// Whose spans are edited: a layer's, or the verdict of a round's judge.
struct EditTarget {
    LayerId layer = 0;
    EditedBy editor = EditedBy::Corrector;
    /// In place of a layer.
    RoundId verdictOf = 0;

    bool isNone() const { return layer == 0 && verdictOf == 0; }
    bool operator==(const EditTarget&) const = default;
};

/// One document with the spans that are being edited in it.
struct EditableDocument {
    EditTarget target;
    DatasetId dataset = 0;
    /// The round that the spans belong to, if any.
    Round round;
    /// Whose they are, for messages.
    QString owner;
    Document document;
    Annotation annotation;
    /// Why they cannot be edited; empty if they can.
    QString lock;
    /// For an annotator: the judge's verdict, once it is shared.
    std::optional<SpanList> sharedVerdict;
    /// For a verdict: the dispute that an added span settles, where it overlaps several.
    Range dispute;
    /// A reading of that dispute, which is among the spans although it is not ruled yet. The first edit there rules it.
    SpanList reading;
    /// Those on show. They can be selected and edited like its spans, which accepts or rejects them.
    SpanList suggestions;
};

/// A layer of 0 or a document of -1 gives an empty one.
EditableDocument editableLayer(const Project& project, LayerId layer, DocumentIndex document, EditedBy editor);
EditableDocument editableVerdict(const Round& round, const DocumentReview& review, Range dispute,
                                 const SpanList& reading = {});

/// Brings a layer's document up to date, and says whether `changes` concerned it. It reads the spans again only where
/// the changes do not spell them out.
bool catchUp(EditableDocument& editable, const Project& project, const Changes& changes);

/// Those of `offered` that it has neither settled nor rejected. None once it is finished or locked.
SpanList suggestionsLeft(const Project& project, const Ontology& ontology, const EditableDocument& editable,
                         SpanList offered);
/// For when its spans may have been changed by someone else.
Changes anyChangeTo(const EditableDocument& editable);

/// It and up to `count` documents of its group on either side, in the order of the text.
std::vector<DocumentIndex> documentsAround(const Project& project, const Dataset& dataset, const Document& document,
                                           int count);

} // namespace spanbench
