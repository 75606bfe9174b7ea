#include "store/keyspace.h"
#include "store/snapshot.h"
#include "store/sorted_set.h"

#include <QTest>

#include <map>
#include <set>

using store::Entry;
using store::Keyspace;

class KeyspaceTest : public QObject {
    Q_OBJECT

    static wire::Time at(std::uint64_t ms) { return wire::Time(wire::Duration(ms)); }

    static Entry& put(Keyspace& keyspace, const std::string& key, const std::string& value,
                      std::optional<wire::Time> expiry = {}) {
        return keyspace.put(keyspace.slotOf(key), Entry::make(key, value), expiry);
    }

    static std::map<std::string, std::string> contents(const Keyspace& keyspace) {
        std::map<std::string, std::string> found;
        keyspace.forEach([&found](const Entry& entry) { found[std::string(entry.name())] = entry.value(); });
        return found;
    }

    store::Random random_{1}; // NOLINT(bugprone-random-generator-seed): a failure must repeat

private Q_SLOTS:
    void holdsWhatAMapWouldThroughGrowthAndShrinkage() {
        Keyspace keyspace(true);
        std::map<std::string, std::string> expected;
        for (int round = 0; round < 40'000; ++round) {
            const std::string key = (round % 2 == 0 ? "{tag}" : "") + std::to_string(random_() % 2000);
            const wire::Slot slot = keyspace.slotOf(key);
            Entry* entry = keyspace.keys(slot).find(key);
            QCOMPARE(entry != nullptr, expected.contains(key));
            if (random_() % 20 < (round < 20'000 ? 15U : 1U)) {
                put(keyspace, key, expected[key] = std::string(random_() % 50, 'v'));
            } else if (entry != nullptr) {
                keyspace.extract(slot, *entry);
                expected.erase(key);
            }
        }
        QCOMPARE(keyspace.size(), expected.size());
        QVERIFY(contents(keyspace) == expected);
    }

    void memoryFollowsTheDataAndReturnsToZero() {
        Keyspace keyspace(true);
        put(keyspace, "k2", std::string(10'000, 'v'));
        QVERIFY(keyspace.memoryBytes(wire::Slot(449)) > 10'000);
        Entry& entry = put(keyspace, "k2", std::string(114, 'v'));
        // Redis 7.0's MEMORY USAGE gives 200 for a key and value of this size together.
        QVERIFY(keyspace.memoryBytes() > 116 && keyspace.memoryBytes() <= 200);
        keyspace.extract(wire::Slot(449), entry);
        QCOMPARE(keyspace.memoryBytes(), 0U);
    }

    void keysExpireInTheOrderOfTheirExpiries() {
        Keyspace keyspace(false);
        std::map<std::string, wire::Time> expiries;
        for (int round = 0; round < 3000; ++round) {
            const std::string key = std::to_string(random_() % 500);
            Entry& entry = put(keyspace, key, "v", at(random_() % 10'000));
            keyspace.setExpiry(entry, expiries[key] = at(random_() % 10'000));
            if (round % 3 == 0) {
                keyspace.setExpiry(entry, std::nullopt);
                expiries.erase(key);
            }
        }
        QCOMPARE(keyspace.expiries().due(at(0)), nullptr);
        wire::Time last;
        while (Entry* entry = keyspace.expiries().due(at(10'000))) {
            const wire::Time when = expiries.extract(std::string(entry->name())).mapped();
            QVERIFY(keyspace.expiries().of(*entry) == when && when >= last);
            last = when;
            keyspace.extract({}, *entry);
        }
        QVERIFY(expiries.empty());
    }

    void aRandomPickIsUniformAcrossSlots() {
        Keyspace keyspace(true);
        for (int index = 0; index < 100; ++index) {
            put(keyspace, (index < 80 ? "{hot}" : "") + std::to_string(index), "v");
        }
        std::map<std::string_view, int> counts;
        for (int draw = 0; draw < 100'000; ++draw) {
            ++counts[keyspace.pick(random_)->name()];
        }
        QCOMPARE(counts.size(), 100U);
        // The standard deviation of each count is 31.
        QVERIFY(std::ranges::all_of(counts, [](const auto& count) { return std::abs(count.second - 1000) < 160; }));
    }

    void aScanMeetsEveryKeyThatStaysWhileOthersComeAndGo() {
        for (const std::string prefix : {"{one slot}", "many slots"}) {
            Keyspace keyspace(true);
            std::set<std::string> unseen;
            for (int index = 0; index < 500; ++index) {
                put(keyspace, *unseen.insert(prefix + std::to_string(index)).first, "");
            }
            std::uint64_t cursor = 0;
            int steps = 0;
            do {
                store::Entries found;
                cursor = keyspace.scan(cursor, 10, found);
                QVERIFY(found.size() < 20);
                for (const Entry* entry : found) {
                    unseen.erase(std::string(entry->name()));
                }
                // Enough to make a table grow and shrink many times over.
                for (int index = 0; index < 9000 && steps % 4 < 2; ++index) {
                    const std::string key = prefix + "passing" + std::to_string(index);
                    const wire::Slot slot = keyspace.slotOf(key);
                    if (steps % 4 == 0) {
                        put(keyspace, key, "");
                    } else {
                        keyspace.extract(slot, *keyspace.keys(slot).find(key));
                    }
                }
                ++steps;
            } while (cursor != 0);
            QVERIFY(steps > 20);
            QVERIFY(unseen.empty());
        }
    }

    void aSortedSetRanksAsASortWould() {
        store::SortedSet set;
        std::map<std::string, double> scores;
        for (int round = 0; round < 2000; ++round) {
            const std::string member = std::to_string(random_() % 300);
            if (round % 4 == 0) {
                QCOMPARE(set.remove(member), scores.erase(member) == 1);
            } else {
                set.assign(member, scores[member] = static_cast<double>(random_() % 20));
            }
        }
        std::vector<store::ScoredMember> sorted;
        sorted.reserve(scores.size());
        for (const auto& [member, score] : scores) {
            sorted.push_back({score, member});
        }
        std::ranges::stable_sort(sorted, {}, &store::ScoredMember::score);
        QVERIFY(set.slice(0, set.size()) == sorted);
        QCOMPARE(set.countLeading([&sorted](const auto& member) { return member < sorted[57]; }), 57U);
    }

    void aDamagedSnapshotLeavesTheKeysAsTheyWere() {
        Keyspace source(true);
        put(source, "new", "value", at(123));
        std::string file = store::saveSnapshot(source);
        Keyspace target(true);
        put(target, "old", "value");
        QVERIFY(!store::loadSnapshot(file.substr(0, file.size() - 1), target));
        QVERIFY(contents(target).contains("old"));
        QVERIFY(store::loadSnapshot(file, target));
        QVERIFY(contents(target) == contents(source));
        QVERIFY(target.expiries().of(*target.pick(random_)) == at(123));
    }
};

QTEST_APPLESS_MAIN(KeyspaceTest)
#include "keyspace_test.moc"
