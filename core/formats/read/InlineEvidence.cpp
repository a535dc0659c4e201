#include "core/formats/read/InlineEvidence.h"

#include <QStringList>

namespace spanbench {

void InlineEvidence::add(const MarkupPiece& piece)
{
    static const QStringList layout =
        u"html body div a b i u em strong font br code pre sub sup li ul ol td tr table h1 h2 h3 h4 img tt"_s.split(
            u' ');
    static const QStringList fields = u"text body content title"_s.split(u' ');
    if (piece.kind == MarkupPiece::Characters && !m_open.empty()) {
        m_open.back().hasText = m_open.back().hasText || !piece.text.trimmed().isEmpty();
    } else if (piece.kind == MarkupPiece::Opening) {
        m_isPage = m_isPage || piece.text.compare(u"html", Qt::CaseInsensitive) == 0 ||
                   (m_elements == 0 && piece.text == u"tt");
        const QString offset =
            piece.attribute({"start", "begin", "from", "offset", "charoffset", "spans", "startnode", "start_offset"});
        m_placed += !offset.isEmpty() && offset[0].isDigit();
        ++m_elements;
        if (!m_open.empty()) {
            ++m_inner;
            m_layout += layout.contains(piece.text);
        }
        if (!m_open.empty() || piece.text == m_unit)
            m_open.emplace_back();
    } else if (piece.kind == MarkupPiece::Closing && !m_open.empty()) {
        const Element closed = m_open.back();
        m_open.pop_back();
        const qint64 apart = closed.hasText ? 0 : closed.apart;
        if (!m_open.empty()) {
            m_open.back().apart += apart + 1;
            m_open.back().hasField |= fields.contains(piece.text, Qt::CaseInsensitive);
        } else if (apart > 1 || closed.hasField) {
            // One tag alone may be a span that covers its document.
            m_apart += apart;
        }
    }
}

QString InlineEvidence::doubt() const
{
    if (m_isPage || (m_layout > 0 && m_layout == m_inner))
        return tr("Its tags seem to be those of a web page or of subtitles, and not labels.");
    if (m_placed > 0 && (m_inner == 0 || 2 * m_apart > m_inner))
        return tr("This XML seems to give spans by their offsets, in a form that is not read. Write them as a "
                  "table with the columns text, start, end and label.");
    return 2 * m_apart > m_inner ? tr("Most of its tags stand in no running text, so they seem to be the fields of "
                                      "data, and not labels.")
                                 : QString();
}

} // namespace spanbench
