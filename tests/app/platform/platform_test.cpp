// The descriptor owner, and the locks and port reservations that last as long as a descriptor.
#include "platform/child_process.h"
#include "platform/loopback_port.h"
#include "platform/named_lock.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

using platform::Descriptor;
using platform::Transport;

class PlatformTest : public QObject {
    Q_OBJECT

    const std::string lockName_ = "slotlab-test/" + std::to_string(QCoreApplication::applicationPid());

    bool isLockFree() const { return platform::tryNamedLock(lockName_)->isValid(); }

private Q_SLOTS:
    void aNamedLockIsHeldUntilItsLastOwnerIsDestroyed() {
        {
            Descriptor owner;
            {
                auto lock = platform::tryNamedLock(lockName_);
                QVERIFY(lock && lock->isValid());
                QVERIFY(!isLockFree());
                owner = std::move(*lock);
            }
            QVERIFY(!isLockFree());
        }
        QVERIFY(isLockFree());
    }

    void aChildProcessInheritsNeitherALockNorItsDuplicate() {
        QProcess child;
        platform::killWithParent(child);
        {
            const auto lock = platform::tryNamedLock(lockName_);
            const Descriptor duplicate = platform::duplicateDescriptor(lock->number());
            QVERIFY(duplicate.isValid());
            child.start("cat", QStringList());
            // An echo proves that the child is past exec.
            child.write("x");
            QVERIFY(child.waitForReadyRead());
        }
        QVERIFY(isLockFree());
        child.closeWriteChannel();
        QVERIFY(child.waitForFinished());
    }

    void aUdpPortIsReservedWhileItsDescriptorIsOpen() {
        std::uint16_t port = 25000;
        Descriptor socket = platform::bindLoopbackPort(Transport::Udp, port);
        while (!socket.isValid() && port < 25999) {
            socket = platform::bindLoopbackPort(Transport::Udp, ++port);
        }
        QVERIFY(socket.isValid());
        QVERIFY(!platform::bindLoopbackPort(Transport::Udp, port).isValid());
        socket = Descriptor();
        QVERIFY(platform::bindLoopbackPort(Transport::Udp, port).isValid());
    }
};

QTEST_GUILESS_MAIN(PlatformTest)
#include "platform_test.moc"
