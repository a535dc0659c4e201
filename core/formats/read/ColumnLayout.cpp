#include "core/formats/read/ColumnLayout.h"

#include "core/base/Error.h"
#include "core/formats/read/Tokens.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace spanbench {

namespace {

bool isBlankTag(const QString& cell)
{
    return cell.isEmpty() || cell == u"_" || cell == u"-";
}

template <class Test>
double shareOf(const QStringList& cells, const Test& holds)
{
    return double(std::ranges::count_if(cells, holds)) / double(std::max<qsizetype>(1, cells.size()));
}

/// A column whose cells are tags with prefixes, with "O" for all that are outside.
struct TagColumn {
    int place = 0;
    QStringList tags;
    QSet<QString> labels;
};

std::optional<TagColumn> asTagColumn(int place, QStringList cells)
{
    const QString outside = outsideTagAmong(cells);
    TagColumn column{place};
    qsizetype given = 0;
    qsizetype fitting = 0;
    bool telling = false;
    for (QString& cell : cells) {
        given += !isBlankTag(cell);
        fitting += cell == outside || isPrefixedTag(cell);
        // Lone letters may be grades or parts of speech.
        telling = telling || cell == u"O" || (cell.size() > 2 && cell[0].toUpper() != u'S' && isPrefixedTag(cell));
        if (cell == outside || !isPrefixedTag(cell))
            cell = u"O"_s;
        else
            column.labels << cell.mid(2);
    }
    const bool segments = cells.contains(u"B") && (cells.contains(u"E") || cells.contains(u"I"));
    column.tags = std::move(cells);
    const double needed = given > 30 ? 0.97 : 0.7;
    return (telling || segments) && double(fitting) >= needed * double(given) ? std::optional(column) : std::nullopt;
}

bool holdsChunks(const TagColumn& column)
{
    return column.labels.contains(u"NP"_s) || column.labels.contains(u"VP"_s);
}

/// Its spans lie in the other's, cover little of them, and say something else.
bool isNestedIn(const TagColumn& inner, const TagColumn& outer)
{
    qsizetype tagged = 0;
    qsizetype within = 0;
    qsizetype equal = 0;
    for (qsizetype row = 0; row < inner.tags.size(); ++row) {
        if (inner.tags[row] == u"O")
            continue;
        ++tagged;
        within += outer.tags[row] != u"O";
        equal += outer.tags[row] == inner.tags[row];
    }
    const qsizetype outerTagged = outer.tags.size() - outer.tags.count(u"O");
    return 50 * within >= 49 * tagged && 3 * tagged <= 2 * outerTagged && 2 * equal <= tagged;
}

void chooseAmong(std::vector<TagColumn> columns, ColumnLayout& layout)
{
    static const QRegularExpression entities(uR"(^ne\b|ner|entit|gold|true)"_s);
    static const QRegularExpression predicted(u"pred"_s);
    if (!std::ranges::all_of(columns, holdsChunks))
        std::erase_if(columns, holdsChunks);
    const auto isNested = [&](const TagColumn& column) {
        return !layout.names[column.place].contains(predicted) &&
               std::ranges::any_of(columns, [&](const TagColumn& other) {
                   return !other.labels.isEmpty() && isNestedIn(column, other);
               });
    };
    const TagColumn* main = nullptr;
    for (const TagColumn& column : columns) {
        if (isNested(column))
            continue;
        // A gold column and a predicted one share their labels. Of two tasks, the entities come last by custom.
        const bool predicts = main && (layout.names[column.place].contains(predicted) ||
                                       (main->place == column.place - 1 &&
                                        2 * ((main->labels & column.labels).size() + 1) > column.labels.size() + 1 &&
                                        main->labels.intersects(column.labels)));
        if (predicts)
            layout.prediction = column.place;
        else if (!main || !layout.names[main->place].contains(entities))
            main = &column;
    }
    if (!main)
        return;
    layout.tags = {main->place};
    for (const TagColumn& column : columns) {
        if (&column != main && column.place != layout.prediction)
            (isNested(column) && isNestedIn(column, *main) ? layout.tags : layout.unread) << column.place;
    }
}

/// Such a column numbers the tokens, or says which sentence or document they belong to.
bool placesTokens(QStringList cells)
{
    if (shareOf(cells, [](const QString& cell) { return !cell.isEmpty() && cell[0].isDigit(); }) > 0.75)
        return true;
    return cells.size() >= 4 && 2 * (std::unique(cells.begin(), cells.end()) - cells.begin()) < cells.size();
}

/// By its name or its number from 1.
int columnCalled(const QString& name, const ColumnLayout& layout)
{
    const int place = int(layout.names.indexOf(name.trimmed().toLower()));
    if (place < 0 && name.toInt() <= 0)
        throw Error(
            Error::BadInput,
            tr("There is no column “%1”. Choose one of: %2.").arg(name, excerpt(layout.names.join(u", "_s), 300)));
    return place < 0 ? name.toInt() - 1 : place;
}

} // namespace

