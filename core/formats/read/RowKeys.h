#pragma once

#include "core/base/Json.h"

#include <QByteArrayList>

#include <algorithm>

namespace spanbench {

/// The usual names of a document's fields, the likeliest first.
namespace rowKeys {
inline const QByteArrayList id{"doc_id", "id", "uid", "docid", "document_id", "doc_key"};
inline const QByteArrayList text{"doc_text", "generated_text", "text",        "full_text", "data",
                                 "sentence", "content",        "document",    "body",      "source_text",
                                 "raw_text", "originaltext",   "textcontent", "text_a"};
inline const QByteArrayList tokens{"tokens", "words", "tokenized_text", "token"};
inline const QByteArrayList tags{"ner_tags", "tags"};
/// These hold tags only if their values look so.
inline const QByteArrayList maybeTags{"labels",  "label",       "ner",      "tag",   "ner_labels",
                                      "ner_tag", "word_labels", "entities", "target"};
inline const QByteArrayList spans{"annotations", "pii_spans", "spans", "entities", "ents", "pii"};
/// These hold spans only if their values are lists or objects.
inline const QByteArrayList maybeSpans{"ner",
                                       "extractions",
                                       "annotation",
                                       "mentions",
                                       "entity_mentions",
                                       "named_entities",
                                       "entity_spans",
                                       "entity_list",
                                       "privacy_mask",
                                       "textsegmentannotations"};
inline const QByteArrayList label{"label", "labels"};
inline const QByteArrayList labelOfSpan{"label",        "type",     "tag",   "entity_type", "entity_label",
                                        "entity_group", "category", "class", "entity"};
} // namespace rowKeys

/// Those of a span's fields.
namespace spanKeys {
inline const QByteArrayList start{"start_idx",      "start_offset", "start",        "start_char",
                                  "begin",          "from",         "start_pos",    "start_index",
                                  "start_position", "char_start",   "begin_offset", "startoffset",
                                  "beginoffset",    "startindex",   "offset_start", "span_start"};
inline const QByteArrayList end{"end_idx",  "end_offset", "end",          "end_char", "to",
                                "end_pos",  "end_index",  "end_position", "char_end", "endoffset",
                                "endindex", "offset_end", "span_end",     "stop"};
inline const QByteArrayList label{
    "label", "labels",       "type",       "entity_type", "entity_group", "extraction_class", "tag",   "category",
    "class", "entity_label", "entitytype", "label_type",  "displayname",  "label_",           "entity"};
/// These always hold the span's text.
inline const QByteArrayList quote{"text", "value", "text_span", "extraction_text", "span_text", "quote"};
/// These hold its offsets as a pair or an object, or as a list of those.
inline const QByteArrayList place{"char_interval", "points",   "offsets", "offset",  "span", "char_span", "position",
                                  "positions",     "location", "range",   "indices", "idx",  "pos"};
} // namespace spanKeys

inline bool hasOneOf(const Json& row, const QByteArrayList& keys)
{
    return std::ranges::any_of(keys, [&](const QByteArray& key) { return row.contains(viewOf(key)); });
}

/// Between the tokens, and between the tags, of PaddleNLP's tables.
constexpr QChar paddleSeparator(2);

} // namespace spanbench
