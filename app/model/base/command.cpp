#include "model/base/command.h"

#include "wire/quoting.h"
#include "wire/text.h"

#include <QStringList>

namespace model {
namespace {

QString quoteWord(std::string_view word) {
    QString text = displayBytes(word);
    if (!word.empty() && word.find_first_of(" \"'") == std::string_view::npos && !text.contains(u'\\')) {
        return text;
    }
    return u'"' + text.replace(u'"', u"\\\""_s) + u'"';
}

/// The index of the first word that may be a password, or the command's size if there is none.
std::size_t firstSecretWord(const Command& command) {
    const std::string name = wordAt(command, 0);
    if (name == "auth") {
        return 1;
    }
    if (name == "acl" && wordAt(command, 1) == "setuser") {
        return 3;
    }
    for (std::size_t index = 1; index < command.size(); ++index) {
        if (name == "hello" || name == "migrate") {
            if (const std::string word = wordAt(command, index); word == "auth" || word == "auth2") {
                return index + 1;
            }
        } else if (name == "config" && wordAt(command, 1) == "set") {
            if (const std::string word = wordAt(command, index); word.ends_with("pass") || word.ends_with("auth")) {
                return index + 1;
            }
        }
    }
    return command.size();
}

} // namespace

Result<Commands> parseCommands(const QString& lines) {
    Commands commands;
    const QStringList all = lines.split(u'\n');
    for (qsizetype index = 0; index < all.size(); ++index) {
        auto words = wire::splitWords(all[index].toStdString());
        if (!words) {
            return fail(Tr::tr("Line %1: %2.").arg(QString::number(index + 1), reason(words.failure())));
        }
        if (!words->empty()) {
            commands.push_back(std::move(*words));
        }
    }
    return commands;
}

std::string wordAt(const Command& command, std::size_t index) {
    return index < command.size() ? wire::toLower(command[index]) : "";
}

QString toLine(const Command& command) {
    QStringList words;
    for (const std::string& word : command) {
        words << quoteWord(word);
    }
    return words.join(u' ');
}

QString displayCommand(const Command& command) {
    constexpr std::size_t maxWords = 24;
    constexpr std::size_t maxWordBytes = 64;
    const std::size_t secret = firstSecretWord(command);
    QStringList words;
    for (std::size_t index = 0; index < std::min(command.size(), maxWords); ++index) {
        const std::string_view word = command[index];
        const QString cut = word.size() > maxWordBytes ? u"…"_s : QString();
        words << (index >= secret ? u"•••"_s : quoteWord(word.substr(0, maxWordBytes)) + cut);
    }
    if (command.size() > maxWords) {
        words << u"…"_s;
    }
    return words.join(u' ');
}

bool holdsPassword(const Command& command) {
    return firstSecretWord(command) < command.size();
}

} // namespace model
