#include "app/Command.h"
#include "core/store/ProjectFile.h"

namespace spanbench::cli {

Action defineConvert(CLI::App& command)
{
    struct Options : InputOptions {
        std::string input;
        std::string output;
        std::string to = "unified";
    };
    const auto options = std::make_shared<Options>();
    command.add_option("IN", options->input, "A file, a folder or an archive")->required();
    command.add_option("-o,--output", options->output, "Where to write")->required();
    declareOutputFormat(command, options->to);
    options->declare(command);
    return [options](const Console& console) {
        checkOutput(options->output, {options->input, options->ontology}, options->to);
        const auto db = store::temporaryProject();
        const ImportReport report =
            options->import(*db, {fromUtf8(options->input), u"dataset"_s, roleName(Role::Gold)}, console);
        writeLayer(
            *db,
            {.layer = onlyLayer(report, console), .path = fromUtf8(options->output), .format = fromUtf8(options->to)},
            console);
        return Done;
    };
}

} // namespace spanbench::cli
