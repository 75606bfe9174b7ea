#include "client/zone_map.h"

#include <QRegularExpression>

namespace client {

model::Result<ZoneMap> ZoneMap::parse(const QStringList& rules) {
    ZoneMap map;
    for (const QString& text : rules) {
        const QString where = text.section(u'=', 0, 0).trimmed();
        const Rule rule{where, model::displayBytes(text.section(u'=', 1).trimmed().toStdString()),
                        where.contains(u'/') ? QHostAddress::parseSubnet(where) : QPair<QHostAddress, int>()};
        if (where.isEmpty() || rule.zone.isEmpty() || (where.contains(u'/') && rule.subnet.first.isNull())) {
            return model::fail(
                Tr::tr("%1: write a zone as WHERE=NAME, where WHERE is a node, a host or a subnet, as in "
                       "10.0.1.0/24=east.")
                    .arg(model::excerptOf(text)));
        }
        map.rules_.push_back(rule);
    }
    return map;
}

QStringList ZoneMap::split(const QString& text) {
    static const QRegularExpression separator(uR"(\s*[,;\n]\s*|\s+(?=[^\s=,;]+ *=))"_s);
    return text.trimmed().split(separator, Qt::SkipEmptyParts);
}

std::optional<int> ZoneMap::Rule::specificityFor(const Subject& node) const {
    // Above the longest prefix of a subnet, which is 128 bits.
    constexpr int hostSpecificity = 200;
    constexpr int nodeSpecificity = 300;
    const QString host = QString::fromStdString(node.endpoint.host);
    const auto isAnyOf = [this](const QStringList& texts) { return texts.contains(where, Qt::CaseInsensitive); };
    if (isAnyOf(
            {node.id, node.name, node.endpoint.text(), node.hostName + u':' + QString::number(node.endpoint.port)})) {
        return nodeSpecificity;
    }
    if (isAnyOf({host, u'[' + host + u']', node.hostName})) {
        return hostSpecificity;
    }
    return !subnet.first.isNull() && QHostAddress(host).isInSubnet(subnet) ? std::optional(subnet.second)
                                                                           : std::nullopt;
}

QString ZoneMap::zoneOf(const Subject& node) const {
    std::optional<int> best;
    QString zone;
    for (const Rule& rule : rules_) {
        if (const std::optional<int> specificity = rule.specificityFor(node); specificity && specificity >= best) {
            best = specificity;
            zone = rule.zone;
        }
    }
    return zone;
}

model::Result<> ZoneMap::checkAllUsed(const std::vector<Subject>& nodes) const {
    for (const Rule& rule : rules_) {
        const auto fits = [&](const Subject& node) { return rule.specificityFor(node).has_value(); };
        // A subnet may well have no node yet.
        if (rule.subnet.first.isNull() && std::ranges::none_of(nodes, fits)) {
            return model::fail(Tr::tr("%1: no node has this name, id, address or host, so it cannot be put in a zone.")
                                   .arg(model::excerptOf(rule.where)));
        }
    }
    return {};
}

} // namespace client
