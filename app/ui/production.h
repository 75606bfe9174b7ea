// What the window can do to a cluster that we did not start. Each needs the connection unlocked, and asks first.
#pragma once

#include "model/planner/itinerary.h"
#include "ui/workbench.h"

namespace ui {

class Production : public QObject {
    Q_OBJECT

public:
    /// The dialogs open over the window.
    Production(Workbench& bench, QWidget* window);

    /// Calls `then` once the connection is unlocked, and asks the user if it is not.
    void unlock(const std::function<void()>& then = [] {});
    void lock();

    void apply(const model::Itinerary& itinerary);
    void fix();
    /// As a replica of the primary, if one is given.
    void addNode(std::optional<model::NodeId> primary);
    void removeNode(const model::Node& node);
    void failOver(const model::Node& replica);

Q_SIGNALS:
    void lockChanged();
    void applied();

private:
    void run(std::function<model::Result<>(const Task&, client::Session&)> work);

    Workbench& bench_;
    QWidget* window_;
};

} // namespace ui
