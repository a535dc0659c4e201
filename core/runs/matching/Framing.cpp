#include "core/runs/matching/Framing.h"

#include "core/base/Strings.h"
#include "core/text/Boundaries.h"

#include <QRegularExpression>

namespace spanbench {
namespace {

/// How the talk before something leads up to it.
enum class Lead { Nothing, Offer, Neutral, Other };

// Words only ever add evidence for an answer. In a language that they do not cover, the layout must do alone.
bool isAssent(const QString& words)
{
    static const QRegularExpression assent(u"^\\W*(sure( thing)?|ok(ay)?|certainly|of "
                                           u"course|absolutely|alright|好的?|当然(可以)?|没问题|はい|gerne?|natürlich|"
                                           "bien sûr|claro|certo|конечно)\\W*$"_s,
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
    return words.contains(assent);
}

bool offers(const QString& clause)
{
    static const QRegularExpression offer(
        u"^\\W*((here|below)( is| are|['’]s) |以下是|下面是|voici |hier (ist|sind) |aquí |вот |"
        "(output|answer|result|json|entities|(tagged|annotated) (copy|text)|(标注)?结果(如下)?|输出)\\W*$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return clause.contains(offer);
}

Lead leadOf(const QString& before, bool fenced)
{
    constexpr int longestClause = 16;
    qsizetype end = before.size();
    while (end > 0 && (before[end - 1].isSpace() || before[end - 1] == u'*' || before[end - 1] == u'_'))
        --end;
    const QString lead = before.first(end).trimmed();
    const bool sharesLine = !fenced && !before.sliced(end).contains(u'\n');
    if (wordCount(lead) == 0)
        return lead.isEmpty() ? Lead::Nothing : Lead::Neutral;

    // An apology or a reason takes a clause of its own.
    static const QRegularExpression clauseEnd(uR"([,.;?](?=\s+\S)|[!！，、。；？،؛।](?=\s*\S))"_s);
    const auto first = clauseEnd.match(lead);
    const bool assents = first.hasMatch() && isAssent(lead.first(first.capturedStart()));
    const QString clause = assents ? lead.sliced(first.capturedEnd()) : lead;
    if (clause.contains(clauseEnd) || wordCount(clause) > longestClause)
        return Lead::Other;
    const bool announces = lead.endsWith(u':') || lead.endsWith(u'：');
    if ((offers(clause) || isAssent(clause)) && (announces || !sharesLine))
        return Lead::Offer;
    return announces && !sharesLine ? Lead::Neutral : Lead::Other;
}

} // namespace

bool isGivenAsAnswer(QString before, const QString& after, Postscript postscript)
{
    static const QRegularExpression opening(uR"((```|~~~)[\w+-]*+\s*+\z)"_s);
    static const QRegularExpression closing(uR"(\A[\s.]*+(```|~~~))"_s);
    static const QRegularExpression aside(uR"(\A[\s.]*+[(（][^()（）]*+[)）]\s*+\z)"_s);
    const bool fenced = before.contains(opening);
    before.remove(opening);
    const Lead lead = leadOf(before, fenced);
    if (lead == Lead::Other)
        return false;
    if (wordCount(after) == 0 || (fenced && after.contains(closing)))
        return true;
    if (postscript == Postscript::OnlyAfterFence)
        return false;
    if (lead == Lead::Neutral)
        return false;
    return after.contains(aside) || wordCount(after.section(u'\n', 0, 0)) == 0;
}

int wordCount(const QString& text)
{
    int spaced = 0;
    int unspaced = 0;
    bool inWord = false;
    for (const char32_t c : text.toUcs4()) {
        const bool continues = inWord && (c == U'\'' || c == U'’');
        const bool isSpaced = continues || (isSpacedWordCharacter(c) && (inWord || QChar::isLetterOrNumber(c)));
        spaced += isSpaced && !inWord;
        unspaced += !isSpaced && QChar::isLetter(c);
        inWord = isSpaced;
    }
    return spaced + (unspaced + 1) / 2;
}

} // namespace spanbench
