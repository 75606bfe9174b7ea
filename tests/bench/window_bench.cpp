// The real window on a real lab: what it costs when idle, how soon a write shows, and how long its frames and
// F5 take.
#include "bench/figures.h"
#include "bench/frames.h"
#include "support/window_driver.h"

#include <ctime>
#include <random>

using namespace bench;
using namespace std::chrono_literals;
using support::WindowDriver;

namespace {

void measureIdle() {
    constexpr auto span = 20s;
    run(3s);
    const std::clock_t before = std::clock();
    run(span);
    std::printf("idle window, all threads: %.2f%% of a core\n", 100.0 * static_cast<double>(std::clock() - before) /
                                                                    CLOCKS_PER_SEC / static_cast<double>(span.count()));
}

void measureWriteToPaint(TimedApplication& application, WindowDriver& ui) {
    const auto session = ui.window().state().source.lab()->session();
    const std::size_t slot = wire::slotOf("shop").index();
    std::minstd_rand random(std::random_device{}());
    std::vector<double> delays;
    for (int write = 0; write < 40; ++write) {
        run(std::chrono::milliseconds(random() % 300));
        const std::uint64_t before = (*ui.map("A").figures)[slot];
        QEventLoop loop;
        application.onFrame = [&] {
            if ((*ui.map("A").figures)[slot] > before) {
                loop.quit();
            }
        };
        QElapsedTimer timer;
        timer.start();
        require(!session->ask(ui.node("A").endpoint, {"SET", "{shop}" + std::to_string(write), "v"}).failed());
        loop.exec();
        delays.push_back(millisecondsOn(timer));
        application.onFrame = [] {};
    }
    bench::print("from a write to its painted cell", delays, "ms");
}

void measureMigration(TimedApplication& application, WindowDriver& ui) {
    require(ui.click("workload") && ui.type("rate", "2000") && ui.click("startWorkload"));
    require(ui.chooseFromMenu("addNode", "A primary") && ui.click("rebalance"));
    run(100ms);
    application.frames.clear();
    const QWidget* rebalance = ui.find("rebalance");
    while (!rebalance->isEnabled()) {
        run(100ms);
    }
    require(ui.text("moveStatus").startsWith("Moved 4,096 slots"));
    bench::print("a frame while 4,096 slots move under 2,000 requests/s", application.frames, "ms");
}

void measureRebuilds(WindowDriver& ui) {
    std::vector<double> times;
    for (int press = 1; press <= 100; ++press) {
        QElapsedTimer timer;
        timer.start();
        require(ui.rebuildWith("Present"));
        QCoreApplication::processEvents();
        ui.window().repaint();
        times.push_back(millisecondsOn(timer));
        run(50ms);
        if (press == 10 || press == 100) {
            std::printf("after %3d presses of F5: %.0f MB resident\n", press, residentMegabytes());
        }
    }
    bench::print("from F5 to the painted window", times, "ms");
}

} // namespace

int main(int argc, char** argv) {
    TimedApplication application(argc, argv);
    model::installTranslation();
    WindowDriver ui(support::labOptions("lab-node", 3));
    ui.window().resize(1440, 900);
    require(ui.awaitLab());
    measureIdle();
    measureWriteToPaint(application, ui);
    measureRebuilds(ui);
    measureMigration(application, ui);
}
