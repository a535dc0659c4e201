#include "ui/widgets/GuideView.h"

#include "core/model/LabelGroups.h"
#include "ui/foundation/Dispatch.h"
#include "ui/foundation/Theme.h"
#include "ui/widgets/Styling.h"

#include <QImage>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QUrl>
#include <Qt>

#include <algorithm>

namespace spanbench::ui {

namespace {

class GuideWriter {
public:
    explicit GuideWriter(QTextDocument* document) : m_cursor(document) {}

    void paragraph(int above, int indent = 0)
    {
        QTextBlockFormat format;
        format.setTopMargin(above);
        format.setLeftMargin(indent);
        if (m_cursor.atStart())
            m_cursor.setBlockFormat(format);
        else
            m_cursor.insertBlock(format, {});
    }

    void write(const QString& text, const QColor& color, bool bold = false, const QString& link = {})
    {
        QTextCharFormat format;
        format.setForeground(color);
        format.setFontWeight(bold ? QFont::DemiBold : QFont::Normal);
        format.setAnchor(!link.isEmpty());
        format.setAnchorHref(link);
        m_cursor.insertText(text, format);
    }

    void section(const QString& title)
    {
        paragraph(14);
        write(title.toUpper(), theme().muted, true);
    }

    void entry(const Label& label, const QHash<LabelId, QString>& keys)
    {
        paragraph(6);
        if (keys.contains(label.id))
            write(keys[label.id] + u"  "_s, theme().muted);
        write(label.name, labelColor(label), true, keys.isEmpty() ? QString() : u"label:%1"_s.arg(label.id));
        write(u"  "_s + (label.definition.isEmpty() ? label.title : label.definition), theme().ink);
        if (!label.examples.isEmpty())
            write(u"  "_s + label.examples.join(u" · "_s), theme().muted);
    }

    void markdown(const QString& text)
    {
        QTextDocument source;
        source.setMarkdown(text, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                     QTextDocument::MarkdownNoHTML);
        paragraph(4);
        m_cursor.insertFragment(QTextDocumentFragment(&source));
    }

private:
    QTextCursor m_cursor;
};

} // namespace

GuideView::GuideView()
{
    named(this, "guide", tr("Guidelines"));
    setRole(this, "plain");
    setOpenLinks(false);
    setFocusPolicy(Qt::NoFocus);
    document()->setIndentWidth(16);
    on(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme() == u"label")
            emit labelClicked(link.path().toInt());
    });
}

QVariant GuideView::loadResource(int /*type*/, const QUrl& /*name*/)
{
    // A valid but blank image, since the document reads the file itself if it gets none.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void GuideView::showGuide(const Ontology& ontology, const QHash<LabelId, QString>& keys, const QList<LabelId>& labels)
{
    const auto isWanted = [&](LabelId id) { return labels.isEmpty() || labels.contains(id); };
    clear();
    GuideWriter writer(document());
    for (const LabelGroup& group : labelGroups(ontology)) {
        if (!group.name.isEmpty() && std::ranges::any_of(group.labels, isWanted, &Label::id))
            writer.section(group.name);
        for (const Label& each : group.labels) {
            if (isWanted(each.id))
                writer.entry(each, keys);
        }
    }
    if (!ontology.guidelines.isEmpty()) {
        writer.section(tr("Guidelines"));
        writer.markdown(ontology.guidelines);
    }
    bool first = true;
    for (const Precedent& precedent : ontology.precedents) {
        if (!precedent.spans.isEmpty() &&
            std::ranges::none_of(precedent.spans, isWanted, &std::pair<QString, LabelId>::second))
            continue;
        if (std::exchange(first, false))
            writer.section(tr("Rulings"));
        writer.paragraph(6);
        writer.write(describeOutcome(precedent, ontology), theme().ink, true);
        writer.write(u"  "_s + precedent.reason, theme().ink);
        writer.paragraph(0, 10);
        writer.write(precedent.context, theme().muted);
    }
    moveCursor(QTextCursor::Start);
}

QString describeOutcome(const Precedent& precedent, const Ontology& ontology)
{
    QStringList parts;
    for (const auto& [text, id] : precedent.spans)
        parts << u"“%1” %2"_s.arg(excerpt(text), ontology.label(id).name);
    return parts.isEmpty() ? tr("“%1” is no entity").arg(excerpt(precedent.passage)) : parts.join(u", "_s);
}

} // namespace spanbench::ui
