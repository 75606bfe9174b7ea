// The real window on a real lab: what it costs when idle, how soon a write shows, how long its frames take, and
// what an hour of history costs.
#include "bench/figures.h"
#include "support/test_lab.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <ctime>
#include <random>

using namespace std::chrono_literals;
using support::WindowDriver;

namespace {

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Times frames. A frame is one painting of the window, plus all else that its thread did since the last one.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        // A chart has the window painted from within an event of its own.
        painted_ |= event->type() == QEvent::UpdateRequest;
        if (inEvent_) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        inEvent_ = true;
        const bool handled = QApplication::notify(receiver, event);
        inEvent_ = false;
        sinceLastFrame_ += millisecondsOn(timer);
        if (std::exchange(painted_, false)) {
            frames.push_back(std::exchange(sinceLastFrame_, 0));
            onFrame();
        }
        return handled;
    }

    std::vector<double> frames;
    std::function<void()> onFrame = [] {};

private:
    bool inEvent_ = false;
    bool painted_ = false;
    double sinceLastFrame_ = 0;
};

void run(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void require(bool condition) {
    if (!condition) {
        qFatal("the window did not do what the benchmark needs");
    }
}

void measureIdle() {
    constexpr auto span = 20s;
    run(3s);
    const std::clock_t before = std::clock();
    run(span);
    std::printf("idle window, all threads: %.2f%% of a core\n", 100.0 * static_cast<double>(std::clock() - before) /
                                                                    CLOCKS_PER_SEC / static_cast<double>(span.count()));
}

void measureWriteToPaint(TimedApplication& application, WindowDriver& ui) {
    const auto session = ui.window().workbench().lab()->session();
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

double residentMegabytes() {
    QFile sizes("/proc/self/statm");
    require(sizes.open(QIODevice::ReadOnly));
    return sizes.readAll().split(' ').at(1).toDouble() * 4096 / 1e6;
}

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
    return ui.window().workbench().player().recording();
}

/// Feeds the window the same real moments over and over, each with bytes of its own, until they make an hour.
void measureAnHour(WindowDriver& ui, const model::Recording& sample) {
    ui::Player& player = ui.window().workbench().player();
    ui.window().workbench().replay({});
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
            moment.sample = moment.sample
                                ? std::make_shared<model::Sample>(model::Sample{
                                      moment.sample->at + shift, moment.sample->nodes, moment.sample->imbalance})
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
        player.take(last.snapshot(), std::move(moments), sample.provenance);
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
    for (const int primaries : {3, 15}) {
        WindowDriver ui(support::labOptions("lab-node", primaries));
        ui.window().resize(1440, 900);
        require(ui.awaitLab());
        if (primaries == 3) {
            measureIdle();
            measureWriteToPaint(application, ui);
            measureMigration(application, ui);
        } else {
            measureAnHour(ui, measureGossip(application, ui));
        }
    }
}
