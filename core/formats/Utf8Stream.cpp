#include "core/formats/Utf8Stream.h"

#include "core/base/Error.h"

#include <QBuffer>
#include <QFile>
#include <QStringConverter>

#include <QHash>
#include <algorithm>
#include <simdjson.h>
#include <span>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace spanbench {

namespace {

constexpr qint64 pieceSize = 1 << 20;

/// Such a file needs no guess. Its head may stop inside a character, so that is checked up to its last line end.
bool isPlainUtf8(const QByteArray& head)
{
    const qsizetype whole = head.size() < pieceSize || !head.contains('\n') ? head.size() : head.lastIndexOf('\n');
    return !head.left(8).contains('\0') && simdjson::validate_utf8(head.constData(), size_t(whole));
}

} // namespace

// ICU grows sure with the amount of text, so a short text is repeated. In a few words many
// encodings fit, so the common ones get a lead, as a share of the doubt.
QString detectEncoding(const QByteArray& head)
{
    constexpr qsizetype enough = 8192;
    static const QHash<QByteArray, int> lead{{"UTF-8", 95},        {"GB18030", 46},  {"ISO-8859-1", 36},
                                             {"windows-1252", 36}, {"UTF-16LE", 20}, {"UTF-16BE", 20},
                                             {"windows-1251", 12}};
    const QByteArray sample =
        head.size() < enough ? QByteArray(head + "  ").repeated(enough / (head.size() + 2) + 1) : head;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.constData(), int(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** const found = ucsdet_detectAll(detector.getAlias(), &count, &status);
    std::pair<int, QByteArray> best{100 * lead.value("windows-1252"), "windows-1252"};
    for (const UCharsetMatch* match : std::span(found, size_t(count))) {
        const QByteArray name = ucsdet_getName(match, &status);
        const int confidence = ucsdet_getConfidence(match, &status);
        best = std::max(best, {100 * confidence + (100 - confidence) * lead.value(name), name});
    }
    // What calls itself Latin-1 has Windows' quotation marks and dashes.
    return best.second == "ISO-8859-1" ? u"windows-1252"_s : QString::fromLatin1(best.second);
}

Utf8Stream::Utf8Stream(const SourceFile& file, const QString& encoding, std::function<void(qint64)> onRead)
    : m_name(file.name), m_onRead(std::move(onRead))
{
    if (!file.fault.isEmpty())
        throw Error(Error::BadInput, file.fault);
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
    QString chosen = file.isConverted() ? u"UTF-8"_s : encoding;
    if (chosen.isEmpty()) {
        const auto marked = QStringConverter::encodingForData(head);
        chosen = marked              ? QString::fromLatin1(QStringConverter::nameForEncoding(*marked))
                 : isPlainUtf8(head) ? u"UTF-8"_s
                                     : detectEncoding(head);
        m_guessed = marked || chosen == u"UTF-8" ? QString() : chosen;
    }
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

QString headOf(const SourceFile& file, const QString& encoding)
{
    std::string bytes;
    Utf8Stream(file, encoding).appendTo(bytes);
    return fromUtf8(bytes);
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
