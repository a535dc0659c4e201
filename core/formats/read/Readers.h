#pragma once

#include "core/formats/Source.h"

namespace spanbench {

class Intake;

void readUnified(Intake& intake, const SourceFile& file);
void readDoccano(Intake& intake);
void readLabelStudio(Intake& intake, const SourceFile& file);
void readConll(Intake& intake, const SourceFile& file);
void readBrat(Intake& intake);
void readWebAnno(Intake& intake);
void readInlineXml(Intake& intake, const SourceFile& file);
void readTable(Intake& intake, const SourceFile& file);
void readJsonRows(Intake& intake, const SourceFile& file);
void readPlainText(Intake& intake, const SourceFile& file);
void readPlainLines(Intake& intake, const SourceFile& file);
void readSubtitles(Intake& intake, const SourceFile& file);
void readGoEmotions(Intake& intake, const SourceFile& file);
void readEbmNlp(Intake& intake);
void readFiner(Intake& intake, const SourceFile& file);
void readGretel(Intake& intake, const SourceFile& file);
void readNemotron(Intake& intake, const SourceFile& file);

bool looksLikeConll(const QString& head);
/// False where the tree holds only the three elements, without their 17 kinds.
bool hasFineEbmLabels(const Source& source);

} // namespace spanbench
