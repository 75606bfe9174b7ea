// The real window on 30 nodes under load, with random faults and migrations, for SLOTLAB_MINUTES or half an hour.
#include "bench/figures.h"
#include "bench/frames.h"
#include "support/window_driver.h"

#include <QDir>

#include <random>

using namespace bench;
using namespace std::chrono_literals;

namespace {

class RandomFaults {
public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed): each run gets the same faults
    explicit RandomFaults(support::WindowDriver& ui) : ui_(ui), labActions_(ui.window().state().labActions) {}

    /// One fault or move, and then time to get over it.
    void injectNext() {
        require(ui_.chooseTab(random_() % 2 == 0 ? "Slots" : "Network"));
        const model::Node victim = anyNode();
        if (const auto kind = random_() % 6; kind < 2) {
            const std::size_t first = random_() % (wire::slotCount - 500);
            labActions_.moveSlots(wire::toSet({{model::Slot(first), model::Slot(first + 400)}}),
                                  victim.primary.value_or(victim.id));
            run(8s);
            ++moves;
        } else {
            labActions_.perform(std::array{"kill", "freeze", "isolate", "delay"}.at(kind - 2), {{victim.id}, 300ms});
            run(7s);
            labActions_.perform(kind < 4 ? "revive" : "heal", victim.id);
            run(5s);
            ++faults;
        }
    }

    int moves = 0;
    int faults = 0;

private:
    model::Node anyNode() { return ui_.snapshot()->nodes.at(random_() % ui_.snapshot()->nodes.size()); }

    support::WindowDriver& ui_;
    state::LabActions& labActions_;
    std::minstd_rand random_;
};

} // namespace

int main(int argc, char** argv) {
    TimedApplication application(argc, argv);
    model::installTranslation();
    support::WindowDriver ui(support::labOptions("lab-node", 15));
    require(ui.awaitLab() && ui.click("workload") && ui.type("rate", "1000") && ui.type("count", "20000") &&
            ui.click("startWorkload"));
    const int minutes = qEnvironmentVariable("SLOTLAB_MINUTES", "30").toInt();
    RandomFaults randomFaults(ui);
    QElapsedTimer clock;
    clock.start();
    for (int minute = 3; minute <= minutes; minute += 3) {
        while (clock.elapsed() < minute * 60'000LL) {
            randomFaults.injectNext();
        }
        const double timeline = static_cast<double>(ui.window().state().player.recording().memoryBytes()) / 1e6;
        std::printf(
            "minute %2d: %3d faults, %3d moves; %4.0f MB resident, of which the timeline %3.0f; %4u descriptors; "
            "%s keys\n",
            minute, randomFaults.faults, randomFaults.moves, residentMegabytes(), timeline,
            QDir("/proc/self/fd").count(),
            qPrintable(
                model::orUnavailable(model::totalLoad(*ui.snapshot(), model::Metric::Keys), model::formatCount)));
        bench::print("           a frame", std::exchange(application.frames, {}), "ms");
    }
}
