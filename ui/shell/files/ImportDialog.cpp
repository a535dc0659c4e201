#include "ui/shell/files/ImportDialog.h"

#include "core/formats/OntologyFile.h"
#include "core/formats/read/Formats.h"
#include "core/project/OpeningPlan.h"
#include "ui/foundation/Dispatch.h"
#include "ui/shell/files/ProblemDialog.h"
#include "ui/spanview/SpanView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Styling.h"
#include "ui/widgets/Tables.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QFormLayout>
#include <QLayout>
#include <QLineEdit>
#include <QWidget>
#include <Qt>

namespace spanbench::ui {

ImportDialog::ImportDialog(QWidget* parent, OpenRequest request, const QList<Dataset>& others)
    : QDialog(parent), m_request(std::move(request)), m_addsDocuments(m_request.asDocuments), m_form(new QFormLayout),
      m_format(named(comboBox({tr("Detect")}), "format")),
      m_offsets(named(comboBox({tr("Decide from the evidence"), tr("Code points"), tr("UTF-16 units"), tr("Graphemes"),
                                tr("Bytes"), tr("Tokens")}),
                      "offsets")),
      m_part(named(comboBox(), "part")),
      m_emptyUnannotated(named(new QCheckBox(tr("Empty means not annotated")), "emptyUnannotated")),
      m_asRound(named(new QCheckBox(tr("Adjudicate its annotators as a round")), "asRound")),
      m_labels(named(new QTableWidget(0, 3), "labelMap", tr("Labels"))), m_summary(named(paragraph(), "importSummary")),
      m_samples(named(comboBox({}, "quiet"), "samples", tr("Document"))),
      m_view(named(new SpanView, "sample", tr("The first documents"))), m_problems(new ProblemTable),
      m_import(defaultButton("import", tr("Import"), this, [this] { accept(); }))
{
    setUpTable(m_labels);
    m_labels->setHorizontalHeaderLabels({tr("Label"), tr("Spans"), tr("Becomes")});
    m_labels->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_labels->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                              QAbstractItemView::AnyKeyPressed);
    m_labels->setColumnWidth(0, 140);
    m_labels->setColumnWidth(1, 70);
    m_labels->setMinimumHeight(150);
    m_labels->setToolTip(plainTip(tr("Type a new name under “Becomes”. An empty one leaves the label's spans out.")));
    m_emptyUnannotated->setToolTip(
        plainTip(tr("Doccano writes a document that a member never opened just as one in which they found nothing.")));
    m_samples->setMaximumWidth(420);
    m_view->setFocusPolicy(Qt::NoFocus);
    QPushButton* preset = button(
        tr("spaCy's to MythNER's"), this,
        [this] {
            m_request.read.labels = parseLabelMap(u"spacy"_s);
            reread();
        },
        "link");
    m_labelsPart = frame(column({row({heading(tr("Labels")), nullptr, named(preset, "spacyPreset")}), {m_labels, 1}}));
    QWidget* left = scrolling(
        column({buildForm(others), m_emptyUnannotated, m_asRound, {m_labelsPart, 1000}, nullptr}, 8, {0, 0, 6, 0}));
    left->setFixedWidth(fontMetrics().height() * 21);
    setLayout(column(
        {{row({left,
               {column({row({heading(tr("The first documents")), nullptr, m_samples}), {m_view, 3}, {m_problems, 2}},
                       4),
                1}},
              16),
          1},
         row({{m_summary, 1}, cancelButton(this), m_import})},
        12, dialogMargins));
    resize(QSize(1120, 640).boundedTo(parent->window()->size()));

    on(m_samples, &QComboBox::currentIndexChanged, this, &ImportDialog::showSample);
    on(m_asRound, &QCheckBox::toggled, this, [this](bool on) { m_request.asRound = on; });
    on(m_emptyUnannotated, &QCheckBox::clicked, this, [this](bool on) {
        m_request.read.emptyIsUnannotated = on;
        reread();
    });
    on(m_labels, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        m_request.read.labels.insert(m_labels->item(item->row(), 0)->text(), item->text().trimmed());
        reread();
    });
    showFields();
    reread();
}

