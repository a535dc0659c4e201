#pragma once

#include "core/formats/Source.h"

namespace spanbench {

class ReadContext;

void readUnified(ReadContext& context, const SourceFile& file);
void readDoccano(ReadContext& context);
void readLabelStudio(ReadContext& context, const SourceFile& file);
void readConll(ReadContext& context, const SourceFile& file);
void readBrat(ReadContext& context);
void readWebAnno(ReadContext& context);
void readUimaXmi(ReadContext& context);
void readPubTator(ReadContext& context, const SourceFile& file);
void readBioC(ReadContext& context, const SourceFile& file);
void readArgilla(ReadContext& context, const SourceFile& file);
void readInlineXml(ReadContext& context, const SourceFile& file);
void readTable(ReadContext& context, const SourceFile& file);
void readJsonRows(ReadContext& context, const SourceFile& file);
void readPlainText(ReadContext& context, const SourceFile& file);
void readPlainLines(ReadContext& context, const SourceFile& file);
void readSubtitles(ReadContext& context, const SourceFile& file);
void readGoEmotions(ReadContext& context, const SourceFile& file);
void readEbmNlp(ReadContext& context);
void readFiner(ReadContext& context, const SourceFile& file);
void readGretel(ReadContext& context, const SourceFile& file);
void readNemotron(ReadContext& context, const SourceFile& file);

bool looksLikeConll(const QString& head);
/// False where the tree holds only the three elements, without their 17 kinds.
bool hasFineEbmLabels(const Source& source);

} // namespace spanbench
