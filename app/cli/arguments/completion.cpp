#include "cli/arguments/completion.h"

#include "lessons/catalogue.h"
#include "model/findings/findings.h"

#include <CLI/CLI.hpp>

namespace cli {
namespace {

using Words = std::vector<std::string>;

Words lessonNames() {
    Words names;
    for (const auto& group : {lessons::builtInLessons(), lessons::exercises(), lessons::incidents()}) {
        for (const lessons::LessonPtr& lesson : group) {
            names.push_back(lesson->name.toStdString());
        }
    }
    return names;
}

Words valuesOf(const CLI::Option& option) {
    if (option.check_name("--finding")) {
        return {model::topologyCodes.begin(), model::topologyCodes.end()};
    }
    // The --engine of a lab is a program. That of a forecast has its own choices.
    if (option.check_name("--engine") && option.get_type_name().starts_with("PATH")) {
        return {"lab-node", "redis-server", "valkey-server"};
    }
    // CLI11 writes an option's choices into its type name, as in "CODE:{en,ru}".
    const QString choices = QString::fromStdString(option.get_type_name()).section(u'{', 1).section(u'}', 0, 0);
    Words values;
    for (const QString& choice : choices.split(u',', Qt::SkipEmptyParts)) {
        values.push_back(choice.section(u"->"_s, 0, 0).toStdString());
    }
    return values;
}

Words candidatesAfter(const CLI::App& app, const Words& words, bool wantsOption) {
    const CLI::App* command = &app;
    for (const std::string& word : words) {
        const auto named = command->get_subcommands([&word](const CLI::App* each) { return each->get_name() == word; });
        command = named.empty() ? command : named.front();
    }
    const std::string previous = words.empty() ? std::string() : words.back();
    if (const CLI::Option* option = previous.starts_with('-') ? command->get_option_no_throw(previous) : nullptr;
        option && option->get_expected_min() > 0) {
        return valuesOf(*option);
    }
    Words candidates;
    if (wantsOption) {
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& name : option->get_lnames()) {
                candidates.push_back("--" + name);
            }
        }
    } else if (command != &app && command->get_parent()->get_name() == "lesson" && previous == command->get_name()) {
        candidates = command->get_name() == "list" ? Words() : lessonNames();
    } else {
        for (const CLI::App* each : command->get_subcommands({})) {
            candidates.push_back(each->get_name());
        }
    }
    return candidates;
}

} // namespace

Words completionsOf(const CLI::App& app, Words words) {
    const std::string prefix = words.empty() ? std::string() : words.back();
    words.resize(std::max<std::size_t>(1, words.size()) - 1);
    Words candidates = candidatesAfter(app, words, prefix.starts_with('-'));
    std::erase_if(candidates, [&prefix](const std::string& each) { return !each.starts_with(prefix); });
    return candidates;
}

} // namespace cli
