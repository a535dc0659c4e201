#include "core/model/SpanDetails.h"

#include "core/base/Strings.h"
#include "core/base/Translation.h"

#include <QStringList>

namespace spanbench {
namespace {

/// Null unless it is a flag that is set, text or a number.
Json asDetail(const Json& value)
{
    if (value.is_number())
        return dumpJson(value);
    return value == true || (value.is_string() && !value.get_ref<const std::string&>().empty()) ? value : Json();
}

/// A file may have used the key for something else, which must not be lost.
void setAside(Json& members, const std::string& key)
{
    if (members.contains(key) && !members[key].empty()) {
        const Json foreign = members[key];
        members["source_" + key] = foreign;
    }
    members.erase(key);
}

void changeNote(Json& members, const Json& note)
{
    if (const Json& old = member(members, "note"); old.is_structured() || old.is_boolean())
        setAside(members, "note");
    if (note.is_null())
        members.erase("note");
    else
        members["note"] = note;
}

void changeAttribute(Json& members, const std::string& name, const Json& value)
{
    if (!member(members, "attributes").is_object()) {
        setAside(members, "attributes");
        members["attributes"] = Json::object();
    }
    Json& attributes = members["attributes"];
    if (value.is_null())
        attributes.erase(name);
    else
        attributes[name] = value;
    if (attributes.empty())
        members.erase("attributes");
}

} // namespace

Json membersOf(const Span& span)
{
    Json members = parseJson(viewOf('{' + span.extra + '}'));
    return members.is_object() ? members : Json::object();
}

void setMembers(Span& span, const Json& members)
{
    span.extra = QByteArray::fromStdString(dumpJson(members)).sliced(1).chopped(1);
}

SpanDetails detailsOf(const Span& span)
{
    SpanDetails details;
    if (!span.extra.contains("\"note\"") && !span.extra.contains("\"attributes\""))
        return details;
    const Json members = membersOf(span);
    if (Json note = asDetail(member(members, "note")); note.is_string())
        details[noteName] = std::move(note);
    if (const Json& attributes = member(members, "attributes"); attributes.is_object()) {
        for (const auto& item : attributes.items()) {
            if (Json value = asDetail(item.value()); !value.is_null() && !item.key().empty())
                details[fromUtf8(item.key())] = std::move(value);
        }
    }
    return details;
}

Json detailOf(const Span& span, const QString& name)
{
    return detailsOf(span)[name];
}

void changeDetails(Span& span, const SpanDetails& changes)
{
    if (changes.empty())
        return;
    Json members = membersOf(span);
    for (const auto& [name, value] : changes) {
        if (name == noteName)
            changeNote(members, asDetail(value));
        else
            changeAttribute(members, name.toStdString(), asDetail(value));
    }
    setMembers(span, members);
}

SpanDetails changedDetails(const SpanDetails& before, const SpanDetails& after)
{
    SpanDetails changes = after;
    for (const auto& [name, value] : before) {
        if (changes[name] == value)
            changes.erase(name);
    }
    return changes;
}

bool hasMoreThanDetails(Span span)
{
    changeDetails(span, changedDetails(detailsOf(span), {}));
    return !span.extra.isEmpty();
}

QString signsOf(const Span& span)
{
    if (span.extra.isEmpty())
        return {};
    SpanDetails details = detailsOf(span);
    const bool unsure = details.erase(unsureName) > 0;
    return (unsure ? u"?"_s : QString()) + (details.empty() ? QString() : u"✎"_s);
}

QString describeDetails(const Span& span)
{
    return describeDetails(detailsOf(span));
}

QString describeDetails(const SpanDetails& details)
{
    QStringList parts;
    QStringList note;
    for (const auto& [name, value] : details) {
        const QString text = stringOf(value).simplified();
        if (name == noteName)
            note << u"“%1”"_s.arg(text);
        else
            parts.insert(name == unsureName ? 0 : parts.size(),
                         value == true ? detailTitle(name) : u"%1: %2"_s.arg(detailTitle(name), text));
    }
    return (parts + note).join(u" · "_s);
}

QString detailTitle(const QString& name)
{
    return name == noteName ? tr("note") : name == unsureName ? tr("unsure") : name.simplified();
}

} // namespace spanbench
