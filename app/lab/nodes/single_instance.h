// A standalone server, for comparison with the cluster: the lab's engine with cluster mode off. It runs for as long as
// this object lives.
#pragma once

#include "lab/lab.h"

namespace lab {

class SingleInstance {
public:
    /// `name` is the name of its subfolder in the lab's folder.
    SingleInstance(Lab& lab, QString name) : lab_(lab), name_(std::move(name)) {}
    ~SingleInstance();
    Q_DISABLE_COPY_MOVE(SingleInstance)

    /// Returns once it answers.
    model::Result<> start();
    void setFrozen(bool frozen);

    model::Endpoint endpoint() const { return {"127.0.0.1", port_.port()}; }
    /// A session that reaches only this instance. It checks the process id in INFO, since there is no node id.
    std::unique_ptr<client::Session> session() const;

private:
    Lab& lab_;
    QString name_;
    PortClaim port_;
    qint64 pid_ = 0;
    std::promise<QString> causeOfDeath_;
    std::unique_ptr<NodeProcess> process_;
};

} // namespace lab
