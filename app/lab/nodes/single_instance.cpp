#include "lab/nodes/single_instance.h"

#include "client/info.h"

namespace lab {

SingleInstance::~SingleInstance() {
    lab_.supervisor().processThread().call([this] { process_.reset(); });
    lab_.supervisor().folder().nodeDir(name_).removeRecursively();
}

model::Result<> SingleInstance::start() {
    using namespace std::chrono_literals;
    const Supervisor& supervisor = lab_.supervisor();
    port_ = TRY(claimPrivatePort());
    TRY(supervisor.folder().clearNodeDir(name_));
    supervisor.processThread().call([&] {
        process_ =
            std::make_unique<NodeProcess>(supervisor.engine(), supervisor.folder().nodeDir(name_), port_.port(),
                                          QStringList{u"--cluster-enabled"_s, u"no"_s, u"--save"_s, QString()},
                                          [this](const model::Note& cause) { causeOfDeath_.set_value(cause.text()); });
        pid_ = process_->pid();
    });
    auto death = causeOfDeath_.get_future();
    const auto probe = session();
    const model::Time deadline = model::Clock::now() + 10s;
    for (model::Reply reply; (reply = probe->ask(endpoint(), {"PING"})).failed();) {
        const bool died = death.wait_for(3ms) == std::future_status::ready;
        if (died || model::Clock::now() > deadline) {
            return model::fail(
                Tr::tr("The single instance could not start. %1").arg(died ? death.get() : model::displayReply(reply)));
        }
    }
    return {};
}

void SingleInstance::setFrozen(bool frozen) {
    lab_.supervisor().processThread().call([&] { frozen ? process_->freeze() : process_->resume(); });
}

std::unique_ptr<client::Session> SingleInstance::session() const {
    client::Route route{endpoint(),
                        {"INFO", "server"},
                        [pid = pid_](const model::Reply& reply) {
                            return client::Info(reply).number("process_id") == static_cast<std::uint64_t>(pid);
                        },
                        model::Note(model::Note::Kind::OtherServerAnswers)};
    return std::make_unique<client::Session>(lab_.io(), [route](const model::Endpoint&) { return route; });
}

} // namespace lab