QLayout* ImportDialog::buildForm(const QList<Dataset>& others)
{
    const auto add = [this](const QString& title, QComboBox* box, const std::function<void(int)>& apply) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->addRow(title, box);
        on(box, &QComboBox::activated, this, [this, apply](int index) {
            apply(index);
            reread();
        });
    };
    ReadOptions& read = m_request.read;
    if (m_request.dataset == 0) {
        QLineEdit* name = named(new QLineEdit(datasetNameFor(m_request)), "datasetName");
        m_form->addRow(tr("&Dataset"), name);
        on(name, &QLineEdit::textEdited, this, [this](const QString& text) { m_request.datasetName = text; });
    }
    QComboBox* cut = named(comboBox({tr("Nothing: keep texts whole"), tr("Sentences"), tr("Paragraphs")}), "cut");
    cut->setCurrentIndex(int(read.cut));
    add(tr("&Cut into"), cut, [&read](int index) { read.cut = Cut(index); });
    for (const Format& format : readableFormats())
        m_format->addItem(spanbench::tr(format.title), QLatin1StringView(format.name));
    add(tr("&Format"), m_format, [&read, this](int) {
        read = {.format = m_format->currentData().toString(),
                .encoding = read.encoding,
                .cut = read.cut,
                .together = read.together};
        m_offsets->setCurrentIndex(0);
        m_ends->setCurrentIndex(0);
        m_tagNames->clear();
    });
    const QStringList encodings{tr("Detect"),      u"UTF-8"_s,        u"UTF-16LE"_s,     u"UTF-16BE"_s,
                                u"GB18030"_s,      u"Big5"_s,         u"Shift_JIS"_s,    u"EUC-JP"_s,
                                u"EUC-KR"_s,       u"windows-1252"_s, u"windows-1250"_s, u"windows-1251"_s,
                                u"windows-1253"_s, u"windows-1254"_s, u"windows-1255"_s, u"windows-1256"_s,
                                u"KOI8-R"_s,       u"macintosh"_s};
    m_encoding = named(comboBox(encodings), "encoding");
    add(tr("&Encoding"), m_encoding,
        [&read, encodings](int index) { read.encoding = index == 0 ? QString() : encodings[index]; });
    add(tr("&Offsets count"), m_offsets,
        [&read](int index) { read.offsets = index == 0 ? std::nullopt : std::optional(OffsetUnit(index - 1)); });
    m_ends =
        named(comboBox({tr("Decide from the evidence"), tr("Left out of the span"), tr("Part of the span")}), "ends");
    add(tr("The end is"), m_ends,
        [&read](int index) { read.inclusiveEnds = index == 0 ? std::nullopt : std::optional(index == 2); });
    m_tagNames = named(new QLineEdit, "tagNames");
    m_tagNames->setPlaceholderText(u"O, B-PER, I-PER"_s);
    m_form->addRow(tr("Tags 0, 1, 2 are"), m_tagNames);
    on(m_tagNames, &QLineEdit::textEdited, this, [&read, this](const QString& text) {
        read.tagNames = parseTagNames(text);
        reread();
    });
    add(tr("&Layers"), m_part, [&read, this](int index) {
        read.part = index == 0 ? std::nullopt : std::optional(m_part->currentData().toString());
    });
    const QStringList ontologies = builtInOntologies();
    QStringList origins{tr("As it comes")};
    for (const Dataset& other : others)
        origins << tr("That of “%1”").arg(excerpt(other.name, 30));
    add(tr("O&ntology"), named(comboBox(origins + ontologies), "ontology"),
        [this, ontologies, others, given = m_request.ontology](int index) {
            if (index == 0)
                m_request.ontology = given;
            else if (index <= others.size())
                m_request.ontology = Ontology().replacedBy(others[index - 1].ontology);
            else
                m_request.ontology = readOntologyFile(builtInOntologyPath(ontologies[index - 1 - others.size()]));
        });
    m_role =
        named(comboBox({m_request.dataset == 0 ? tr("Gold") : tr("A prediction"), tr("An annotator's work")}), "role");
    add(tr("It &is"), m_role,
        [this](int index) { m_request.role = index == 0 ? std::nullopt : std::optional(Role::Annotator); });
    const QStringList titles{tr("Text"),  tr("Id"),     tr("Spans"), tr("Start"), tr("End"),
                             tr("Label"), tr("Tokens"), tr("Tags"),  tr("Split"), tr("Group")};
    for (const QString& role : fieldRoles()) {
        QComboBox* box = m_fields[role] = comboBox();
        box->setObjectName(role + "Field"_L1);
        add(titles.at(m_fields.size() - 1), box,
            [&read, role, box](int index) { read.fields.insert(role, index == 0 ? QString() : box->currentText()); });
    }
    return m_form;
}

void ImportDialog::reread()
{
    m_import->setEnabled(false);
    m_summary->setText(tr("Reading…"));
    setRole(m_summary, "muted");
    const auto work = [source = m_request](Progress& progress) {
        return previewImport(source.file, source.ontology, source.read, progress);
    };
    const auto show = [this](ImportPreview preview) {
        m_preview = std::move(preview);
        showPreview();
    };
    m_job.start(work, show, [this, show](const Error& error) {
        show({});
        showError(m_summary, error);
    });
}

