#include "app/PdfText.h"
#include "tests/support/Converting.h"

#include <QDir>
#include <QProcess>

using namespace spanbench;
using namespace spanbench::test;

/// Word, Excel and PDF files, and INCEpTION's zips.
class BinaryFilesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    /// `parts` alternates names and contents. A content that starts with @ is the path of a file.
    QString zip(const QString& name, const QStringList& parts) const
    {
        const QString script = uR"(
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as archive:
    for name, text in zip(sys.argv[2::2], sys.argv[3::2]):
        archive.writestr(name, open(text[1:], 'rb').read() if text.startswith('@') else text)
)"_s;
        QProcess::execute(u"python3"_s, QStringList{u"-c"_s, script, m_box.path(name)} + parts);
        return m_box.path(name);
    }

    QString word(const QString& name, const QString& body) const
    {
        return zip(name, {u"[Content_Types].xml"_s, u"<Types/>"_s, u"word/document.xml"_s,
                          u"<w:document xmlns:w='w'><w:body>%1</w:body></w:document>"_s.arg(body),
                          u"word/footnotes.xml"_s, u"<w:f xmlns:w='w'><w:t>Aside</w:t></w:f>"_s});
    }

    QString workbook(const QString& rows) const
    {
        return zip(
            u"book.xlsx"_s,
            {u"[Content_Types].xml"_s, u"<Types/>"_s, u"xl/workbook.xml"_s,
             u"<workbook xmlns:r='r'><sheet name='Notes' r:id='a'/><sheet name='dev' r:id='b'/></workbook>"_s,
             u"xl/_rels/workbook.xml.rels"_s,
             u"<r><Relationship Id='a' Target='1.xml'/><Relationship Id='b' Target='/xl/2.xml'/></r>"_s,
             u"xl/sharedStrings.xml"_s,
             u"<sst><si><t>Text</t></si><si><r><t>\"Osk\",</t></r><r><t>_x000D_\nleft</t></r><rPh><t>no</t></rPh></si></sst>"_s,
             u"xl/1.xml"_s, u"<s><row><c t='str'><v>Read me</v></c></row></s>"_s, u"xl/2.xml"_s,
             u"<s><row r='2'><c r='A2' t='s'><v>0</v></c><c r='C2' t='inlineStr'><is><t>Start</t></is></c><c t='str'><v>End</v></c><c t='str'><v>Label</v></c></row>%1</s>"_s
                 .arg(rows)});
    }

