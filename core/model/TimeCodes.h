#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace spanbench {

/// When a subtitle is on screen, as its file spells it: "00:14:02,500". They are stored among a record's other keys.
struct TimeCodes {
    QString start;
    QString end;

    /// From JSON members without their braces.
    static TimeCodes in(std::string_view members);
    /// Likewise; empty if there are none.
    std::string members() const;
    /// The start as "14:02" or "1:14:02". Empty if it is no time of that kind.
    QString brief() const;
    bool isEmpty() const { return start.isEmpty(); }
};

} // namespace spanbench
