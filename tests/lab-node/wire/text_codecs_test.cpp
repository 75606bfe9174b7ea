#include "support/files.h"
#include "wire/nodes_text.h"
#include "wire/quoting.h"
#include "wire/request.h"
#include "wire/text.h"

#include <QTest>

using Words = std::vector<std::string>;
using namespace std::string_literals;

class TextCodecsTest : public QObject {
    Q_OBJECT

    static std::string topology(const QString& name) {
        return support::readFile(SLOTLAB_CASES_DIR "/topology/" + name + ".txt").toStdString();
    }

    static QString failureOf(const auto& result) {
        return result ? "no failure" : QString::fromStdString(result.failure().message);
    }

private Q_SLOTS:
    void wordsAreQuotedAsInRedisCli() {
        QVERIFY(*wire::splitWords("  set\tk  v ") == (Words{"set", "k", "v"}));
        QVERIFY(*wire::splitWords("\"a b\" \"\" \"\\x00\\xfF\\n\\\"\\q\"") == (Words{"a b", "", "\0\xff\n\"q"s}));
        QVERIFY(*wire::splitWords("'a\\n' 'it\\'s' x\"y z\"") == (Words{"a\\n", "it's", "xy z"}));
        QCOMPARE(failureOf(wire::splitWords("get \"k")), "a quote is not closed");
        QCOMPARE(failureOf(wire::splitWords("get 'k'x")), "a closing quote must be followed by a space");
    }

    void nodesTextIsWrittenAsItWasRead() {
        for (const char* name : {"healthy", "half-moved", "ipv6", "gap-and-same-host"}) {
            const auto parsed = wire::parseNodesText(topology(name));
            QVERIFY2(parsed, name);
            QCOMPARE(wire::formatNodesText(*parsed), topology(name));
        }
    }

    void everyFormOfAddressIsUnderstood() {
        const auto nodes = wire::parseNodesText(topology("address-forms"))->nodes;
        QCOMPARE(nodes[0].busPort, 17001);
        QCOMPARE(nodes[1].busPort, 1122);
        QCOMPARE(nodes[2].hostName, "cache-3.example"s);
        QCOMPARE(nodes[4].hostName, ""s);
        QCOMPARE(wire::parseNodesText(topology("ipv6"))->nodes[0].host, "2001:db8::1"s);
    }

    void anOpenSlotNamesItsDirectionAndPeer() {
        const auto text = wire::parseNodesText(topology("half-moved"));
        const wire::OpenSlot expected{wire::Slot(42), wire::OpenSlot::Direction::Migrating, text->nodes[1].id};
        QVERIFY(text->myself()->openSlots == std::vector{expected});
    }

    void aDamagedLineIsNamed() {
        const std::string good = std::string(40, 'a') + " 192.0.2.1:1@2 master - 0 0 1 connected";
        QCOMPARE(failureOf(wire::parseNodesText(good + "\n\n" + good + " 5-16384")),
                 "line 3: \"5-16384\" is not a slot or a range of slots from 0 to 16383");
        QCOMPARE(failureOf(wire::parseNodesText(good.substr(0, 60))), "line 1: has 3 fields, and a node needs 8");
        QCOMPARE(failureOf(wire::parseNodesText("vars currentEpoch")),
                 "line 1: \"currentEpoch\" is not followed by a number");
    }

    void aRequestIsFoundHoweverItIsCut() {
        const std::string request = "*3\r\n$3\r\nSET\r\n$0\r\n\r\n$4\r\n\r\n\0*\r\n"s;
        wire::RequestParser parser;
        for (std::size_t size = 0; size < request.size(); ++size) {
            QCOMPARE(*parser.parse(request.substr(0, size)), 0U);
        }
        const std::string pipelined = request + "GET 'a b'\r\n";
        QCOMPARE(*parser.parse(pipelined), request.size());
        QVERIFY(std::ranges::equal(parser.arguments(), Words{"SET", "", "\r\n\0*"s}));
        QCOMPARE(*parser.parse(pipelined.substr(request.size())), 11U);
        QVERIFY(std::ranges::equal(parser.arguments(), Words{"GET", "a b"}));
    }

    void aRequestCannotGrowWithoutEnd() {
        const std::string digits(70'000, '1');
        QCOMPARE(failureOf(wire::RequestParser().parse(digits)), "Protocol error: too big inline request");
        QCOMPARE(failureOf(wire::RequestParser().parse('*' + digits)), "Protocol error: too big mbulk count string");
        QCOMPARE(failureOf(wire::RequestParser().parse("*1\r\n$536870913\r\n")), "Protocol error: invalid bulk length");
        QCOMPARE(*wire::RequestParser().parse("*10000000\r\n$536870912\r\n"), 0U);
    }

    void aHostilePatternDoesNotTakeExponentialTime() {
        std::string pattern;
        for (int star = 0; star < 100; ++star) {
            pattern += "a*";
        }
        QVERIFY(!wire::matchesGlob(pattern + 'b', std::string(1000, 'a')));
        QVERIFY(wire::matchesGlob(pattern + 'b', std::string(1000, 'a') + 'b'));
    }
};

QTEST_APPLESS_MAIN(TextCodecsTest)
#include "text_codecs_test.moc"
