#include "tests/support/Fixtures.h"

#include <QProcess>
#include <QScopeGuard>

#include <clocale>

using namespace spanbench;
using namespace spanbench::test;

/// An archive gives every file whole, or is refused.
class ArchivesTest : public QObject {
    Q_OBJECT
    Sandbox m_box;
    QString m_said;

    /// Runs Python in the sandbox. `names` are four in GBK; the last is valid UTF-8 as well.
    bool make(const char* script) const
    {
        const QString prelude = uR"(
import bz2, gzip, io, lzma, os, sys, tarfile, zipfile
os.chdir(sys.argv[1])
names = [name.encode('gbk') for name in ('\u7b2c\u4e00\u56de', '\u7b2c\u4e8c\u56de', '\u9752\u5c9a\u5c71', '\u9646\u8def')]
def save(name, data): open(name, 'wb').write(data)
def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, 'w') as archive:
        for name, text in files: archive.writestr(name, text)
    return out.getvalue()
def tarred(files):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode='w', format=tarfile.GNU_FORMAT) as archive:
        for name, text in files:
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text))
    return out.getvalue()
def brat(stems): return [f for i, s in enumerate(stems) for f in ((s + '.txt', b'Osk %d' % i), (s + '.ann', b'T1\tPER 0 3\tOsk'))]
two = [('a.txt', b'Osk left'), ('b.txt', b'Tave came')]
)"_s;
        return QProcess::execute(u"python3"_s, {u"-c"_s, prelude + fromUtf8(script), m_box.path({})}) == 0;
    }

    /// Each document's id and spans; empty if the source is refused.
    QString read(const QString& name)
    {
        const QString out = m_box.path(u"out.jsonl"_s);
        const CommandResult result = command({u"convert"_s, m_box.path(name), u"-o"_s, out});
        m_said = result.err;
        QStringList documents;
        for (const Json& line : result.code == 0 ? readLines(out) : std::vector<Json>())
            documents << stringOf(line.at("doc_id")) + u' ' +
                             (line.contains("annotations") ? listOf(line) : stringOf(line.at("doc_text")));
        return documents.join(u'|');
    }

private slots:
    void namesInAnyEncodingAndLocale()
    {
        QVERIFY(make(R"(
data = zipped(brat(['#%d' % i + '#' * (len(name) - 2) for i, name in enumerate(names)]))
for i, name in enumerate(names): data = data.replace(b'#%d' % i + b'#' * (len(name) - 2) + b'.', name + b'.')
save('gbk.zip', data)
save('utf8.zip', zipped(brat([name.decode('gbk') for name in names])))
raw = brat([os.fsdecode(name) for name in names])
save('gbk.tar', tarred(raw))
os.mkdir('gbk')
for name, text in raw: save('gbk/' + name, text)
)"));
        const auto restore =
            qScopeGuard([before = QByteArray(setlocale(LC_ALL, nullptr))] { setlocale(LC_ALL, before.constData()); });
        for (const char* locale : {"C", "C.UTF-8"}) {
            setlocale(LC_ALL, locale);
            for (const QString& name : {u"gbk.zip"_s, u"utf8.zip"_s, u"gbk.tar"_s, u"gbk"_s}) {
                QCOMPARE(read(name), u"第一回 PER 0 3|第二回 PER 0 3|陆路 PER 0 3|青岚山 PER 0 3"_s);
                QCOMPARE(m_said.contains(u"read as GB18030"), name.startsWith(u"gbk"));
            }
        }
    }

    // Qt cannot remove what it cannot spell.
    void cleanup() { QVERIFY(make("import shutil; shutil.rmtree('gbk', ignore_errors=True)")); }

    void damageIsRefused()
    {
        QVERIFY(make(R"(
def stored(data): return gzip.compress(data, 0)
plain, tar, zip = stored(b'Osk left'), tarred(two), zipped(two)
save('checksum.gz', plain.replace(b'Osk', b'Ask'))
save('length.gz', plain[:-1] + b'\1')
save('cut.gz', plain[:-12])
save('no-trailer.gz', plain[:-8])
save('second.gz', plain + b'X' + plain[1:])
save('checksum.tar.gz', stored(tar).replace(b'Tave', b'Dave'))
save('no-trailer.tar.gz', stored(tar)[:-8])
save('cut.tar', tar[:1024])
save('header.tar', tar.replace(b'b.txt', b'c.txt'))
save('checksum.zip', zip.replace(b'Tave', b'Dave'))
save('cut.zip', zip[:zip.index(b'PK\3\4', 4)])
save('a.xz', lzma.compress(b'Osk left'))
save('a.bz2', bz2.compress(b'Osk left'))
save('a.zst', b'\x28\xb5\x2f\xfd\x20\x08\x41\0\0Osk left')
)"));
        for (
            const QString& name :
            u"checksum.gz length.gz cut.gz no-trailer.gz second.gz checksum.tar.gz no-trailer.tar.gz cut.tar header.tar checksum.zip cut.zip"_s
                .split(u' ')) {
            QVERIFY2(read(name).isEmpty(), qPrintable(name));
            VERIFY_CONTAINS(m_said, name + u" cannot be unpacked"_s);
        }
        for (const QString& name : {u"a.xz"_s, u"a.bz2"_s, u"a.zst"_s}) {
            QCOMPARE(read(name), QString());
            VERIFY_CONTAINS(m_said, u"Unpack it first");
        }
    }

    void joinedAndPaddedArchivesAreWhole()
    {
        QVERIFY(make(R"(
save('README.txt.gz', gzip.compress(b'Osk ') + gzip.compress(b'left') + bytes(100))
save('joined.tar.gz', gzip.compress(tarred(two[:1]) + tarred(two[1:])))
save('long.txt.gz', gzip.compress(b'Osk left. ' * 300000))
)"));
        QCOMPARE(read(u"README.txt.gz"_s), u"README Osk left"_s);
        QCOMPARE(read(u"joined.tar.gz"_s), u"a Osk left|b Tave came"_s);
        QVERIFY(read(u"long.txt.gz"_s) == u"long "_s + u"Osk left. "_s.repeated(300'000));
    }

    void onlyExactNamesAreSkippedAndTheyAreListed()
    {
        QVERIFY(make(R"(
files = [(name, b'Osk') for name in ('license_agreement_02.txt', 'readme_first.txt', 'LICENSE', 'README.md', '.git/x', '.notes.txt')]
save('all.zip', zipped(files))
os.makedirs('all/.git')
for name, text in files: save('all/' + name, text)
os.symlink('nowhere', 'all/link.txt')
save('brat.zip', zipped(brat(['license']) + [('annotation.conf', b'x')]))
save('none.zip', zipped(files[2:3]))
)"));
        for (const QString& name : {u"all.zip"_s, u"all"_s}) {
            QCOMPARE(read(name), u"license_agreement_02 Osk|readme_first Osk"_s);
            for (const QString& listed : {u"LICENSE, README.md"_s, u".git/"_s, u".notes.txt"_s})
                VERIFY_CONTAINS(m_said, listed);
        }
        VERIFY_CONTAINS(m_said, u"link.txt");
        QCOMPARE(read(u"brat.zip"_s), u"license PER 0 3"_s);
        VERIFY_CONTAINS(m_said, u"annotation.conf");
        QCOMPARE(read(u"none.zip"_s), QString());
        VERIFY_CONTAINS(m_said, u"such as LICENSE");
    }
};

REGISTER_TEST(ArchivesTest)
#include "ArchivesTest.moc"
