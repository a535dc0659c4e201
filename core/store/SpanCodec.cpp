#include "core/store/SpanCodec.h"

#include "core/base/Error.h"

#include <algorithm>
#include <bit>

// Unsigned LEB128 numbers: the count; then per span the distance from the last start, the length, and
// label * 4 + flags; then, as flagged, the confidence's IEEE 754 bits and the length and bytes of its extra.

namespace spanbench::store {
namespace {

constexpr quint64 hasConfidence = 1;
constexpr quint64 hasExtra = 2;

/// Without the text of its extra: five numbers of up to ten bytes.
constexpr qsizetype mostBytesPerSpan = 50;

inline void put(char*& out, quint64 number)
{
    for (; number >= 0x80; number >>= 7)
        *out++ = char(number | 0x80);
    *out++ = char(number);
}

[[noreturn]] void damaged()
{
    throw Error(Error::Storage, tr("The project holds damaged spans. Open an earlier copy of it."));
}

inline quint64 take(std::string_view& in)
{
    quint64 number = 0;
    for (int shift = 0; shift < 64 && !in.empty(); shift += 7) {
        const auto byte = quint8(in.front());
        in.remove_prefix(1);
        number |= quint64(byte & 0x7F) << shift;
        if (byte < 0x80)
            return number;
    }
    damaged();
}

} // namespace

QByteArray encodeSpans(const SpanList& spans)
{
    if (spans.empty())
        return {};
    // Room is checked once for a span, not for each byte: a long document is encoded whole at each edit.
    QByteArray bytes(std::ssize(spans) * 4 + mostBytesPerSpan, Qt::Uninitialized);
    char* out = bytes.data();
    put(out, spans.size());
    int last = 0;
    for (const Span& span : spans) {
        const qsizetype used = out - bytes.constData();
        if (const qsizetype needed = used + mostBytesPerSpan + span.extra.size(); needed > bytes.size()) {
            bytes.resize(2 * needed);
            out = bytes.data() + used;
        }
        put(out, span.start - std::exchange(last, span.start));
        put(out, span.end - span.start);
        put(out,
            quint64(span.label) * 4 + (span.confidence ? hasConfidence : 0) + (span.extra.isEmpty() ? 0 : hasExtra));
        if (span.confidence)
            put(out, std::bit_cast<quint64>(*span.confidence));
        if (!span.extra.isEmpty()) {
            put(out, span.extra.size());
            out = std::ranges::copy(span.extra, out).out;
        }
    }
    return bytes.first(out - bytes.constData());
}

SpanList decodeSpans(std::string_view bytes)
{
    if (bytes.empty())
        return {};
    const quint64 count = take(bytes);
    if (count > bytes.size())
        damaged();
    SpanList spans(count);
    quint64 start = 0;
    for (Span& span : spans) {
        start += take(bytes);
        span.start = int(start);
        span.end = int(start + take(bytes));
        const quint64 labelAndFlags = take(bytes);
        span.label = LabelId(labelAndFlags / 4);
        if (span.start < 0 || span.end <= span.start || span.label < 0)
            damaged();
        if (labelAndFlags & hasConfidence)
            span.confidence = std::bit_cast<double>(take(bytes));
        if (labelAndFlags & hasExtra) {
            const quint64 size = take(bytes);
            if (size > bytes.size())
                damaged();
            span.extra = QByteArray(bytes.data(), qsizetype(size));
            bytes.remove_prefix(size);
        }
    }
    return spans;
}

} // namespace spanbench::store
