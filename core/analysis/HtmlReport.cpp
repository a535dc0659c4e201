#include "core/analysis/HtmlReport.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Suffixes.h"
#include "core/llm/ModelNames.h"
#include "core/report/TableText.h"
#include "core/runs/RunMethods.h"
#include "core/runs/RunStore.h"
#include "core/runs/method/Estimate.h"
#include "core/runs/method/Run.h"
#include "core/store/Annotations.h"
#include "core/store/Catalog.h"
#include "core/store/Documents.h"
#include "core/text/Snippet.h"

#include <QFileInfo>

namespace spanbench {

namespace {

constexpr QLatin1StringView reportStyle(
    "body{font:15px/1.5 system-ui,sans-serif;color:#1d2330;background:#fff;max-width:1100px;margin:2em auto;padding:0 "
    "1em}"
    "h2{margin-top:2em;border-bottom:1px solid #e1e5ee}h3{margin:1.6em 0 .2em}p{margin:.3em 0}"
    "small,.note,th{color:#636b7c}.wide{overflow-x:auto}svg{max-width:100%;height:auto}"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{padding:3px 9px;text-align:right;border-bottom:1px solid #e1e5ee}.name{text-align:left}"
    "mark{background:#dcecf7;border-bottom:2px solid #0072b2}.predicted mark{background:#fcefd2;border-color:#e69f00}"
    "mark+small{margin:0 .3em}pre{white-space:pre-wrap;background:#f5f6f9;padding:1em}");

/// A span that overlaps an earlier one is marked from where that ends.
QString highlighted(const Text& text, Range shown, const SpanList& spans, const Ontology& ontology)
{
    QString html;
    int reached = shown.start;
    const auto upTo = [&](int offset) {
        const int end = std::clamp(offset, reached, shown.end);
        return escapedMarkup(text.slice({std::exchange(reached, end), end}));
    };
    for (const Span& span : spans) {
        html += upTo(span.start);
        html +=
            u"<mark>%1</mark><small>%2</small>"_s.arg(upTo(span.end), escapedMarkup(ontology.label(span.label).name));
    }
    return html + upTo(shown.end);
}

} // namespace

HtmlReport::HtmlReport(Database& db, const QString& title) : m_db(db), m_title(title) {}

void HtmlReport::addResult(const QString& title, const AnalysisResult& result)
{
    m_body += u"<h2>%1</h2><p>%2</p>\n"_s.arg(escapedMarkup(title), escapedMarkup(result.summary));
    for (const ResultTable& table : result.tables) {
        if (table.rows.isEmpty())
            continue;
        m_body += u"<h3>%1</h3><p class=note>%2</p>\n"_s.arg(escapedMarkup(table.title), escapedMarkup(table.note));
        if (auto chart = table.chart) {
            chart->title.clear();
            m_body += drawChart(*chart, {720, 280}).svg;
        }
        m_body += asHtml(table);
    }
}

void HtmlReport::addExamples(const AnalysisResult& errors, LayerId reference, LayerId prediction)
{
    constexpr qsizetype mostExamples = 4;
    const Ontology ontology = store::dataset(m_db, errors.dataset).ontology;
    const Layer predictor = store::layer(m_db, prediction);
    m_body += u"<h2>%1</h2>\n"_s.arg(tr("Examples"));
    for (const QList<Cell>& kind : errors["causes"].rows.first(errorKinds.size())) {
        const QList<int>& places = kind[1].places;
        if (places.isEmpty())
            continue;
        m_body += u"<h3>%1</h3><table>"_s.arg(escapedMarkup(kind[0].text));
        for (qsizetype i = 0; i < places.size(); i += (places.size() - 1) / mostExamples + 1) {
            const Place& place = errors.places[places[i]];
            const Document document = store::document(m_db, errors.dataset, place.document);
            const auto line = [&](const SpanList& spans) {
                return highlighted(document.text, surroundings(document.text, place.range, 50),
                                   overlapping(spans, place.range), ontology);
            };
            m_body +=
                u"<tr><th class=name>%1</th><td class=name><small>%2<br>%3</small></td><td class=name><div dir=auto>%4</div><div dir=auto class=predicted>%5</div></td></tr>\n"_s
                    .arg(escapedMarkup(document.title()), tr("reference"), tr("prediction"),
                         line(store::annotation(m_db, reference, place.document).spans),
                         line(predictedSpans(store::annotation(m_db, prediction, place.document), predictor)));
        }
        m_body += u"</table>\n"_s;
    }
}

void HtmlReport::addSettings(LayerId layer)
{
    const Layer own = store::layer(m_db, layer);
    const auto run = loadRun(m_db, own.parent != 0 ? own.parent : layer);
    Json settings = run ? runSettingsToJson(run->plan.settings) : Json{{"file", QFileInfo(own.source).fileName()}};
    settings.update({{"merge_gap", own.mergeGap}, {"min_confidence", own.minConfidence / 100.0}});
    if (run) {
        const RunTotals totals = runTotals(m_db, run->layer.id);
        settings.update({{"answered_by", totals.models.join(u", "_s)},
                         {"sent", totals.parameters.join(u' ')},
                         {"used", describeUsage(totals, run->plan.settings.model)}});
        if (const QString warning = otherModelWarning(run->plan.settings.model.model, totals.models);
            !warning.isEmpty())
            m_body += u"<p>%1</p>\n"_s.arg(escapedMarkup(u"%1: %2"_s.arg(own.name, warning)));
    }
    m_body += u"<details><summary>%1</summary><pre>%2</pre></details>\n"_s.arg(
        escapedMarkup(tr("Settings of “%1” on %2").arg(own.name, store::dataset(m_db, own.dataset).name)),
        escapedMarkup(fromUtf8(dumpJson(settings, 2)) + (run ? u"\n\n"_s + run->plan.systemPrompt : QString())));
}

void HtmlReport::save(const QString& path) const
{
    store::refuseOwnFile(m_db, path);
    refuseMisleadingName(path, {u"html"_s});
    writeFile(path,
              u"<!doctype html>\n<meta charset=utf-8><meta name=viewport content=\"width=device-width\">\n"
              "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
              "<title>%1</title><style>%2</style>\n<h1>%1</h1>\n%3"_s.arg(escapedMarkup(m_title), reportStyle, m_body)
                  .toStdString());
}

} // namespace spanbench
