#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/formats/BratLines.h"
#include "core/formats/write/BratDetails.h"
#include "core/formats/write/Writers.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

#include <algorithm>

namespace spanbench {

namespace {

/// The offsets, a tab and the text. brat drops a span that holds a line end, so each line is a fragment.
QString fragmentsOf(const Span& span, const Text& text)
{
    const Text own(text.slice(span.range()));
    std::vector<Range> lines{{0, own.length()}};
    for (const auto& lineEnd : bratLineEnd().globalMatch(own.string())) {
        lines.back().end = own.fromUtf16({int(lineEnd.capturedStart())});
        lines.push_back({own.fromUtf16({int(lineEnd.capturedEnd())}), own.length()});
    }
    QStringList offsets;
    QStringList quotes;
    for (const Range line : lines) {
        if (line.isEmpty())
            continue;
        offsets << u"%1 %2"_s.arg(span.start + line.start).arg(span.start + line.end);
        quotes << own.slice(line);
    }
    return offsets.join(u';') + u'\t' + quotes.join(u' ');
}

class BratWriter : public Writer {
public:
    BratWriter(const QString& path, Ontology ontology)
        : m_path(QDir::cleanPath(path)), m_folder(m_path + ".XXXXXX"_L1), m_ontology(std::move(ontology)),
          m_details(m_ontology)
    {
        if (QFileInfo::exists(m_path) && (!QFileInfo(m_path).isDir() || !QDir(m_path).isEmpty()))
            throw Error(Error::Refused, tr("%1 exists already, and may hold work. Name a new folder.").arg(m_path));
        if (!m_folder.isValid())
            throw Error(Error::Storage, tr("Cannot write %1: %2.").arg(m_path, m_folder.errorString()));
    }

    void add(const OutgoingRecord& record) override
    {
        const Document& document = record.document;
        QString name = fileNameFrom(document.name.isEmpty() ? QString::number(document.index + 1) : document.name);
        // In any case of letters, since the folder may travel; and never a name that an import passes over.
        while (m_names.contains(name.toCaseFolded()) || name.startsWith(u"readme", Qt::CaseInsensitive) ||
               name.startsWith(u"licen", Qt::CaseInsensitive))
            name.prepend(u"%1-"_s.arg(document.index + 1));
        m_names << name.toCaseFolded();
        m_manifest["documents"].push_back(
            {{"file", name}, {"doc_id", document.name}, {"split", document.split}, {"group", document.group}});
        put(name + ".txt"_L1, document.text.string());
        QString standoff;
        int number = 0;
        for (const Span& span : record.annotation.spans) {
            standoff += u"T%1\t%2 %3\n"_s.arg(QString::number(++number), bratLabel(m_ontology.label(span.label).name),
                                              fragmentsOf(span, document.text));
        }
        if (record.annotation.state != State::Untouched)
            put(name + ".ann"_L1, standoff + m_details.linesFor(record.annotation.spans));
    }

    void finish() override
    {
        QString configuration = u"[entities]\n"_s;
        for (const Label& label : m_ontology.labels()) {
            configuration += bratLabel(label.name) + u'\n';
            m_manifest["labels"][bratLabel(label.name).toStdString()] = label.name;
        }
        put(u"annotation.conf"_s,
            configuration +
                "\n[relations]\n<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>\n\n[events]\n\n[attributes]\n"_L1 +
                m_details.configuration());
        if (!m_details.respelt().empty())
            m_manifest["attributes"] = m_details.respelt();
        put(u"spanbench.json"_s, fromUtf8(dumpJson(m_manifest, 1)));
        QDir().rmdir(m_path);
        if (!QDir().rename(m_folder.path(), m_path))
            throw Error(Error::Storage, tr("Cannot make the folder %1.").arg(m_path));
    }

private:
    void put(const QString& name, const QString& text) const
    {
        writeFileOfFolder(m_folder.filePath(name), viewOf(text.toUtf8()), m_path);
    }

    QString m_path;
    QTemporaryDir m_folder;
    Ontology m_ontology;
    BratDetails m_details;
    QSet<QString> m_names;
    Json m_manifest;
};

} // namespace

QString bratLabel(const QString& name)
{
    static const QRegularExpression allowed(uR"(\A(?!.*_u[0-9a-f]{4})[A-Za-z0-9_-]+\z)"_s);
    if (name.contains(allowed))
        return name;
    QString written;
    for (const QChar c : name)
        written += (c.unicode() < 0x80 && c.isLetterOrNumber()) || c == u'-'
                       ? QString(c)
                       : u"_u%1"_s.arg(int(c.unicode()), 4, 16, QChar(u'0'));
    return written;
}

std::unique_ptr<Writer> openBratWriter(const QString& path, const Ontology& ontology)
{
    return std::make_unique<BratWriter>(path, ontology);
}

} // namespace spanbench
