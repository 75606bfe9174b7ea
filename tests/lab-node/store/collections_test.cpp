#include "store/hash.h"
#include "store/list.h"
#include "store/set.h"
#include "store/snapshot.h"
#include "store/sorted_set.h"

#include <QTest>

#include <malloc.h>

#include <deque>
#include <map>
#include <set>

using store::Entry;
using Strings = std::vector<std::string>;

/// Each collection beside a standard container, as both grow past the sizes at which the form changes, and shrink.
class CollectionsTest : public QObject {
    Q_OBJECT

    std::size_t draw(std::size_t bound) { return random_() % bound; }

    /// Of any width and either sign.
    std::int64_t anyInteger() { return static_cast<std::int64_t>(random_()) >> draw(64); }

    /// Integers, text that only looks like one, and arbitrary bytes.
    std::string anyString(std::size_t maxLength) {
        static const Strings edges{"",
                                   "0",
                                   "-0",
                                   "007",
                                   "+1",
                                   "-",
                                   "4611686018427387903",
                                   "4611686018427387904",
                                   "-4611686018427387904",
                                   "-4611686018427387905",
                                   "9223372036854775807",
                                   "9223372036854775808",
                                   "-9223372036854775808"};
        if (draw(2) == 0) {
            return draw(4) == 0 ? edges[draw(edges.size())] : std::to_string(anyInteger());
        }
        std::string bytes(draw(maxLength + 1), '\0');
        std::ranges::generate(bytes, [this] { return static_cast<char>(random_()); });
        return bytes;
    }

    double anyScore() {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        const std::array scores{static_cast<double>(draw(5)), static_cast<double>(anyInteger()),
                                static_cast<double>(anyInteger()) / 7, draw(2) == 0 ? infinity : -infinity,
                                draw(2) == 0 ? 5e-324 : -1.7976931348623157e308};
        return scores[draw(scores.size())];
    }

    /// Mostly true in the first half of the rounds, and mostly false in the second.
    bool grows(std::size_t round, std::size_t rounds) { return draw(10) < (round < rounds / 2 ? 9U : 2U); }

    static Strings elementsOf(const store::List& list) {
        Strings elements;
        store::List::Reader reader(list);
        for (std::size_t index = 0; index < list.size(); ++index) {
            elements.emplace_back(reader[index]);
        }
        return elements;
    }

    static Strings sorted(Strings strings) {
        std::ranges::sort(strings);
        return strings;
    }

    static std::unique_ptr<store::Set> setOf(const std::string& prefix, std::size_t size) {
        auto set = std::make_unique<store::Set>();
        while (set->size() < size) {
            set->add(prefix + std::to_string(set->size()));
        }
        return set;
    }

    static void addSizes(std::size_t many) {
        QTest::addColumn<std::size_t>("poolSize");
        QTest::addColumn<std::size_t>("maxLength");
        QTest::newRow("few") << std::size_t{20} << std::size_t{64};
        QTest::newRow("few, but some too long to pack") << std::size_t{100} << std::size_t{70};
        QTest::newRow("many") << many << std::size_t{64};
    }

    Strings poolOf(std::size_t size, std::size_t maxLength) {
        Strings pool(size);
        std::ranges::generate(pool, [&] { return anyString(maxLength); });
        return pool;
    }

    store::Random random_{1}; // NOLINT(bugprone-random-generator-seed): a failure must repeat

private Q_SLOTS:
    void init() { random_.seed(1 + qEnvironmentVariableIntValue("SLOTLAB_SEED")); }

