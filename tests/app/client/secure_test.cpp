#include "jobs/cluster/attachment.h"
#include "support/stock_cluster.h"
#include "support/test_lab.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

#include <pwd.h>
#include <unistd.h>

#include <csignal>

using namespace std::chrono_literals;
using namespace support;
using client::Target;

namespace {

/// How many nodes answer, or why none could be asked.
QString reach(const Target& target) {
    jobs::Attachment attachment;
    const auto opened = attachment.open(target);
    return opened ? QString::number(std::ranges::count_if(attachment.awaitFigures()->nodes, &model::Node::answers))
                  : model::reason(opened.failure());
}

} // namespace

#define VERIFY_REFUSED(target, words)                                                                                  \
    do {                                                                                                               \
        const QString why = reach(target);                                                                             \
        QVERIFY2(why.contains(words), qPrintable(why));                                                                \
    } while (false)

class SecureTest : public QObject {
    Q_OBJECT

public:
    explicit SecureTest(QString engine) : engine_(std::move(engine)) {}

private:
    QString path(const QString& name) const { return folder_.filePath(name); }

    bool run(const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start("sh", {"-c", line});
        return process.waitForFinished() && process.exitCode() == 0;
    }

    /// Signed by the authority, or by itself if there is none.
    bool issue(const QString& name, const QString& authority = {}, const QString& names = "DNS:cache.test") const {
        const QString signing =
            u"-CA %1.crt -CAkey %1.key -addext basicConstraints=CA:FALSE -addext subjectAltName=%2"_s.arg(authority,
                                                                                                          names);
        return run(
            u"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=%1 -keyout %1.key -out %1.crt %2"_s
                .arg(name, authority.isEmpty() ? "" : signing));
    }

    Target secure() const {
        Target target = cluster_->target();
        target.caFile = path("ca.crt");
        target.certificateFile = path("client.crt");
        target.keyFile = path("client.key");
        target.serverName = "cache.test";
        return target;
    }

    bool startSshd() {
        // As root, sshd wants its privilege separation folder.
        QDir().mkpath("/run/sshd");
        writeFile(folder_, "sshd_config",
                  u"ListenAddress 127.0.0.1:%1\nHostKey %2/host\nAuthorizedKeysFile %2/user.pub\nStrictModes no\n"
                  "UsePAM no\nPidFile none\nPasswordAuthentication no\n"_s.arg(sshPort_.number())
                      .arg(folder_.path())
                      .toUtf8());
        startProgram(sshd_, "/usr/sbin/sshd", {"-D", "-e", "-f", path("sshd_config")});
        return QTest::qWaitFor([this] { return (log_ += sshd_.readAll()).contains("Server listening"); }, timeoutMs);
    }

    /// The user's own configuration does not check host keys, which must make no difference.
    Target throughSsh(const QString& knownKey) {
        run(u"echo \"[127.0.0.1]:%1 $(cat %2)\" > known_hosts"_s.arg(sshPort_.number()).arg(knownKey));
        Target target = secure();
        target.sshHost = QString(::getpwuid(::geteuid())->pw_name) + "@jump";
        target.sshConfigFile = writeFile(
            folder_, "ssh_config",
            u"Host jump\nHostName 127.0.0.1\nPort %1\nIdentityFile %2/user\nIdentityAgent none\nBatchMode yes\n"
            "UserKnownHostsFile %2/known_hosts\nStrictHostKeyChecking no\n"_s.arg(sshPort_.number())
                .arg(folder_.path())
                .toUtf8());
        return target;
    }