void ImportDialog::showPreview()
{
    const ImportReport& report = m_preview.report;
    m_format->setItemText(0, m_format->currentIndex() == 0 && report.records > 0
                                 ? tr("%1 (detected)").arg(m_format->itemText(m_format->findData(report.source.format)))
                                 : tr("Detect"));
    m_encoding->setItemText(0, report.source.encoding.isEmpty() ? tr("Detect")
                                                                : tr("%1 (detected)").arg(report.source.encoding));
    m_summary->setText(report.source.whole ? report.summary() : tr("So far: %1").arg(report.summary()));
    setRole(m_summary, report.invalid > 0 ? "error" : "");
    m_request.skipInvalid = report.invalid > 0;
    m_import->setText(report.invalid > 0 ? tr("Import without the bad records") : tr("Import"));
    m_import->setEnabled(report.imported);
    m_problems->setProblems(report.problems);
    m_problems->setHidden(report.problems.empty());
    m_asRound->setChecked(!report.parts.contains(QString()));
    m_request.asRound = m_asRound->isChecked();
    m_view->setOntology(m_preview.ontology);
    m_samples->clear();
    for (const ImportPreview::Sample& sample : std::as_const(m_preview.samples))
        m_samples->addItem(excerpt(sample.document.title() + u" · "_s + sample.document.text.string(), 50));
    showFields();
    showLabels();
}

void ImportDialog::showFields()
{
    const ReadSummary& source = m_preview.report.source;
    const bool mapped = source.format == u"json" || source.format == u"csv";
    for (auto field = m_fields.begin(); field != m_fields.end(); ++field) {
        (*field)->clear();
        (*field)->addItems(QStringList{u"–"_s} + source.fields);
        // Several columns of tags may be read together.
        const QString inUse = source.fieldsInUse.value(field.key());
        if (!inUse.isEmpty() && !source.fields.contains(inUse))
            (*field)->addItem(inUse);
        (*field)->setCurrentIndex(std::max(0, (*field)->findText(inUse)));
        m_form->setRowVisible(
            *field, mapped || (source.format == u"conll" && (field.key() == u"tokens" || field.key() == u"tags")) ||
                        (source.hasUnreadSpans && field.key() == u"spans"));
    }
    m_part->clear();
    m_part->addItem(tr("All %1").arg(source.parts.size()));
    for (const QString& part : source.parts)
        m_part->addItem(part.isEmpty() ? tr("The main one") : part, part);
    m_part->setCurrentIndex(m_request.read.part ? int(source.parts.indexOf(*m_request.read.part)) + 1 : 0);
    m_form->setRowVisible(m_part, source.parts.size() > 1);
    const bool isRawText = !source.format.isEmpty() && formatNamed(source.format).isRawText();
    m_request.asDocuments = m_addsDocuments || isRawText;
    m_form->setRowVisible(m_role, !m_request.asDocuments);
    m_labelsPart->setVisible(!isRawText);
    m_form->setRowVisible(m_offsets, source.hasOpenOffsets);
    m_form->setRowVisible(m_ends, source.hasOpenOffsets);
    m_form->setRowVisible(m_tagNames,
                          source.hasNumberedTags || !m_tagNames->text().isEmpty() || m_tagNames->hasFocus());
    m_emptyUnannotated->setChecked(m_request.read.emptyIsUnannotated);
    m_emptyUnannotated->setVisible(source.format == u"doccano");
    m_asRound->setVisible(m_preview.annotators >= 2 && m_preview.annotators <= mostMembers);
}

void ImportDialog::showLabels()
{
    const QSignalBlocker blocker(m_labels);
    const QMap<QString, QString>& map = m_request.read.labels;
    const QMap<QString, qint64>& counts = m_preview.report.source.labels;
    QList<QStringList> cells;
    for (auto count = counts.begin(); count != counts.end() && cells.size() < 2000; ++count)
        cells.append({count.key(), grouped(*count), map.value(count.key(), map.value(u"*"_s, count.key()))});
    fillTable(m_labels, cells);
    for (int i = 0; i < 2 * m_labels->rowCount(); ++i)
        m_labels->item(i / 2, i % 2)->setFlags(Qt::ItemIsEnabled);
}

void ImportDialog::showSample(int index)
{
    // Short documents stand under one another, so that several are in sight.
    QString text;
    SpanList spans;
    for (const ImportPreview::Sample& sample : m_preview.samples.mid(std::max(0, index))) {
        const int origin = Text(text).length();
        if (origin > 1500)
            break;
        for (const Span& span : sample.spans)
            spans.push_back({origin + span.start, origin + span.end, span.label});
        text += sample.document.text.string() + u'\n';
    }
    m_view->setText(Text(text));
    m_view->setMarks({marksOf(spans)});
    if (!spans.empty())
        m_view->ensureVisible(spans.front().range());
}

} // namespace spanbench::ui