bool namesTokens(const QString& name)
{
    static const QRegularExpression known(u"^(tokens?|words?|form|char|character)$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return name.trimmed().contains(known);
}

qsizetype usualWidth(QList<QStringList> rows)
{
    std::ranges::sort(rows, {}, &QStringList::size);
    return rows.value(rows.size() / 2).size();
}

ColumnLayout layoutOfColumns(const QList<QStringList>& rows, const QStringList& header, const ReadOptions& options)
{
    constexpr int mostColumns = 40;
    ColumnLayout layout{.hasHeader = !header.isEmpty()};
    const int width = int(layout.hasHeader ? header.size() : usualWidth(rows));
    for (int place = 0; place < std::min(width, mostColumns); ++place)
        layout.names << (layout.hasHeader ? header[place].trimmed().toLower() : QString::number(place + 1));
    const auto cellsOf = [&](int place, bool asTags = false) {
        QStringList cells;
        for (const QStringList& row : rows)
            cells << (asTags && !options.tagNames.isEmpty() ? nameOfTag(row.value(place), options.tagNames)
                                                            : row.value(place));
        return cells;
    };
    const bool regular =
        width >= 2 && width <= mostColumns &&
        (layout.hasHeader || 10 * std::ranges::count(rows, width, &QStringList::size) >= 7 * rows.size());

    const auto named = std::ranges::find_if(layout.names, namesTokens);
    if (named != layout.names.end() || layout.names.contains(u"text")) {
        layout.token = int(named != layout.names.end() ? named - layout.names.begin() : layout.names.indexOf(u"text"));
    } else {
        while (layout.token + 2 < layout.names.size() && placesTokens(cellsOf(layout.token)))
            ++layout.token;
    }
    // Some corpora put the tag first.
    const bool tagFirst =
        !layout.hasHeader && width == 2 &&
        (options.fields.value(u"tags"_s) == u"1" || (asTagColumn(0, cellsOf(0)) && !asTagColumn(1, cellsOf(1))));
    layout.token = tagFirst ? 1 : layout.token;
    if (const QString chosen = options.fields.value(u"tokens"_s); !chosen.isEmpty())
        layout.token = columnCalled(chosen, layout);
    const QStringList tokens = cellsOf(layout.token);

    static const QRegularExpression unit(uR"(sent|doc|text|seq|utter|abstract|^id$|_id$)"_s);
    std::vector<TagColumn> tagged;
    for (int place = layout.hasHeader || tagFirst ? 0 : layout.token; regular && place < width; ++place) {
        // The names of numbered tags must not be given to the numbers of sentences or tokens.
        const bool mayNumberTags = place > layout.token && !layout.names[place].contains(unit);
        if (auto column = place == layout.token ? std::nullopt : asTagColumn(place, cellsOf(place, mayNumberTags)))
            tagged.push_back(std::move(*column));
    }
    chooseAmong(tagged, layout);
    const bool tokensAreShort =
        shareOf(tokens, [](const QString& token) { return token.size() < 20 && !token.contains(u' '); }) > 0.8;
    if (layout.tags.isEmpty() && regular && tokensAreShort) {
        static const QRegularExpression tagName(u"^(ner|entity|label|tag)([ _](tag|type|label))?s?$"_s);
        const int titled = int(layout.names.lastIndexOf(tagName));
        for (int place = titled >= 0 ? titled : width - 1;
             layout.tags.isEmpty() && place >= (titled >= 0 ? titled : layout.token + 1); --place) {
            const QStringList cells = cellsOf(place, true);
            const QString outside = titled >= 0 || place == width - 1 ? outsideTagAmong(cells) : u"O"_s;
            if (shareOf(cells, [&](const QString& cell) {
                    return cell == outside || (titled >= 0 && isBlankTag(cell));
                }) > (titled >= 0 ? 0.2 : 0.4))
                layout.tags = {place};
        }
    }
    if (const QString chosen = options.fields.value(u"tags"_s); !chosen.isEmpty()) {
        layout.tags.clear();
        layout.unread.clear();
        for (const QString& name : chosen.split(u','))
            layout.tags << columnCalled(name, layout);
        layout.prediction = layout.tags.contains(layout.prediction) ? -1 : layout.prediction;
    }
    if (layout.tags.isEmpty())
        return layout;
    const QStringList tags = cellsOf(layout.tags.first(), true);
    layout.outside = outsideTagAmong(tags);
    layout.prefixed = asTagColumn(0, tags).has_value();

    for (int place = 0; place < layout.names.size(); ++place) {
        const bool chosen = layout.names[place] == options.fields.value(u"id"_s).toLower() ||
                            layout.names[place] == options.fields.value(u"group"_s).toLower();
        if (place == layout.token || layout.tags.contains(place) || layout.unread.contains(place) ||
            place == layout.prediction || (place > layout.token && !chosen && !layout.names[place].contains(unit)))
            continue;
        // A column that numbers the tokens changes on every row, and one that links them to entities comes back.
        QStringList values = cellsOf(place);
        values.removeAll(QString());
        values.erase(std::unique(values.begin(), values.end()), values.end());
        if (chosen || (3 * values.size() <= 2 * rows.size() &&
                       (layout.names[place].contains(u"sent") || values.removeDuplicates() == 0)))
            layout.sentenceKeys << place;
    }
    static const QRegularExpression language(u"^[a-z][a-z-]{1,11}:(?=.)"_s);
    const QString prefix = language.match(tokens.value(0)).captured();
    if (!prefix.isEmpty() && tokens.size() > 1 &&
        shareOf(tokens, [&](const QString& token) { return token.startsWith(prefix); }) > 0.95)
        layout.language = prefix;
    layout.unspaced = isUnspaced(QStringList(tokens).replaceInStrings(language, {}));
    static const QRegularExpression placed(uR"(^.{1,3}\d$)"_s);
    layout.numbered =
        layout.unspaced && shareOf(tokens, [](const QString& token) { return token.contains(placed); }) > 0.95;
    return layout;
}

} // namespace spanbench