private slots:
    void wordGivesItsParagraphs()
    {
        const Converted read(
            m_box,
            word(
                u"a.docx"_s,
                u"<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Osk</w:t><w:tab/><w:t>l</w:t></w:r><w:del><w:delText>no</w:delText></w:del><w:r><w:t>eft</w:t></w:r></w:p><w:tbl><w:p><w:t>Ildra</w:t></w:p></w:tbl>"_s),
            {u"--encoding"_s, u"UTF-16LE"_s});
        QCOMPARE(read.documents(), u"Osk\tleft\nIldra"_s);
        VERIFY_CONTAINS(read.said, u"footnotes");
        VERIFY_CONTAINS(Converted(m_box, word(u"b.docx"_s, u"<w:p>"_s)).said, u"not well-formed");
    }

    void excelGivesItsSheetsWithData()
    {
        const QString good =
            u"<row r='3'><c t='s'><v>1</v></c><c r='C3'><v>1</v></c><c><f>1+3</f><v>4</v></c><c t='str'><v>PER</v></c></row>"_s;
        const Converted read(m_box, workbook(good));
        QCOMPARE(read.documents(), u"\"Osk\",\r\nleft {PER 1 4}"_s);
        QVERIFY(read.lines.front().at("split") == "dev");
        VERIFY_CONTAINS(read.said, u"book.xlsx/Notes has no column for the text");
        VERIFY_CONTAINS(
            Converted(m_box, workbook(good + u"<row r='7'><c t='str'><v>No</v></c><c r='C7'><v>x</v></c></row>"_s))
                .said,
            u"dev:7: A span lacks");
    }

    void guidelinesBesideTheDataAreLeftOut()
    {
        QDir().mkpath(m_box.path(u"data"_s));
        m_box.writeLines(u"data/a.jsonl"_s, {record(u"a"_s, u"Osk"_s, u"PER 0 3"_s)});
        word(u"data/guide.docx"_s, u"<w:p><w:t>Mark each name.</w:t></w:p>"_s.repeated(50));
        m_box.write(u"data/scan.pdf"_s, "%PDF-1.4 cut");
        const Converted read(m_box, m_box.path(u"data"_s));
        QCOMPARE(read.documents(), u"Osk {PER 0 3}"_s);
        QVERIFY2(read.said.contains(u"guide.docx") && read.said.contains(u"scan.pdf"), qPrintable(read.said));
    }

    void pdfGivesItsTextOrSaysWhyNot()
    {
        enablePdfFiles();
        const auto pdf = [this](const QByteArray& page) {
            const QList<QByteArray> objects{
                "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
                "<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 "
                "R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
                "<</Length " + QByteArray::number(page.size()) + ">>stream\n" + page + "\nendstream"};
            QByteArray bytes = "%PDF-1.4\n";
            QByteArray table = "xref\n0 5\n0000000000 65535 f \n";
            for (int i = 0; i < objects.size(); ++i) {
                table += QByteArray::number(bytes.size()).rightJustified(10, '0') + " 00000 n \n";
                bytes += QByteArray::number(i + 1) + " 0 obj" + objects[i] + "endobj\n";
            }
            return Converted(m_box,
                             m_box.write(u"a.pdf"_s, bytes + table + "trailer<</Root 1 0 R/Size 5>>\nstartxref\n" +
                                                         QByteArray::number(bytes.size()) + "\n%%EOF"));
        };
        const Converted read = pdf("BT /F 12 Tf 20 100 Td (Osk left) Tj 0 -14 Td (Ildra) Tj ET");
#ifdef SPANBENCH_HAS_PDF
        QCOMPARE(read.documents(), u"Osk left\nIldra"_s);
        VERIFY_CONTAINS(pdf("0 0 m").said, u"may be a scan");
        VERIFY_CONTAINS(Converted(m_box, m_box.write(u"b.pdf"_s, "%PDF-1.4 cut")).said, u"damaged");
#else
        VERIFY_CONTAINS(read.said, u"built without Qt PDF");
#endif
    }

    void inceptionsXmiHasALayerForEachPerson()
    {
        const auto packed = [this](const QString& label) -> QString {
            return u'@' +
                   zip(label + ".zip"_L1,
                       {u"TypeSystem.xml"_s,
                        u"<typeSystemDescription xmlns='uima'>%1</typeSystemDescription>"_s.arg(QString(999, u' ')),
                        u"user.xmi"_s,
                        u"<xmi:XMI xmlns:xmi='x' xmlns:cas='http:///uima/cas.ecore' xmlns:c='c'><c:Span begin='0' end='3' label='%1'/><cas:Sofa sofaString='Osk'/></xmi:XMI>"_s
                            .arg(label)});
        };
        QCOMPARE(Converted(m_box, packed(u"ORG"_s).mid(1)).documents(), u"Osk {ORG 0 3}"_s);
        const QString backup = u"annotation_ser/a.txt/one.ser"_s;
        const QString path =
            zip(u"project.zip"_s, {backup, u"x"_s, u"source/a.txt"_s, u"Osk"_s, u"annotation/a.txt/one.zip"_s,
                                   packed(u"PER"_s), u"annotation/a.txt/two.zip"_s, packed(u"LOC"_s)});
        QCOMPARE(Converted(m_box, path, {u"--part"_s, u"one"_s}).documents(), u"Osk {PER 0 3}"_s);
        QCOMPARE(Converted(m_box, path, {u"--part"_s, u"two"_s}).documents(), u"Osk {LOC 0 3}"_s);
        VERIFY_CONTAINS(Converted(m_box, zip(u"backup.zip"_s, {backup, u"x"_s, u"source/a.txt"_s, u"Osk"_s})).said,
                        u"backup of INCEpTION");
    }
};

REGISTER_TEST(BinaryFilesTest)
#include "BinaryFilesTest.moc"
