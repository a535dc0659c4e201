#include "core/runs/matching/Framing.h"

#include "core/base/Strings.h"
#include "core/text/Boundaries.h"

#include <QRegularExpression>
#include <algorithm>

namespace spanbench {
namespace {

QRegularExpression words(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

bool isAssent(const QString& clause)
{
    static const QRegularExpression assent =
        words(u"^\\W*(sure( thing)?|ok(ay)?|certainly|of "
              u"course|absolutely|alright|好的?|当然(可以)?|没问题|はい|gerne?|natürlich|"
              "bien sûr|claro|certo|конечно)\\W*$"_s);
    return clause.contains(assent);
}

bool offers(const QString& clause)
{
    static const QRegularExpression offer =
        words(u"^\\W*((here|below)( is| are| you go|['’]s)\\b|以下是|下面是|voici |hier (ist|sind) |aquí "
              u"(está|tienes?) |ecco |вот |"
              "(the )?((tagged|annotated|marked|labell?ed)([ -]up)? \\w+|(output|input)( "
              "text)?|answer|result|response|json|text|entities)"
              "( is| are)?( as follows)?\\W*$|(标注|识别)?(结果|后的文本|文本)(如下)?\\W*$|输出\\W*$)"_s);
    return clause.contains(offer);
}

bool saysNothingWasFound(const QString& clause)
{
    static const QRegularExpression nothing =
        words(u"(\\bno|(not|n['’]t) (seem to |appear to )?(contain|find|identify|detect|see|have|include|mention) any) "
              "(\\w+[ -]){0,3}(entit|(span|name|tag|annotation|mention|label)s?\\b)|"
              "\\bnothing (\\w+ ){0,2}(tag|mark|annotat|label|found)|\\bare none\\b|^\\W*none( found)?\\W*$|"
              "(没有|未|不|无)(发现|找到|识别[到出]|包含|存在)?(任何|相关|命名|的|(需要|可)(标注|提取)|符合\\w{2})*"
              "实体|(没有需要|无需)标注|"
              "enthält keine|keine \\w* ?entitäten gefunden|aucune entité (\\w+ )?(trouvée|détectée)|no (hay|se "
              "encontraron) entidades|"
              "(固有表現|エンティティ).{0,2}(ありません|見つかりません)"_s);
    return clause.contains(nothing);
}

/// This only ever takes evidence away, as from "Here is the text that I cannot tag".
bool soundsUnwilling(const QString& talk)
{
    static const QRegularExpression unwilling = words(
        u"\\b(cannot|can['’]t|can not|unable|not able|won['’]t|will not|decline|refuse|sorry|apolog|policy|allowed)|无法|不能|抱歉|拒绝"_s);
    return talk.contains(unwilling);
}

QStringList clausesOf(const QString& talk)
{
    static const QRegularExpression clauseEnd(uR"([,.;?:](?=\s|\z)|[\n!！，、。；？：،؛।])"_s);
    QStringList clauses = talk.split(clauseEnd);
    clauses.removeIf([](const QString& clause) { return wordCount(clause) == 0; });
    return clauses;
}

} // namespace

bool isGivenAsAnswer(QString before, QString after)
{
    static const QRegularExpression opening(uR"((```|~~~)[\w+-]*+\s*+\z)"_s);
    static const QRegularExpression closing(uR"(\A[\s.]*+(```|~~~))"_s);
    static const QRegularExpression courtesy =
        words(u"^\\W*(please )?(let me know|feel free|(i )?hope th)|^\\W*(如有|希望)"_s);
    before.remove(opening);
    after.remove(closing);
    if (soundsUnwilling(before + u'\n' + after))
        return false;
    // One sentence that says so speaks for the reasons that come with it.
    if (std::ranges::any_of(clausesOf(before + u'\n' + after), saysNothingWasFound))
        return true;
    const auto leadsUp = [](const QString& clause) { return isAssent(clause) || offers(clause); };
    return std::ranges::all_of(clausesOf(before), leadsUp) && (wordCount(after) == 0 || after.contains(courtesy));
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
