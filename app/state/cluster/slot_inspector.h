// Lists the keys of the slot that the user has clicked.
#pragma once

#include "model/topology/load.h"
#include "state/source/services.h"

namespace state {

class SlotInspector : public QObject {
    Q_OBJECT

public:
    struct Request {
        model::NodeId node;
        QString nodeName;
        model::Slot slot;

        bool operator==(const Request&) const = default;
    };

    explicit SlotInspector(Services services);

    /// None until a slot is clicked.
    const std::optional<Request>& request() const { return request_; }
    /// None until the node has answered.
    const std::optional<model::Result<model::SlotListing>>& listing() const { return listing_; }

    void list(const model::NodeId& node, model::Slot slot);
    /// Lists the same slot again, on whichever node owns it now.
    void refresh();

Q_SIGNALS:
    void changed();

private:
    Services services_;
    std::optional<Request> request_;
    std::optional<model::Result<model::SlotListing>> listing_;
};

} // namespace state
