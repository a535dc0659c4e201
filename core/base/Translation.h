#pragma once

#include <QString>

class QTranslator;

namespace spanbench {

/// Marks and translates text outside a QObject.
QString tr(const char* text);

/// Chooses the plural form, and puts the count in place of %Ln: "1 document", "1,287 documents", in every locale.
/// The English forms are in resources/translations/spanbench_en.ts, which needs no loading.
/// Inside a QObject, call it as spanbench::tr(), since QObject::tr() narrows the count to an int.
QString tr(const char* text, const char* disambiguation, qint64 count);

/// Translates our text from now on, in all threads; null for English. It must live and stay unchanged until exit.
void setCatalogue(const QTranslator* catalogue);

} // namespace spanbench
