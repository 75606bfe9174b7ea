// The frames of each scene on a projector of 1920 × 1080, and of the overview of 500 shards.
#include "bench/figures.h"
#include "bench/frames.h"
#include "model/topology/agreement.h"
#include "support/files.h"
#include "support/topology_text.h"
#include "support/window_driver.h"

#include <ctime>
#include <random>

using namespace bench;
using namespace std::chrono_literals;
using namespace support;

namespace {

/// Unlike QTest's wait, this sleeps in the event loop.
void runUntil(const std::function<bool()>& condition) {
    for (const QDeadlineTimer deadline(60s); !condition(); run(50ms)) {
        require(!deadline.hasExpired());
    }
}

void measure(TimedApplication& application, const char* what, const std::function<void()>& play) {
    run(500ms);
    application.frames.clear();
    play();
    print(what, application.frames, "ms");
}

void measureScenes(TimedApplication& application) {
    WindowDriver ui(labOptions());
    ui.window().setGeometry(0, 0, 1920, 1080);
    require(ui.awaitLab() && ui.rebuildWith("Present"));
    state::WindowState& state = ui.window().state();
    const auto isStable = [&] {
        return state.labActions.reshaping().isEmpty() && ui.snapshot()->isSettled() && state.player.showsPresent();
    };
    run(5s);
    const std::clock_t before = std::clock();
    run(20s);
    std::printf("idle on stage, all threads: %.2f%% of a core\n",
                100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 20);

    state.experiments.choose(static_cast<int>(lab::experiments().size()));
    measure(application, "a skew grows", [&] {
        state.experiments.run();
        run(15s);
    });
    measure(application, "5,462 slots move", [&] {
        state.labActions.moveSlots(wire::toSet(ui.node("B").slots) >> 1 & wire::toSet(ui.node("B").slots),
                                   ui.node("C").id);
        runUntil(isStable);
    });
    state.labActions.setSlotsPerSecond(jobs::Pace::stepByStep);
    state.labActions.moveSlots(wire::toSet({{model::Slot(0), model::Slot(99)}}), ui.node("B").id);
    measure(application, "slots move step by step", [&] {
        for (int step = 0; step < 300; ++step) {
            state.labActions.allowStep();
            run(80ms);
        }
    });
    state.labActions.setSlotsPerSecond(jobs::Pace::fullSpeed);
    runUntil(isStable);
    const auto failOver = [&](const char* fault, const char* remedy, const QString& primary) {
        const model::NodeId id = ui.node(primary).id;
        state.labActions.perform(fault, id);
        runUntil([&] { return ui.node(primary + '2').isPrimary(); });
        run(2s);
        state.labActions.perform(remedy, id);
        runUntil(isStable);
    };
    require(ui.press(Qt::ALT | Qt::Key_3));
    measure(application, "a failover", [&] { failOver("kill", "revive", "A"); });
    require(ui.press(Qt::ALT | Qt::Key_2));
    measure(application, "a partition", [&] { failOver("isolate", "heal", "C"); });
    require(ui.press(Qt::ALT | Qt::Key_4));
    measure(application, "slots over time, played at 8 times the speed", [&] {
        state.player.setSpeed(8);
        for (int time = 0; time < 2; ++time) {
            state.player.seek(state.player.recording().begin());
            state.player.togglePlaying();
            runUntil(isStable);
        }
    });
    require(ui.rebuildWith("Present"));
}

/// No machine here runs 1,000 nodes, so a saved topology gets random loads, five times a second.
void measureOverview(TimedApplication& application) {
    const QTemporaryDir folder;
    WindowDriver ui;
    ui.window().setGeometry(0, 0, 1920, 1080);
    state::WindowState& state = ui.window().state();
    state.source.readFiles({writeFile(folder, "nodes.txt", topologyText(500))});
    runUntil([&] { return state.source.isOpen(); });
    state.navigation.showPage(state::Page::Cluster);
    require(ui.click("byKeys") && ui.find("overview"));
    std::minstd_rand random(std::random_device{}());
    std::vector<model::SnapshotPtr> snapshots;
    for (int count = 0; count < 20; ++count) {
        model::PerSlot keys;
        for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
            keys.set(slot, 1 + random() % (slot % 500 == 0 ? 2000 : 200));
        }
        auto snapshot = std::make_shared<model::Snapshot>(*ui.snapshot());
        for (model::Node& node : snapshot->nodes) {
            model::giveFigures(node, model::Metric::Keys, &keys);
        }
        snapshots.push_back(snapshot);
    }
    measure(application, "the overview of 500 shards, all changing", [&] {
        QTimer polls;
        polls.callOnTimeout([&, next = std::size_t{0}]() mutable {
            state.player.append(snapshots[next++ % snapshots.size()], {}, {});
        });
        polls.start(200);
        run(30s);
    });
}

} // namespace

int main(int argc, char** argv) {
    TimedApplication application(argc, argv);
    model::installTranslation();
    measureScenes(application);
    measureOverview(application);
}
