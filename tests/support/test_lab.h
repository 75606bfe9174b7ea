// A running lab for a test, which keeps the events and finds nodes by name.
#pragma once

#include "lab/actions.h"
#include "lab/workload.h"

#include <QTest>

#define QVERIFY_DONE(expression)                                                                                       \
    do {                                                                                                               \
        const auto& outcome_ = (expression);                                                                           \
        QVERIFY2(outcome_, outcome_ ? "" : outcome_.failure().message.c_str());                                        \
    } while (false)

namespace support {

inline constexpr int patienceMs = 30000;

/// Away from the ports that a developer's own lab would take.
lab::Options labOptions(const QString& engine = "lab-node", int primaries = 3, int replicas = 1);
/// A row for lab-node, and one for the real server as its judge, in the column "engine".
void addEngineRows();

class TestLab {
public:
    model::Result<> start(const lab::Options& options);
    model::Result<> perform(std::string_view action, const QString& node = {});
    model::Result<> fill(const lab::Workload& workload);

    /// As of the latest snapshot.
    model::Node node(const QString& name) const;
    bool becomes(const jobs::Watch::Condition& condition);
    model::SnapshotPtr fresh();
    /// The events so far, described.
    QStringList story() const;
    model::Events events() const;
    /// The sum of what redis-cli gets for DBSIZE from each primary.
    int countKeys();

private:
    mutable std::mutex mutex_;
    model::Events events_;

public:
    lab::Lab lab{[this](const model::SnapshotPtr&, const model::Events& events) {
        const std::scoped_lock lock(mutex_);
        events_.insert(events_.end(), events.begin(), events.end());
    }};
};

} // namespace support
