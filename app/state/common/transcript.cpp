#include "state/common/transcript.h"

namespace state {

void Transcript::addLine(const QString& text, Tone tone) {
    lines_.push_back({text, tone});
    if (lines_.size() > maxLines) {
        lines_.pop_front();
    }
    Q_EMIT lineAdded();
}

void Transcript::addExchanges(const model::Exchanges& exchanges, const model::Snapshot& snapshot) {
    for (auto exchange = exchanges.begin(); exchange != exchanges.end(); ++exchange) {
        const QString prompt =
            (exchange->serverName.isEmpty() ? snapshot.nameOf(exchange->endpoint) : exchange->serverName) + u"> "_s;
        const QString indent(std::min<qsizetype>(prompt.size(), 4), u' ');
        addLine(prompt + model::displayCommand(exchange->command), Tone::Plain);

        QString reply = indent + model::displayReply(model::withoutSecrets(*exchange)).replace(u'\n', u'\n' + indent);
        const auto redirect = model::redirectIn(exchange->reply, exchange->endpoint);
        if (!redirect) {
            addLine(reply, exchange->reply.failed() ? Tone::Bad : Tone::Muted);
            continue;
        }
        if (exchange + 1 != exchanges.end() && exchange[1].endpoint == redirect->to) {
            reply += u"  "_s + tr("→ followed to %1").arg(snapshot.nameOf(redirect->to));
        }
        addLine(reply, Tone::Warning);
    }
}

void Transcript::clear() {
    lines_.clear();
    Q_EMIT cleared();
}

} // namespace state