    void aListHoldsWhatADequeWould_data() {
        QTest::addColumn<std::size_t>("rounds");
        QTest::addColumn<std::size_t>("maxLength");
        QTest::newRow("around one run") << std::size_t{600} << std::size_t{10};
        QTest::newRow("many runs") << std::size_t{20'000} << std::size_t{200};
        QTest::newRow("elements longer than a run") << std::size_t{12'000} << std::size_t{12'000};
    }

    void aListHoldsWhatADequeWould() {
        QFETCH(std::size_t, rounds);
        QFETCH(std::size_t, maxLength);
        const Strings pool = poolOf(50, maxLength);
        store::List list;
        std::deque<std::string_view> expected;
        const auto at = [&expected](std::size_t index) {
            return expected.begin() + static_cast<std::ptrdiff_t>(index);
        };
        for (std::size_t round = 0; round < rounds; ++round) {
            const std::string& element = pool[draw(pool.size())];
            const std::size_t index = std::array{std::size_t{0}, list.size(), draw(list.size() + 1)}[draw(3)];
            const std::size_t end = std::min(list.size(), index + draw(draw(200) == 0 ? 500 : 3));
            if (grows(round, rounds)) {
                list.insert(index, element);
                expected.insert(at(index), element);
            } else if (index < list.size() && draw(3) == 0) {
                QVERIFY(list[index] == expected[index]);
                list.replace(index, expected[index] = element);
            } else if (draw(8) == 0) {
                const std::size_t farEnd = index + draw(list.size() - index + 1) / 4;
                list.eraseEqual(index, farEnd, element);
                expected.erase(std::remove(at(index), at(farEnd), element), at(farEnd));
            } else {
                list.erase(index, end);
                expected.erase(at(index), at(end));
            }
            QCOMPARE(list.size(), expected.size());
            QVERIFY(round % (rounds / 50) != 0 || std::ranges::equal(elementsOf(list), expected));
        }
        list.erase(0, list.size());
        list.insert(0, "again");
        QVERIFY(elementsOf(list) == Strings{"again"});
    }

    void aHashHoldsWhatAMapWould_data() { addSizes(1500); }

    void aHashHoldsWhatAMapWould() {
        QFETCH(std::size_t, poolSize);
        QFETCH(std::size_t, maxLength);
        const Strings pool = poolOf(poolSize, maxLength);
        store::Hash hash;
        std::map<std::string, std::string> expected;
        Strings arrivals;
        bool compact = true;
        for (std::size_t round = 0; round < 4000; ++round) {
            const std::string& field = pool[draw(pool.size())];
            const auto found = hash.find(field);
            QCOMPARE(found.has_value(), expected.contains(field));
            QVERIFY(!found || found->value.view() == expected[field]);
            if (grows(round, 4000)) {
                const std::string value = anyString(maxLength);
                QCOMPARE(hash.assign(field, value), expected.insert_or_assign(field, value).second);
                arrivals.insert(arrivals.end(), found ? 0 : 1, field);
                compact = compact && expected.size() <= 512 && field.size() <= 64 && value.size() <= 64;
            } else {
                QCOMPARE(hash.remove(field), expected.erase(field) == 1);
                std::erase(arrivals, field);
            }
            QCOMPARE(hash.size(), expected.size());
            QCOMPARE(hash.isCompactInRedis(), compact);
            if (round % 50 == 0) {
                QVERIFY(compact ? hash.allMembers().names() == arrivals
                                : sorted(hash.allMembers().names()) == sorted(arrivals));
            }
        }
        QCOMPARE(compact, poolSize == 20);
    }

    void aSetHoldsWhatAStandardOneWould_data() { addSizes(500); }

    void aSetHoldsWhatAStandardOneWould() {
        QFETCH(std::size_t, poolSize);
        QFETCH(std::size_t, maxLength);
        const Strings pool = poolOf(poolSize, maxLength);
        store::Set set;
        std::set<std::string> expected{"-70000", "5"};
        set.add("5");
        set.add("-70000");
        for (std::size_t round = 0; round < 2000; ++round) {
            const std::string& member = pool[draw(pool.size())];
            QCOMPARE(set.contains(member), expected.contains(member));
            if (grows(round, 2000)) {
                QCOMPARE(set.add(member), expected.insert(member).second);
            } else {
                QCOMPARE(set.remove(member), expected.erase(member) == 1);
            }
            QVERIFY(round % 20 != 0 || std::ranges::equal(sorted(set.allMembers().names()), expected));
        }
        QVERIFY(!set.isCompactInRedis());
    }

    void integersStayInOrderWhileRedisWouldKeepAnIntset() {
        store::Set set;
        std::set<std::int64_t> expected;
        for (std::size_t round = 0; expected.size() <= 512; ++round) {
            QVERIFY(set.isCompactInRedis());
            QVERIFY(std::ranges::equal(set.allMembers().names(), expected, {},
                                       [](const std::string& name) { return std::stoll(name); }));
            // They widen one bit at a time.
            const std::int64_t number = anyInteger() >> (63 - std::min<std::size_t>(round / 4, 63));
            if (draw(4) != 0) {
                QCOMPARE(set.add(std::to_string(number)), expected.insert(number).second);
            } else {
                QCOMPARE(set.remove(std::to_string(number)), expected.erase(number) == 1);
            }
        }
        QVERIFY(!set.isCompactInRedis());
        QCOMPARE(set.size(), 513U);
        QVERIFY(std::ranges::all_of(expected, [&](auto number) { return set.contains(std::to_string(number)); }));
    }

    void aSortedSetRanksAsAStandardSetOfPairsWould_data() { addSizes(20'000); }

    void aSortedSetRanksAsAStandardSetOfPairsWould() {
        QFETCH(std::size_t, poolSize);
        QFETCH(std::size_t, maxLength);
        const Strings pool = poolOf(poolSize, maxLength);
        const std::size_t rounds = 2000 + 2 * poolSize;
        store::SortedSet set;
        std::map<std::string, double> scores;
        std::set<std::pair<double, std::string>> order;
        const auto asPair = [](const store::ScoredMember& one) { return std::pair(one.score, std::string(one.name)); };
        bool compact = true;
        for (std::size_t round = 0; round < rounds; ++round) {
            const std::string& member = pool[draw(pool.size())];
            const auto old = scores.extract(member);
            QVERIFY(set.score(member) == (old ? std::optional(old.mapped()) : std::nullopt));
            order.erase({old ? old.mapped() : 0, member});
            if (grows(round, rounds)) {
                set.assign(member, scores[member] = anyScore());
                order.emplace(scores[member], member);
                compact = compact && scores.size() <= 128 && member.size() <= 64;
            } else {
                QCOMPARE(set.remove(member), !old.empty());
            }
            QCOMPARE(set.isCompactInRedis(), compact);
            if (round % (rounds / 50) != 0 || order.empty()) {
                continue;
            }
            QVERIFY(std::ranges::equal(set.slice(0, set.size()), order, {}, asPair));
            const std::size_t rank = draw(order.size());
            auto next = std::next(order.begin(), static_cast<std::ptrdiff_t>(rank));
            QCOMPARE(set.countLeading([&](const auto& other) { return asPair(other) < *next; }), rank);
            const std::size_t end = rank + draw(order.size() - rank) / 8;
            for (const store::ScoredMember& removed : set.slice(rank, end)) {
                QVERIFY(asPair(removed) == *next);
                scores.erase(next->second);
                next = order.erase(next);
            }
            set.erase(rank, end);
        }
    }

    void drawsAndScansReachEveryMemberInEveryForm() {
        for (const auto& set : {setOf("", 20), setOf("m", 20), setOf("m", 200)}) {
            const Strings all = sorted(set->allMembers().names());
            std::set<std::string> sampled;
            for (int round = 0; round < 1000; ++round) {
                const Strings names = set->sample(5, random_).names();
                QCOMPARE(std::set(names.begin(), names.end()).size(), 5U);
                sampled.insert(names.begin(), names.end());
            }
            QVERIFY(std::ranges::equal(sampled, all));
            const Strings picked = set->pick(5000, random_).names();
            QVERIFY(std::ranges::equal(std::set(picked.begin(), picked.end()), all));
            Strings scanned;
            std::uint32_t cursor = 0;
            do {
                std::ranges::copy(set->scan(cursor, 10).names(), std::back_inserter(scanned));
            } while (cursor != 0);
            QVERIFY(sorted(scanned) == all);
        }
    }

    void aCollectionSurvivesRenamingToANameOfAnyLength() {
        Entry::Owner entry = Entry::make("", std::move(*setOf("m", 3)));
        const std::string payload = store::dumpValue(*entry);
        for (std::string name; name.size() < 20; name += 'k') {
            entry = Entry::rename(std::move(entry), name);
            QVERIFY(entry->name() == name);
            QCOMPARE(store::dumpValue(*entry), payload);
        }
    }

    void theCountOfMemoryAgreesWithTheAllocator() {
        const auto takenBytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        if (takenBytes() == 0) {
            QSKIP("a sanitizer has replaced the allocator");
        }
        for (const std::size_t size : {4, 100, 4000}) {
            std::vector<Entry::Owner> entries;
            entries.reserve(40'000);
            const double before = takenBytes();
            for (std::size_t total = 0; total < 40'000; total += size) {
                store::List list;
                store::Hash hash;
                store::SortedSet ranked;
                for (std::size_t index = 0; index < size; ++index) {
                    list.insert(draw(index + 1), anyString(30));
                    hash.assign("field" + std::to_string(index), anyString(30));
                    ranked.assign("member" + std::to_string(index), anyScore());
                }
                entries.push_back(Entry::make("list", std::move(list)));
                entries.push_back(Entry::make("hash", std::move(hash)));
                entries.push_back(Entry::make("sorted set", std::move(ranked)));
                entries.push_back(Entry::make("set", std::move(*setOf("", size))));
            }
            // No table holds these keys, so the bucket that each is charged for does not exist.
            double countedBytes = 0;
            for (const Entry::Owner& entry : entries) {
                countedBytes += static_cast<double>(entry->memoryBytes() - sizeof(void*));
            }
            // The allocator also counts the freed blocks that it keeps at hand, up to 240 KB.
            QVERIFY2(std::abs(takenBytes() - before - countedBytes) < 0.02 * countedBytes + 240'000,
                     qPrintable(QString("%1 taken, %2 counted").arg(takenBytes() - before).arg(countedBytes)));
        }
    }
};

QTEST_APPLESS_MAIN(CollectionsTest)
#include "collections_test.moc"
