#include "core/text/Pattern.h"

#include "core/base/Error.h"

#include <QElapsedTimer>

namespace spanbench {

Pattern::Pattern(const QString& source, Qt::CaseSensitivity sensitivity) : m_source(source)
{
    const QString limit = u"(*LIMIT_MATCH=200000)"_s;
    QRegularExpression::PatternOptions options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, sensitivity == Qt::CaseInsensitive);
    m_expression = QRegularExpression(limit + source, options);
    if (!m_expression.isValid())
        throw Error(Error::BadInput,
                    tr("The pattern /%1/ is wrong at character %2: %3.")
                        .arg(excerpt(source),
                             grouped(std::max<qsizetype>(1, m_expression.patternErrorOffset() - limit.size())),
                             m_expression.errorString()));
}

void Pattern::giveUp() const
{
    *m_gaveUp = true;
    throw Error(Error::BadInput, tr("The pattern /%1/ takes too long. Avoid repeats within repeats, such as (a+)+, and "
                                    "bound the others, such as .{0,50} for .*")
                                     .arg(excerpt(m_source)));
}

// PCRE2 counts its limit anew at each position, and cannot be interrupted. So it gets the text a window at a time,
// with a look at the clock in between. Where it reports that a match may go on past the window, that one position is
// tried on the whole text, so the windows change no result.
std::vector<Range> Pattern::matchesIn(const Text& text, size_t most) const
{
    constexpr qsizetype windowSize = 1024;
    constexpr qint64 millisecondsAllowed = 1000;
    const QString& whole = text.string();
    const auto wholeCharacter = [&](qsizetype index) {
        return index >= whole.size() ? whole.size() : index + (whole[index].isLowSurrogate() ? 1 : 0);
    };
    if (*m_gaveUp)
        giveUp();
    QElapsedTimer clock;
    clock.start();
    // Checked once, since a check with each match would take quadratic time.
    const QRegularExpression::MatchOptions checks = whole.size() > windowSize && whole.isValidUtf16()
                                                        ? QRegularExpression::DontCheckSubjectStringMatchOption
                                                        : QRegularExpression::NoMatchOption;
    std::vector<Range> found;
    for (qsizetype from = 0; from < whole.size() && found.size() < most;) {
        const qsizetype end = wholeCharacter(from + windowSize);
        const bool last = end == whole.size();
        QRegularExpressionMatch match = m_expression.match(
            last ? whole : QString::fromRawData(whole.constData(), end), from,
            last ? QRegularExpression::NormalMatch : QRegularExpression::PartialPreferFirstMatch, checks);
        qsizetype next = end;
        if (match.hasPartialMatch()) {
            from = wholeCharacter(std::max(from, match.capturedStart()));
            next = from + 1;
            match = m_expression.match(whole, from, QRegularExpression::NormalMatch,
                                       checks | QRegularExpression::AnchorAtOffsetMatchOption);
        }
        // A match also takes time, so a pattern with many of them is allowed more.
        if (!match.isValid() || clock.hasExpired(millisecondsAllowed + std::ssize(found) / 100))
            giveUp();
        if (match.hasMatch()) {
            if (match.capturedLength() > 0)
                found.push_back(
                    {text.fromUtf16({int(match.capturedStart())}), text.fromUtf16({int(match.capturedEnd())})});
            next = std::max(from + 1, match.capturedEnd());
        }
        from = wholeCharacter(next);
    }
    return found;
}

} // namespace spanbench
