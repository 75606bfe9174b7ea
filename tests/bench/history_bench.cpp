// The real window on a lab of 30 nodes: its frames while they gossip and fail over, and what an hour of that costs.
#include "bench/figures.h"
#include "bench/frames.h"
#include "support/window_driver.h"

#include <random>

using namespace bench;
using namespace std::chrono_literals;
using support::WindowDriver;

namespace {

/// Gives what was recorded meanwhile: a failover in every twenty seconds, under a workload.
model::Recording measureGossip(TimedApplication& application, WindowDriver& ui) {
    require(ui.chooseTab("Network"));
    run(2s);
    application.frames.clear();
    run(10s);
    bench::print("a frame while 30 nodes gossip", std::exchange(application.frames, {}), "ms");
    require(ui.click("workload") && ui.type("rate", "200") && ui.type("count", "2000") && ui.click("startWorkload"));
    for (const char* victim : {"A", "B"}) {
        ui.clickNode(victim);
        require(ui.click("split"));
        run(10s);
        require(ui.click("heal"));
        run(10s);
    }
    bench::print("a frame while one of them is isolated and replaced", application.frames, "ms");
    return ui.window().state().player.recording();
}

/// Feeds the window the same real moments over and over, each with bytes of its own, until they make an hour.
void measureAnHour(WindowDriver& ui, const model::Recording& sample) {
    std::printf("the whole app with 30 nodes, after a minute: %.0f MB resident\n", residentMegabytes());
    state::Player& player = ui.window().state().player;
    ui.window().state().source.replay({});
    player.reset();
    const auto copyOf = [](const QByteArray& bytes) { return QByteArray(bytes.constData(), bytes.size()); };
    model::Playhead last;
    last.seek(sample, sample.end());
    const model::Clock::duration length = sample.end() - sample.begin() + 1ms;
    for (model::Clock::duration shift{}; shift < 1h; shift += length) {
        std::vector<model::Moment> moments(sample.moments().begin(), sample.moments().end());
        for (model::Moment& moment : moments) {
            moment.at += shift;
            moment.change = copyOf(moment.change);
            moment.sample =
                moment.sample
                    ? std::make_shared<model::Sample>(model::Sample{moment.sample->at + shift, moment.sample->nodes,
                                                                    moment.sample->imbalance, moment.sample->bands})
                    : nullptr;
            for (model::Event& event : moment.events) {
                event.at += shift;
                if (event.frame) {
                    const auto frame = std::make_shared<model::Frame>(*event.frame);
                    frame->packed = copyOf(frame->packed);
                    event.frame = frame;
                }
            }
        }
        player.append(last.snapshot(), std::move(moments), sample.provenance);
    }
    const model::Recording& hour = player.recording();
    std::vector<double> seeks;
    std::minstd_rand random(std::random_device{}());
    require(ui.chooseTab("Slots"));
    for (int count = 0; count < 200; ++count) {
        QElapsedTimer timer;
        timer.start();
        player.seek(hour.begin() + (hour.end() - hour.begin()) / 10000 * (random() % 10000));
        QApplication::processEvents();
        seeks.push_back(millisecondsOn(timer));
    }
    bench::print("a seek in an hour of 30 nodes, until it is painted", seeks, "ms");
    std::printf("kept: %.0f minutes, %zu moments, %.0f MB; the whole app: %.0f MB resident\n",
                std::chrono::duration<double>(hour.end() - hour.begin()).count() / 60, hour.moments().size(),
                static_cast<double>(hour.memoryBytes()) / 1e6, residentMegabytes());
}

} // namespace

int main(int argc, char** argv) {
    TimedApplication application(argc, argv);
    model::installTranslation();
    WindowDriver ui(support::labOptions("lab-node", 15));
    ui.window().resize(1440, 900);
    require(ui.awaitLab());
    measureAnHour(ui, measureGossip(application, ui));
}
