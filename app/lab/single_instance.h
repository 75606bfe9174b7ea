// The lab's engine with clustering off, for comparison. It runs for as long as this object lives.
#pragma once

#include "lab/lab.h"

namespace lab {

class SingleInstance {
public:
    explicit SingleInstance(Lab& lab) : lab_(lab) {}
    ~SingleInstance();
    Q_DISABLE_COPY_MOVE(SingleInstance)

    /// Returns once it answers.
    model::Result<> start();
    void setFrozen(bool frozen);

    model::Endpoint endpoint() const { return {"127.0.0.1", port_.port()}; }
    /// Reaches this instance, proven by its process id, and nothing else.
    std::unique_ptr<client::Session> session() const;

private:
    Lab& lab_;
    PortClaim port_;
    qint64 pid_ = 0;
    std::promise<QString> causeOfDeath_;
    std::unique_ptr<NodeProcess> process_;
};

} // namespace lab
