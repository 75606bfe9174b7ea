#include "model/base/endpoint.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace model {

std::optional<Endpoint> Endpoint::parse(const QString& text) {
    static const QRegularExpression form(
        uR"(\A(?|\[([\w:.%-]+)\](?::(\d+))?|([\w.-]+)(?::(\d+))?|([[:xdigit:]]*:[\w:.%-]*):(\d+))\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    const std::uint16_t port = match.captured(2).toUShort();
    if (!match.hasMatch() || (port == 0 && !match.captured(2).isEmpty())) {
        return std::nullopt;
    }
    return Endpoint{match.captured(1).toStdString(), port};
}

QString Endpoint::text() const {
    const QString name = displayBytes(host);
    return (name.contains(u':') ? u'[' + name + u']' : name) + u':' + QString::number(port);
}

QString Endpoint::shortText() const {
    if (!isKnown()) {
        return {};
    }
    return host == "127.0.0.1" ? u':' + QString::number(port) : text();
}

} // namespace model
