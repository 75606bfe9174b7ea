#include "state/cluster/cluster_findings.h"
#include "support/state_fixture.h"
#include "support/stock_tools.h"

using namespace support;
using Remedy = model::Finding::Remedy;

/// One lab serves all. Each step begins where the last one ended.
class ClusterStateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<StateFixture> fixture_;

    state::WindowState& state() const { return **fixture_; }

    std::optional<model::Finding> findingWith(Remedy remedy) const {
        const model::Findings findings = state::clusterFindings(state().source, state().player, state().labActions);
        const auto found = std::ranges::find(findings, remedy, &model::Finding::remedy);
        return found == findings.end() ? std::nullopt : std::optional(*found);
    }

private Q_SLOTS:
    void initTestCase() {
        model::installTranslation("en");
        fixture_ = std::make_unique<StateFixture>();
        QVERIFY(fixture_->openLab());
        QVERIFY(state().workloads.summary().startsWith("50,000 of 50,000 written"));
    }

    void aTranscriptKeepsItsLatestLines() {
        state::Transcript transcript;
        for (std::size_t line = 0; line <= state::Transcript::maxLines; ++line) {
            transcript.addLine(QString::number(line), state::Tone::Plain);
        }
        QCOMPARE(transcript.lines().size(), state::Transcript::maxLines);
        QCOMPARE(transcript.lines().front().text, "1");
    }

    void theConsoleSendsInOrderAndForgetsPasswords() {
        state::ConsoleController& console = state().console;
        console.addressee = fixture_->node("A").id;
        QVERIFY(console.submit("SET foobar first") && console.submit("AUTH s3cret") && console.submit("GET foobar"));
        QVERIFY(!console.submit("GET \"unclosed"));
        EVENTUALLY(textOf(console.transcript()).endsWith("\"first\""));
        QVERIFY(textOf(console.transcript()).contains("→ followed to C"));
        QVERIFY(!textOf(console.transcript()).contains("s3cret"));
        QCOMPARE(console.history(), QStringList({"SET foobar first", "GET foobar"}));

        QVERIFY(console.submit("MSET k2 a k3 b"));
        EVENTUALLY(console.suggestion());
        QCOMPARE(console.suggestion()->line, "MSET {k}2 a {k}3 b");
    }

    void aSlotIsListedAndOnlyTheLatestRequestCounts() {
        state::SlotInspector& inspector = state().slotInspector;
        inspector.list(fixture_->node("A").id, model::Slot(1));
        inspector.list(fixture_->node("C").id, wire::slotOf("foobar"));
        EVENTUALLY(inspector.listing());
        QVERIFY_DONE(*inspector.listing());
        QCOMPARE(std::ranges::count((*inspector.listing())->keys, "foobar", &model::SlotListing::Key::name), 1);
        EVENTUALLY(textOf(state().commandLog).contains("KEYSINSLOT 12325"));
    }

    void anOutcomeBelongsToTheScriptThatRan() {
        state::ExperimentController& experiments = state().experiments;
        experiments.setScript("MSET k2 a k3 b");
        QCOMPARE(experiments.keys(), (std::vector<std::string>{"k2", "k3"}));
        experiments.run();
        EVENTUALLY(!experiments.isRunning());
        QVERIFY(std::get<lab::Outcome>(experiments.outcome()).tagWouldHelp);

        experiments.setScript(experiments.scriptWithSharedTag());
        experiments.run();
        experiments.setScript("GET k2");
        EVENTUALLY(!experiments.isRunning());
        QVERIFY(std::holds_alternative<std::monostate>(experiments.outcome()));
        QCOMPARE(redisCli(fixture_->node("A").endpoint, {"-c", "GET", "{k}3"}), "b");
    }

    void oneMoveRunsAtATimeAndCanBePaused() {
        state::LabActions& actions = state().labActions;
        const model::SlotSet slots = wire::toSet({{model::Slot(0), model::Slot(19)}});
        actions.setSlotsPerSecond(jobs::Pace::stepByStep);
        actions.moveSlots(slots, fixture_->node("B").id);
        EVENTUALLY(actions.progress());
        actions.perform("rebalance");
        QVERIFY(state().errors.message().contains("“Move 20 slots” is still under way"));
        QCOMPARE(actions.progress()->slotsMoved, 0U);
        actions.setSlotsPerSecond(jobs::Pace::fullSpeed);
        EVENTUALLY(actions.summary().startsWith("Moved 20 slots"));
        EVENTUALLY(state().player.snapshot()->ownerOf(model::Slot(19))->name == "B");
    }

    void theIncidentNamesItsTag() {
        state().experiments.choose(static_cast<int>(lab::experiments().size()));
        state().experiments.run();
        EVENTUALLY(state().player.history().culprits().contains(wire::slotOf("shop")));
        QCOMPARE(state().player.history().culprits().at(wire::slotOf("shop")).name, "shop");
        state().workloads.stop();
        EVENTUALLY(state().workloads.title().isEmpty());
    }

    void aFindingsRemedyRevivesTheNode() {
        state().labActions.perform("kill", fixture_->node("C2").id);
        EVENTUALLY(findingWith(Remedy::Revive));
        state::applyRemedy(state().labActions, *findingWith(Remedy::Revive));
        EVENTUALLY(fixture_->node("C2").answers() && !findingWith(Remedy::Revive));
    }

    void theLatestTwoTrialsAreKept() {
        state::TrialController& trials = state().trials;
        QCOMPARE(trials.victims(), QStringList({"A", "B", "C"}));
        trials.form.fault = static_cast<int>(model::TrialPlan::Fault::Manual);
        for (int run = 0; run < 2; ++run) {
            trials.start();
            EVENTUALLY(trials.latest() && trials.latest()->count(model::ShardTrial::Outcome::Acknowledged) > 0);
            trials.stop();
            EVENTUALLY(!trials.isRunning());
        }
        QVERIFY(trials.previous() && trials.latest() && trials.previous()->began < trials.latest()->began);
    }

    void outsideALabAMoveIsOnlyDrafted() {
        state().source.readFiles({SLOTLAB_CASES_DIR "/topology/healthy.txt"});
        EVENTUALLY(state().source.isOpen());
        QVERIFY(state().console.transcript().lines().empty() && !state().slotInspector.request());
        state().labActions.moveSlots(wire::toSet({{model::Slot(0), model::Slot(9)}}), fixture_->node("B").id);
        QVERIFY(state().labActions.draft());
        QCOMPARE(state().labActions.summary(), "A draft, to move 10 slots. Nothing was sent.");
    }

    void cleanupTestCase() { fixture_.reset(); }
};

QTEST_GUILESS_MAIN(ClusterStateTest)
#include "cluster_state_test.moc"
