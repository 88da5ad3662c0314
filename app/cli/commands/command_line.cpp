#include "commands/command_line.h"

#include "commands/command.h"
#include "commands/output.h"
#include "units/text.h"

#include <algorithm>

namespace rafter::cli {
namespace {

struct CommandEntry {
    const char* name;
    const char* summary;
    Action (*define)(CLI::App&);
};

constexpr std::array kCommands{
    CommandEntry{"list", "List the built-in devices, models, workloads and more", defineList},
    CommandEntry{"inspect", "Count a model's parameters and operators", defineInspect},
    CommandEntry{"estimate", "Estimate one scenario, or a table of them", defineEstimate},
    CommandEntry{"validate", "Measure the error against real runs", defineValidate},
    CommandEntry{"calibrate", "Fit the runtime profiles to real runs", defineCalibrate},
    CommandEntry{"search", "Find the best device, count and layout for a workload", defineSearch},
    CommandEntry{"plan", "Plan several workloads together", definePlan},
    CommandEntry{"design", "Work out a chip's area, power and cost from its parts", defineDesign},
    CommandEntry{"match", "Find the least change that makes a device as fast as a rival", defineMatch},
    CommandEntry{"measure", "Time this computer, and write it as a device file", defineMeasure},
    CommandEntry{"grade", "Turn a class's hand-ins into a table for the gradebook", defineGrade},
    CommandEntry{"study", "Copy a study, or show its inputs and results", defineStudy},
};

/// Unknown words are kept, so that our own message can suggest the nearest known one.
void addCommonOptions(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print one JSON value");
    command.allow_extras();
    command.allow_windows_style_options(false);
    for (CLI::App* inner : command.get_subcommands({})) {
        addCommonOptions(*inner, json);
    }
}

Message unknownWord(const CLI::App& command, const std::string& word) {
    std::vector<std::string> known;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) {
                known.push_back("--" + name);
            }
        }
        const std::string name = word.substr(0, word.find('='));
        return Message::tr("unknown option “%1”; did you mean “%2”?").with(excerpt(name), nearestWord(name, known));
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        known.push_back(inner->get_name());
    }
    return known.empty()
               ? Message::tr("unexpected argument “%1”").with(excerpt(word))
               : Message::tr("unknown command “%1”; did you mean “%2”?").with(excerpt(word), nearestWord(word, known));
}

void rejectUnknownWords(const CLI::App& command) {
    for (const std::string& word : command.remaining()) {
        if (word != "--") {
            throw Failure{unknownWord(command, word)};
        }
    }
    for (const CLI::App* inner : command.get_subcommands()) {
        rejectUnknownWords(*inner);
    }
}

void parseAndRun(std::vector<std::string> arguments, Console& console) {
    CLI::App app("Compare ML hardware by what it achieves.", "rafter-cli");
    app.set_version_flag("--version", "Rafter " RAFTER_VERSION);
    app.require_subcommand(0, 1);
    app.option_defaults()->take_last();
    app.get_formatter()->column_width(34);
    std::map<std::string, Action> actions;
    for (const CommandEntry& entry : kCommands) {
        CLI::App& command = *app.add_subcommand(entry.name, entry.summary);
        // Setting up every command's options would take a fifth of a short run.
        if (std::ranges::count(arguments, entry.name) > 0) {
            actions[entry.name] = entry.define(command);
        }
    }
    addCommonOptions(app, console.json);

    std::ranges::reverse(arguments); // As CLI11 takes them.
    try {
        app.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion, console.out, console.err);
        return;
    } catch (const CLI::ParseError& error) {
        rejectUnknownWords(app);
        throw Failure{Message::of(error.what())};
    }
    rejectUnknownWords(app);
    if (app.get_subcommands().empty()) {
        throw Failure{Message::tr("name a command; “rafter-cli --help” lists them")};
    }
    actions.at(app.get_subcommands().front()->get_name())(console);
}

} // namespace

int runCommandLine(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    Console console{out, err};
    try {
        parseAndRun(std::move(arguments), console);
        if (!out.flush()) {
            throw Failure{Message::tr("the output could not be written"), ExitStatus::WriteFailed};
        }
    } catch (const Failure& failure) {
        printDiagnostic(err, failure.message);
        return static_cast<int>(failure.status);
    }
    return static_cast<int>(ExitStatus::Answered);
}

} // namespace rafter::cli
