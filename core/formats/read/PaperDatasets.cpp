#include "core/formats/OntologyFile.h"
#include "core/formats/read/Readers.h"
#include "core/formats/read/RowMapper.h"
#include "core/formats/read/Tables.h"

namespace spanbench {

void readGoEmotions(ReadContext& context, const SourceFile& file)
{
    const Ontology emotions = readOntologyFile(builtInOntologyPath(u"goemotions"_s));
    CellReader reader(context.open(file), '\t');
    for (QStringList cells; reader.next(cells);) {
        Record record = recordOf(cells[0], reader.line(), cells.value(2).trimmed());
        for (const QString& id : cells.value(1).split(u',')) {
            bool isNumber = false;
            const QString name = emotions.labels().value(id.toInt(&isNumber)).name;
            if (isNumber && !name.isEmpty())
                record.spans.push_back({0, Text(cells[0]).length(), name.toStdString()});
            else
                record.reject(tr("“%1” is not the number of an emotion.").arg(excerpt(id)),
                              tr("The second column holds numbers from 0 to 27."));
        }
        if (!cells.mid(3).join(QString()).trimmed().isEmpty())
            context.note(tr("Rows whose cells after the third were not imported: %1."), reader.line());
        context.give(record);
    }
}

void readFiner(ReadContext& context, const SourceFile& file)
{
    // The order of the integer tags is irregular, so the ontology records each label's two.
    QStringList tags{u"O"_s};
    const Ontology ontology = readOntologyFile(builtInOntologyPath(u"finer-139"_s));
    tags.resize(2 * ontology.labels().size() + 1);
    for (const Label& label : ontology.labels()) {
        const Json ids = member(parseJson(label.extra), "tag_ids");
        tags[integerOf(ids.at(0))] = "B-"_L1 + label.name;
        tags[integerOf(ids.at(1))] = "I-"_L1 + label.name;
    }
    RowMapper mapper(context);
    mapper.nameTags(tags);
    forEachRow(context, file, [&](Json& row, qint64 line) { mapper.add(std::move(row), line); });
    mapper.flush();
}

void readGretel(ReadContext& context, const SourceFile& file)
{
    RowMapper mapper(context);
    forEachRow(context, file, [&](Json& row, qint64 line) {
        if (row.contains("language") && row["language"] != "English")
            return context.note(tr("Rows in other languages than English were left out: %1."), line);
        mapper.add(std::move(row), line);
    });
    mapper.flush();
}

void readNemotron(ReadContext& context, const SourceFile& file)
{
    RowMapper mapper(context);
    forEachRow(context, file, [&](Json& row, qint64 line) {
        // Each uid stands once for each locale, and the tagged copy would give the answers away in an export.
        if (row.contains("uid"))
            row["uid"] = scalarOf(row["uid"]) + u'-' + scalarOf(member(row, "locale"));
        if (row.erase("text_tagged") > 0)
            context.note(tr("“text_tagged” repeats the text and its spans, and was not kept."));
        mapper.add(std::move(row), line);
    });
    mapper.flush();
}

} // namespace spanbench
