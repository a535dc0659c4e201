#include "core/formats/Utf8Stream.h"

#include "core/base/Error.h"

#include <QBuffer>
#include <QFile>
#include <QStringConverter>

#include <algorithm>
#include <simdjson.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace spanbench {

namespace {

constexpr qint64 pieceSize = 1 << 20;

/// A few bad bytes among good characters are damage, not another encoding.
bool isMostlyUtf8(const QByteArray& head)
{
    // Without the end, where the piece may stop inside a character.
    const QByteArray whole =
        head.size() < pieceSize ? head : head.left(head.lastIndexOf('\n') > 0 ? head.lastIndexOf('\n') : head.size());
    if (simdjson::validate_utf8(whole.constData(), whole.size()))
        return true;
    const QString text = QString::fromUtf8(whole);
    const qsizetype bad = text.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x80; }) >= 2 * bad;
}

QString legacyEncodingOf(const QByteArray& head)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.constData(), int(head.size()), &status);
    const UCharsetMatch* best = ucsdet_detect(detector.getAlias(), &status);
    QString name = QString::fromLatin1(best ? ucsdet_getName(best, &status) : "");
    if (best && ucsdet_getConfidence(best, &status) >= 80 && !name.startsWith(u"ISO-8859") &&
        !name.startsWith(u"windows") && !name.startsWith(u"UTF"))
        return name;
    // ICU needs much text. Chinese has its high bytes in runs, and western text has them alone.
    qsizetype high = 0;
    qsizetype inRuns = 0;
    for (qsizetype i = 0; i < head.size(); ++i) {
        high += head[i] & 0x80 ? 1 : 0;
        inRuns += i > 0 && head[i] & head[i - 1] & 0x80 ? 1 : 0;
    }
    return inRuns * 2 >= high ? u"GB18030"_s : u"windows-1252"_s;
}

QString unicodeEncodingOf(const QByteArray& head)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    std::array<int, 2> zeros{};
    for (qsizetype i = 0; i < std::min<qsizetype>(head.size(), 400); ++i)
        zeros.at(i % 2) += head[i] == '\0';
    if (std::max(zeros[0], zeros[1]) * 8 > std::min<qsizetype>(head.size(), 400) &&
        std::min(zeros[0], zeros[1]) * 8 < std::max(zeros[0], zeros[1]))
        return zeros[1] > zeros[0] ? u"UTF-16LE"_s : u"UTF-16BE"_s;
    return isMostlyUtf8(head) ? u"UTF-8"_s : QString();
}

} // namespace

Utf8Stream::Utf8Stream(const SourceFile& file, const QString& encoding, std::function<void(qint64)> onRead)
    : m_name(file.name), m_onRead(std::move(onRead))
{
    if (file.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*file.bytes);
        m_device = std::move(buffer);
    } else {
        m_device = std::make_unique<QFile>(file.path);
    }
    if (!m_device->open(QIODevice::ReadOnly))
        throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(m_name, m_device->errorString()));
    const QByteArray head = m_device->peek(std::min(pieceSize, m_device->size()));
    QString chosen = encoding.isEmpty() ? unicodeEncodingOf(head) : encoding;
    if (chosen.isEmpty())
        chosen = m_guessed = legacyEncodingOf(head);
    if (chosen.compare(u"UTF-8", Qt::CaseInsensitive) != 0) {
        UErrorCode status = U_ZERO_ERROR;
        m_converter.reset(ucnv_open(chosen.toLatin1().constData(), &status), ucnv_close);
        if (U_FAILURE(status))
            throw Error(Error::BadInput,
                        tr("There is no encoding “%1”. Try UTF-8, UTF-16, GB18030 or windows-1252.").arg(chosen));
        ucnv_setToUCallBack(m_converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        m_encoder.emplace(QStringConverter::Utf8);
    }
    std::string first;
    appendTo(first);
    m_hadMark = first.starts_with("\xEF\xBB\xBF");
    m_buffer = first.substr(m_hadMark ? 3 : 0);
}

bool Utf8Stream::appendTo(std::string& buffer)
{
    if (buffer.size() > longestRecord)
        throw Error(Error::BadInput, tr("%1: A line or record is longer than 256 MB.").arg(m_name));
    if (&buffer != &m_buffer && !m_buffer.empty()) {
        buffer += std::exchange(m_buffer, {});
        return true;
    }
    if (m_device->atEnd())
        return false;
    QByteArray bytes = m_device->read(std::min(pieceSize, m_device->size()));
    if (bytes.isEmpty())
        throw Error(Error::BadInput, tr("Cannot read %1: %2.").arg(m_name, m_device->errorString()));
    if (m_onRead)
        m_onRead(bytes.size());
    if (m_converter) {
        QString text(2 * bytes.size() + 8, Qt::Uninitialized);
        auto* const start = reinterpret_cast<UChar*>(text.data());
        UChar* target = start;
        const char* source = bytes.constData();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &target, start + text.size(), &source, source + bytes.size(), nullptr,
                       UBool(m_device->atEnd()), &status);
        if (U_FAILURE(status))
            throw Error(Error::BadInput,
                        tr("%1 is not %2 text, or is damaged, near byte %3. Name its encoding (--encoding), or save it "
                           "as UTF-8.")
                            .arg(m_name,
                                 QString::fromLatin1(ucnv_getStandardName(
                                     ucnv_getName(m_converter.get(), &(status = U_ZERO_ERROR)), "IANA", &status)),
                                 grouped(m_device->pos() - bytes.size() + (source - bytes.constData()))));
        bytes = m_encoder->encode(QStringView(start, target));
    }
    buffer += viewOf(bytes);
    return true;
}

bool Utf8Stream::nextLine(std::string& line)
{
    size_t end = m_buffer.find_first_of("\r\n", m_position);
    // A CR at the very end may be half of a CRLF.
    while (end == std::string::npos || end + 1 == m_buffer.size()) {
        m_buffer.erase(0, std::exchange(m_position, 0));
        const size_t searched = m_buffer.empty() ? 0 : m_buffer.size() - 1;
        const bool more = appendTo(m_buffer);
        end = m_buffer.find_first_of("\r\n", searched);
        if (!more)
            break;
    }
    if (m_position == m_buffer.size())
        return false;
    end = std::min(end, m_buffer.size());
    line.assign(m_buffer, m_position, end - m_position);
    m_position = std::min(m_buffer.size(), end + (m_buffer.compare(end, 2, "\r\n") == 0 ? 2 : 1));
    ++m_line;
    return true;
}

std::string Utf8Stream::readAll()
{
    std::string all;
    while (appendTo(all)) {
    }
    return all;
}

QString fromSloppyUtf8(std::string_view bytes)
{
    QString text;
    size_t done = 0;
    for (size_t at = 0; (at = bytes.find('\xED', at)) != std::string_view::npos && at + 2 < bytes.size(); ++at) {
        if ((bytes[at + 1] & 0xE0) != 0xA0 || (bytes[at + 2] & 0xC0) != 0x80)
            continue;
        text += fromUtf8(bytes.substr(done, at - done)) +
                QChar(0xD000 | (bytes[at + 1] & 0x3F) << 6 | (bytes[at + 2] & 0x3F));
        done = at + 3;
    }
    return text + fromUtf8(bytes.substr(done));
}

} // namespace spanbench
