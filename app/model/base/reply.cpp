#include "model/base/reply.h"

#include "wire/number.h"
#include "wire/split.h"

#include <QStringList>

namespace model {
namespace {

/// These limits keep a reply such as that of KEYS * from flooding the console.
constexpr qsizetype maxLines = 500;
constexpr std::size_t maxTextBytes = 32768;

QStringList linesOf(const Reply& reply);

QStringList textLines(std::string_view whole) {
    const std::string_view text = whole.substr(0, maxTextBytes);
    QStringList lines;
    // INFO and CLUSTER NODES reply with lines of text, which are easier to read unquoted, one per line.
    if (text.ends_with('\n')) {
        for (const std::string_view line : wire::split(text, "\r\n")) {
            lines << displayBytes(line);
        }
    }
    if (lines.isEmpty()) {
        lines << u'"' + displayBytes(text).replace(u'"', u"\\\""_s) + u'"';
    }
    if (text.size() < whole.size()) {
        lines << Tr::tr("… %1 in all").arg(formatBytes(whole.size()));
    }
    return lines;
}

QStringList arrayLines(const Replies& items) {
    if (items.empty()) {
        return {u"(empty array)"_s};
    }
    const qsizetype width = QString::number(items.size()).size();
    QStringList lines;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (lines.size() >= maxLines) {
            lines << Tr::tr("… and %1 more").arg(formatCount(items.size() - index));
            break;
        }
        QString prefix = QString::number(index + 1).rightJustified(width) + u") "_s;
        for (const QString& line : linesOf(items[index])) {
            lines << prefix + line;
            prefix.fill(u' ');
        }
    }
    return lines;
}

QStringList linesOf(const Reply& reply) {
    using enum Reply::Kind;
    switch (reply.kind) {
    case Nil:
        return {u"(nil)"_s};
    case Integer:
        return {u"(integer) "_s + QString::number(reply.integer)};
    case Text:
        return textLines(reply.text);
    case Array:
        return arrayLines(reply.items);
    case Status:
    case Error:
    case Lost:
        break;
    }
    return {displayBytes(reply.text)};
}

} // namespace

std::string_view Reply::errorCode() const {
    return kind == Kind::Error ? std::string_view(text).substr(0, text.find(' ')) : std::string_view();
}

const Reply& Reply::field(std::string_view name) const {
    static const Reply none;
    for (std::size_t at = 0; at + 1 < items.size(); at += 2) {
        if (items[at].text == name) {
            return items[at + 1];
        }
    }
    return none;
}

std::optional<Redirect> redirectIn(const Reply& reply, const Endpoint& replier) {
    if (reply.errorCode() != "MOVED" && reply.errorCode() != "ASK") {
        return std::nullopt;
    }
    const auto words = wire::split(reply.text, " ");
    if (words.size() != 3) {
        return std::nullopt;
    }
    const std::size_t colon = words[2].rfind(':');
    const auto slot = wire::Slot::parse(words[1]);
    const auto port = wire::parseNumber<std::uint16_t>(words[2].substr(colon + 1));
    if (!slot || !port || colon == std::string_view::npos) {
        return std::nullopt;
    }
    // An empty host means the host that replied.
    return Redirect{words[0] == "ASK", *slot, {colon == 0 ? replier.host : std::string(words[2], 0, colon), *port}};
}

Reply withoutSecrets(const Exchange& exchange) {
    Reply reply = exchange.reply;
    for (std::size_t at = 0; wordAt(exchange.command, 0) == "config" && at + 1 < reply.items.size(); at += 2) {
        if (holdsPassword({"config", "set", reply.items[at].text, ""}) && !reply.items[at + 1].text.empty()) {
            reply.items[at + 1].text = "•••";
        }
    }
    return reply;
}

QString displayReply(const Reply& reply) {
    return linesOf(reply).join(u'\n');
}

Note noteOf(const Reply& reply, qsizetype maxLength) {
    // A cause that had to be escaped or cut can only be kept as text.
    const QString shown = displayReply(reply).left(maxLength);
    return shown == reply.cause.text() ? reply.cause : Note::verbatim(shown);
}

} // namespace model
