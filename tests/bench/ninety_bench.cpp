// Whether ninety nodes that share the machine with a workload and the watch take each other for dead.
#include "support/test_lab.h"

#include <thread>

using namespace std::chrono_literals;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    constexpr auto span = 120s;
    support::TestLab lab;
    if (const auto started = lab.start(support::labOptions("lab-node", 30, 2)); !started) {
        qFatal("%s", started.failure().message.c_str());
    }
    lab::Workload workload = lab::starterData();
    workload.perSecond = 2000;
    std::jthread writer([&](const std::stop_token& stop) {
        std::ignore = lab::runWorkload(lab.lab, workload, stop, [](const auto&) {});
    });
    std::this_thread::sleep_for(span);
    const model::Recording recording = lab.recording();
    const auto count = [&](model::Event::Kind kind) {
        return std::ranges::count(recording.milestones(), kind, [](const auto& each) { return each.event.kind; });
    };
    std::printf("90 nodes under 2,000 requests/s for %ld s: %td suspicions, %td failures, %td failovers\n",
                span.count(), count(model::Event::Kind::Suspected), count(model::Event::Kind::Failed),
                count(model::Event::Kind::Promoted));
}
