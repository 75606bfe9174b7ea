#include "support/stock_cluster.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QLabel>

#include <csignal>

using namespace support;

class OnCallWindowTest : public QObject {
    Q_OBJECT

    /// Opens the card of this finding, and presses its button.
    bool pressRemedyOf(const QString& title) {
        for (const QLabel* label : ui_->window().findChildren<QLabel*>("finding")) {
            if (label->isVisible() && label->text().contains(title)) {
                QWidget* card = label->parentWidget();
                return (ui_->find("remedy", card) || ui_->click("toggleFinding", card)) && ui_->click("remedy", card);
            }
        }
        return false;
    }

    StockCluster cluster_{"redis-server"};
    std::unique_ptr<WindowDriver> ui_;

private Q_SLOTS:
    void initTestCase() {
        // The keychain of whoever runs the tests is not theirs to write to.
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        model::installTranslation();
        QVERIFY(cluster_.isReady() && cluster_.fill(20'000, incidentKey));
        ui_ = std::make_unique<WindowDriver>();
    }

    void cleanupTestCase() { ui_.reset(); }

    void withoutInfoTheClusterIsNotCalledOk() {
        cluster_.askAll("ACL SETUSER dba on nopass ~* +@all -info");
        QVERIFY(ui_->chooseFromMenu("source", "Connect") && ui_->type("address", cluster_.target().seed.text()) &&
                ui_->type("user", "dba") && !ui_->find("ssh"));
        QTest::keyClick(ui_->find("saveConnection"), Qt::Key_Space);
        ui_->shoot("connect");
        QVERIFY(ui_->click("connect") && ui_->chooseTab("Cluster"));
        EVENTUALLY_SHOWS("health", "partly checked");
        ui_->shoot("partly-checked");

        cluster_.askAll("ACL SETUSER dba +info");
        QVERIFY(ui_->click("checkAgain"));
        EVENTUALLY(ui_->text("health") == "● ok" && !ui_->find("checkAgain"));
    }

    void aMissingReplicaLeadsToAddingOne() {
        QVERIFY(pressRemedyOf("No replica") && ui_->click("confirm"));
        EVENTUALLY(QApplication::activeModalWidget() &&
                   QApplication::activeModalWidget()->windowTitle() == "Add a replica of A");
        QApplication::activeModalWidget()->close();
    }

    void aFullNodeLeadsToTheTagThatFillsIt() {
        QCOMPARE(cluster_.ask(0, "CONFIG SET maxmemory 4mb"), "OK");
        EVENTUALLY_SHOWS("finding", "A is out of memory");
        ui_->shoot("full");
        QVERIFY(pressRemedyOf("out of memory"));
        EVENTUALLY(ui_->rows("tags").value(0).startsWith("{shop}|3808|A|"));
    }

    void aSavedConnectionOffersTheOtherNodesWhenItsOwnIsDown() {
        ::kill(static_cast<pid_t>(pidOf(cluster_[0].endpoint())), SIGKILL);
        ui_->window().state().source.reopen();
        EVENTUALLY(ui_->find("otherNode"));
        ui_->shoot("other-node");
        QVERIFY(ui_->chooseFromMenu("otherNode", cluster_[1].endpoint().text()));
        EVENTUALLY_SHOWS("source", cluster_[1].endpoint().text() + " · 3 nodes");
    }
};

QTEST_MAIN(OnCallWindowTest)
#include "on_call_window_test.moc"
