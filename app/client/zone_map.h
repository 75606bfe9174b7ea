// The user's rules on which availability zone each node is in, for engines that do not report it.
#pragma once

#include "model/base/endpoint.h"
#include "model/base/text.h"

#include <QHostAddress>

namespace client {

class ZoneMap {
public:
    /// The names and addresses of a node that a rule can match.
    struct Subject {
        QString id;
        QString name;
        model::Endpoint endpoint;
        QString hostName;
    };

    /// Each rule is WHERE=NAME. WHERE is a node's id, short name or HOST:PORT, a host, or a subnet such as 10.0.1.0/24.
    static model::Result<ZoneMap> parse(const QStringList& rules);

    /// Splits rules that are typed one a line, or with commas or spaces between them.
    static QStringList split(const QString& text);

    /// The zone of the most specific rule that matches the node. Empty if none does.
    QString zoneOf(const Subject& node) const;
    /// Fails on a rule that matches no node, which is most likely mistyped.
    model::Result<> checkAllUsed(const std::vector<Subject>& nodes) const;

private:
    struct Rule {
        QString where;
        QString zone;
        QPair<QHostAddress, int> subnet;

        /// A node ranks above a host, and a host above a subnet. None if the rule does not match the node.
        std::optional<int> specificityFor(const Subject& node) const;
    };

    std::vector<Rule> rules_;
};

} // namespace client