    QString engine_;
    QTemporaryDir folder_;
    std::optional<StockCluster> cluster_;
    ReservedPort sshPort_;
    QProcess sshd_;
    QByteArray log_;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(issue("ca") && issue("other") && issue("server", "ca") && issue("client", "ca") &&
                issue("local", "ca", "DNS:localhost"));
        QVERIFY(run("ssh-keygen -q -t ed25519 -N '' -f host && ssh-keygen -q -t ed25519 -N '' -f user") && startSshd());
        cluster_.emplace(engine_, 0,
                         QStringList{"--tls-ca-cert-file", path("ca.crt"), "--tls-cert-file", path("server.crt"),
                                     "--tls-key-file", path("server.key")},
                         QStringList{"--tls", "--cacert", path("ca.crt"), "--cert", path("client.crt"), "--key",
                                     path("client.key")});
        QVERIFY(cluster_->isReady());
    }

    void cleanupTestCase() {
        sshd_.kill();
        sshd_.waitForFinished();
    }

    void aPrivateAuthorityAndAClientCertificateReachEveryNode() { QCOMPARE(reach(secure()), "3"); }

    void aServerThatIsNotVerifiedNeverGetsThePassword() {
        Target target = secure();
        target.password = "s3cret";
        target.caFile = path("other.crt");
        VERIFY_REFUSED(target, "certificate");
        target.caFile.clear();
        VERIFY_REFUSED(target, "certificate");
        target.caFile = path("ca.crt");
        target.serverName = "elsewhere.test";
        VERIFY_REFUSED(target, "host name did not match");
        QVERIFY(!cluster_->ask(0, "INFO commandstats").contains("cmdstat_auth"));
    }

    void mistakesInTheSetUpAreNamed() {
        VERIFY_REFUSED(cluster_->target(), "expects TLS");
        Target target = secure();
        target.keyFile = path("client.crt");
        VERIFY_REFUSED(target, "client.crt: holds no RSA or EC private key");
        target.certificateFile = target.keyFile = {};
        VERIFY_REFUSED(target, "certificate");
        target.caFile = path("missing.crt");
        VERIFY_REFUSED(target, "missing.crt: No such file");
    }

    void tlsGoesThroughAJumpHostWhichComesBackAfterALoss() {
        jobs::Attachment attachment;
        QVERIFY_DONE(attachment.open(throughSsh("host.pub")));
        QVERIFY(attachment.watch().waitUntil(&model::Snapshot::isSettled, 30s));
        const auto logins = [this] {
            sshd_.waitForReadyRead(10);
            return (log_ += sshd_.readAll()).count("Accepted publickey");
        };
        QTRY_COMPARE(logins(), 1);
        const QByteArray sessions = readFile(u"/proc/%1/task/%1/children"_s.arg(sshd_.processId()));
        // Each login is a process group of its own.
        const pid_t login = sessions.split(' ').front().toInt();
        QVERIFY(login > 1 && ::kill(-login, SIGKILL) == 0);
        QTRY_COMPARE_WITH_TIMEOUT(logins(), 2, timeoutMs);
        QVERIFY(attachment.watch().waitUntil(&model::Snapshot::isSettled, 30s));
    }

    /// The ssh on the path holds back each request for a forwarding until the test lets it go.
    void aSlowForwardingHoldsUpNoOtherWork() {
        const QString script = u"#!/bin/sh\n"
                               "case \"$*\" in *'-O forward'*)\n"
                               "    touch %1/asked; until [ -e %1/go ]; do sleep 0.05; done\n"
                               "esac\n"
                               "exec %2 \"$@\"\n"_s.arg(folder_.path(), QStandardPaths::findExecutable("ssh"));
        QVERIFY(run("mkdir slow") && !writeFile(folder_, "slow/ssh", script.toUtf8()).isEmpty() &&
                run("chmod +x slow/ssh"));
        const QByteArray usualPath = qgetenv("PATH");
        const QScopeGuard restore([&] { qputenv("PATH", usualPath); });
        qputenv("PATH", path("slow").toUtf8() + ':' + usualPath);

        jobs::Attachment attachment;
        auto opened =
            std::async(std::launch::async, [&, target = throughSsh("host.pub")] { return attachment.open(target); });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("asked")), timeoutMs);
        // This answer needs both the I/O thread and the attachment's mutex.
        QVERIFY(model::displayReply(attachment.session()->ask({}, {"PING"})).contains("not the address of a member"));
        QVERIFY(run("touch go"));
        const model::Result<> outcome = opened.get();
        QVERIFY_DONE(outcome);
        QVERIFY(attachment.watch().waitUntil(&model::Snapshot::isSettled, 30s));
    }

    void aJumpHostWithAnUnknownOrChangedKeyIsRefused() {
        VERIFY_REFUSED(throughSsh("user.pub"), "Host key verification failed");
        VERIFY_REFUSED(throughSsh("/dev/null"), "Host key verification failed");
    }

    void announcedAddressesCanBeMapped() {
        const auto [port, busPort] = *lab::PortClaim::nextPair(9501);
        const ReservedPort closed;
        const StockServer server(port.port(),
                                 {"--cluster-enabled", "yes", "--cluster-announce-ip", "127.0.0.1",
                                  "--cluster-announce-port", QString::number(closed.number())},
                                 engine_);
        QVERIFY(server.awaitAnswer());
        Target target{server.endpoint()};
        QCOMPARE(reach(target), "0");
        target.mappings << u"127.0.0.1:%1=localhost:%2"_s.arg(closed.number()).arg(port.port());
        QCOMPARE(reach(target), "1");
    }

    void aMappingToAnotherNodeIsNotBelieved() {
        Target target = secure();
        target.mappings << (*cluster_)[1].endpoint().text() + '=' + (*cluster_)[2].endpoint().text();
        QCOMPARE(reach(target), "2");
    }

    void theCertificateOfTheSeedsNameServesForAll() {
        cluster_->askAll(u"CONFIG SET tls-cert-file %1 tls-key-file %2"_s.arg(path("local.crt"), path("local.key")));
        if (!cluster_->ask(0, "CONFIG GET tls-cert-file").contains("local")) {
            QSKIP("Redis 6 cannot change a certificate and its key at once");
        }
        Target target = secure();
        target.serverName.clear();
        VERIFY_REFUSED(target, "host name did not match");
        target.seed.host = "localhost";
        QCOMPARE(reach(target), "3");
    }

    void ipv6IsReached() {
        if (!QTcpServer().listen(QHostAddress::LocalHostIPv6)) {
            QSKIP("This machine has no IPv6 loopback");
        }
        const auto [port, busPort] = *lab::PortClaim::nextPair(9501);
        const StockServer server(port.port(), {"--cluster-enabled", "yes", "--bind", "127.0.0.1", "::1"}, engine_);
        Target target;
        QVERIFY(server.awaitAnswer() && target.setAddress(u"redis://[::1]:%1"_s.arg(port.port())));
        QCOMPARE(reach(target), "1");
    }

    void aUrlGivesItsParts_data() {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("parts");
        QTest::newRow("plain") << "cache.test:7001" << "cache.test:7001   0";
        QTest::newRow("default port") << "rediss://cache.test" << "cache.test:6379   1";
        QTest::newRow("login") << "redis://dba:p%40ss@cache.test:7001/0" << "cache.test:7001 dba p@ss 0";
        QTest::newRow("password alone") << "redis://pass@cache.test" << "cache.test:6379  pass 0";
        QTest::newRow("unescaped") << "REDIS://:a/b#c@d@[2001:db8::1]:7001" << "[2001:db8::1]:7001  a/b#c@d 0";
        QTest::newRow("bare IPv6") << "2001:db8::1:7001" << "[2001:db8::1]:7001   0";
        QTest::newRow("bad port") << "redis://:secret@cache.test:99999" << "";
    }

    void aUrlGivesItsParts() {
        QFETCH(QString, url);
        Target target;
        const bool parsed = static_cast<bool>(target.setAddress(url));
        QTEST(parsed ? u"%1 %2 %3 %4"_s.arg(target.seed.text(), target.user, target.password.c_str(),
                                            QString::number(target.usesTls))
                     : QString(),
              "parts");
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    int failures = 0;
    for (const QString& engine : stockEngines()) {
        SecureTest test(engine);
        failures += QTest::qExec(&test, argc, argv);
    }
    return failures;
}

#include "secure_test.moc"
