#include "app/Command.h"

#include "core/base/Strings.h"

namespace spanbench::cli {

QStringList toStringList(const std::vector<std::string>& arguments)
{
    QStringList strings;
    for (const std::string& argument : arguments)
        strings << fromUtf8(argument);
    return strings;
}

Action chooseAction(CLI::App& command, const std::map<const CLI::App*, Action>& actions)
{
    command.require_subcommand(1);
    return
        [&command, actions](const Console& console) { return actions.at(command.get_subcommands().front())(console); };
}

} // namespace spanbench::cli
