#include "ui/widgets/PlainText.h"

#include "core/base/Strings.h"
#include <QDateTime>

namespace spanbench::ui {

QString plainTip(const QString& text)
{
    const auto wrap = text.size() > 70 ? "pre-wrap"_L1 : "pre"_L1;
    return text.isEmpty() ? text : u"<p style='white-space:%1'>%2</p>"_s.arg(wrap, text.left(2000).toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QString isolated(const QString& text)
{
    constexpr QChar leftToRightMark(0x200E);
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    return text.isRightToLeft() ? QString(leftToRightMark) + firstStrongIsolate + text + popIsolate : text;
}

QString timeText(qint64 milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds).toString(u"yyyy-MM-dd hh:mm"_s);
}

} // namespace spanbench::ui
