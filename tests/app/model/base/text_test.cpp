#include "model/base/command_table.h"

#include <QTest>

#include <random>

using namespace std::string_literals;
using model::Command;
using model::Reply;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { model::installTranslation(); }

    void bytesThatAreNotUtf8AreEscaped() {
        QCOMPARE(model::escapeBytes("用户:é"), "用户:é");
        QCOMPARE(model::escapeBytes("a\\b\xfe\xe7\x94"), R"(a\\b\xfe\xe7\x94)");
        QCOMPARE(model::escapeBytes("\xc0\x80\xed\xa0\x80"), R"(\xc0\x80\xed\xa0\x80)");
        QCOMPARE(model::escapeBytes("\xef\xbb\xbfk\n\0"s), QChar(0xfeff) + u"k\n"_s + QChar(0));
    }

    void controlCharactersNeverReachTheScreen() {
        QCOMPARE(model::displayBytes("\x1b[2J\n\0"s), R"(\x1b[2J\x0a\x00)");
        QCOMPARE(model::displayBytes("a\xe2\x80\xae"s + "b\xc2\x9b"), R"(a\xe2\x80\xaeb\xc2\x9b)");
        QCOMPARE(model::displayBytes("ключ {用户}"), "ключ {用户}");
    }

    void countsAgreeWithTheirNouns() {
        QCOMPARE(model::countKeys(1), "1 key");
        QCOMPARE(model::countSlots(0), "0 slots");
        QCOMPARE(model::formatShort(999'700), "1M");
        QCOMPARE(model::orUnavailable(std::nullopt, model::formatCount), "unavailable");
    }

    void anyCommandSurvivesBeingWrittenAsALine() {
        std::mt19937 random(QTest::currentTestFunction()[0]);
        const std::string alphabet = "ab \"'\\\n\0\xfe\xc3\xa9{}x0"s;
        for (int round = 0; round < 500; ++round) {
            Command command(1 + random() % 3);
            for (std::string& word : command) {
                std::generate_n(std::back_inserter(word), random() % 6,
                                [&] { return alphabet[random() % alphabet.size()]; });
            }
            const auto parsed = model::parseCommands(model::toLine(command));
            QVERIFY2(parsed && *parsed == model::Commands{command}, qPrintable(model::toLine(command)));
        }
    }

    void anUnclosedQuoteNamesItsLine() {
        const auto parsed = model::parseCommands("PING\n\nSET a \"b");
        QVERIFY(!parsed);
        QCOMPARE(model::reason(parsed.failure()), "Line 3: a quote is not closed.");
    }

    void passwordsAreMasked_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"auth s3cret", "AUTH ann s3cret", "HELLO 2 AUTH ann s3cret", "ACL SETUSER ann >s3cret",
                                 "MIGRATE h 1 k 0 9 auth2 ann s3cret", "CONFIG SET port 1 requirepass s3cret",
                                 "config set masterauth s3cret"}) {
            QTest::newRow(line) << line;
        }
    }

    void passwordsAreMasked() {
        QFETCH(QString, line);
        const Command command = model::parseCommands(line)->front();
        QVERIFY(model::holdsPassword(command));
        QVERIFY(!model::displayCommand(command).contains("s3cret"));
    }

    void repliesReadAsInRedisCli() {
        using enum Reply::Kind;
        const Reply inner{.kind = Array, .items = {{.kind = Integer, .integer = 7}, {}}};
        const Reply outer{.kind = Array, .items = {{.kind = Text, .text = "a\"b"}, inner, {.kind = Array}}};
        QCOMPARE(model::displayReply(outer), "1) \"a\\\"b\"\n2) 1) (integer) 7\n   2) (nil)\n3) (empty array)");
    }

    void aRedirectWithNoHostMeansTheHostThatReplied() {
        const auto redirect = [](const char* text) {
            return model::redirectIn({.kind = Reply::Kind::Error, .text = text}, {"192.0.2.1", 7001});
        };
        QCOMPARE(redirect("MOVED 12568 :7002")->to.text(), "192.0.2.1:7002");
        QCOMPARE(redirect("ASK 3 2001:db8::2:7003")->to.host, "2001:db8::2");
        QVERIFY(redirect("ASK 3 h:1")->once);
        QVERIFY(!redirect("MOVED 16384 h:1") && !redirect("MOVED 1 7002") && !redirect("ERR 1 h:1"));
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
