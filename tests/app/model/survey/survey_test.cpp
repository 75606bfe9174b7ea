#include "model/findings/findings.h"
#include "model/retag/spread.h"
#include "model/survey/estimate.h"
#include "model/survey/survey_file.h"
#include "model/survey/survey_tables.h"
#include "model/topology/member_list.h"
#include "support/stock_cluster.h"
#include "support/views.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace model;

namespace {

using KeyOf = std::function<std::pair<std::string, std::uint64_t>(int)>;

Survey surveyOf(int count, const KeyOf& keyOf, Snapshot cluster = evenCluster(3)) {
    Tally tally;
    for (int index = 0; index < count; ++index) {
        const auto [key, bytes] = keyOf(index);
        tally.add({key, bytes});
    }
    Survey survey{"test",
                  QDateTime::fromSecsSinceEpoch(1'700'000'000),
                  Survey::Depth::Full,
                  Survey::Sizes::Measured,
                  std::make_shared<Snapshot>(withFigures(std::move(cluster), tally.keys(), &tally.bytes())),
                  true};
    tally.finish(survey);
    return survey;
}

std::pair<std::string, std::uint64_t> plain(int index) {
    return {"user:" + std::to_string(index), 100};
}

std::pair<std::string, std::uint64_t> incident(int index) {
    return index % 5 == 0 ? plain(index) : std::pair("order:{shop}:" + std::to_string(index), std::uint64_t{100});
}

std::string lettersOf(int number) {
    std::string word = "x";
    for (; number > 0; number /= 26) {
        word += static_cast<char>('a' + number % 26);
    }
    return word;
}

QString findingsOf(const Survey& survey) {
    QStringList lines;
    for (const Finding& finding : findingsIn(survey)) {
        lines << finding.severityText() + ' ' + finding.codeText() + ": " + finding.fullText();
    }
    return lines.join('\n');
}

QString everythingShownOf(const Survey& survey) {
    QString text = findingsOf(survey) + totalsOf(survey) + survey.method();
    for (const Table& table : tablesOf(survey)) {
        for (const Table::Row& row : table.rows) {
            std::ranges::for_each(row.cells, [&](const Table::Cell& cell) { text += cell.text + '|'; });
        }
    }
    return text;
}

} // namespace

#define VERIFY_FINDS(survey, pattern)                                                                                  \
    do {                                                                                                               \
        const QString found = findingsOf(survey);                                                                      \
        QVERIFY2(found.contains(QRegularExpression(pattern)) && !found.contains('\n'), qPrintable(found));             \
    } while (false)

class SurveyTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void evenDataGivesNoFinding() {
        for (const int count : {0, 3, 20, 500, 50'000}) {
            for (const std::size_t primaries : {3, 10, 100}) {
                QCOMPARE(findingsOf(surveyOf(count, plain, evenCluster(primaries))), "");
            }
        }
        QCOMPARE(findingsOf(surveyOf(50'000,
                                     [](int index) {
                                         return std::pair(
                                             "{u" + std::to_string(index / 5) + "}:" + lettersOf(index % 5), 100);
                                     })),
                 "");
    }

    void findingsDistinguishTheCauses() {
        VERIFY_FINDS(surveyOf(10'000, incident),
                     R"(warning hot-tag.*80% of all keys.*\{shop\}.*no rebalance gets below 2.4×)");
        VERIFY_FINDS(surveyOf(10'000, [](int index) { return index % 5 == 1 ? incident(index) : plain(index); }),
                     "warning hot-tag.*20%.*Moving its other slots away");
        VERIFY_FINDS(
            surveyOf(10'000, [](int index) { return std::pair(plain(index).first, index == 7 ? 9'000'000 : 100); }),
            "warning big-key.*90% of all data.*user:7");
        VERIFY_FINDS(surveyOf(10'000, plain,
                              support::snapshotOf(
                                  {"A master - 1 0-9999", "B master - 2 10000-12999", "C master - 3 13000-16383"})),
                     "warning uneven-slots.*a rebalance would fix");
        VERIFY_FINDS(surveyOf(10'000,
                              [](int index) {
                                  return std::pair(plain(index).first,
                                                   wire::slotOf(plain(index).first).index() < 2000 ? 900 : 100);
                              }),
                     "warning uneven-load: A has");

        // The slot is a little full as well, which must not hide that it is busy.
        Survey busy = surveyOf(10'000, [](int index) {
            return std::pair(index % 15 == 0 ? "{k596}" + std::to_string(index) : plain(index).first, 100);
        });
        Snapshot cluster = *busy.cluster;
        for (Node& node : cluster.nodes) {
            PerSlot traffic;
            const Slot full = wire::slotOf("k596");
            traffic.add((node.owns(full) ? full : node.slots.front().first).index(), node.owns(full) ? 900'000 : 1000);
            node.report.load[Metric::Traffic] = std::make_shared<PerSlot>(traffic);
        }
        busy.cluster = std::make_shared<Snapshot>(cluster);
        VERIFY_FINDS(busy, "warning hot-slot: One busy slot.*It holds .k596");
    }

    void theMeasureThatHurtsComesFirst() {
        const auto surveyWith = [](std::uint64_t taggedBytes) {
            return surveyOf(10'000, [=](int index) {
                return index < 5800 ? std::pair("order:{shop}:" + std::to_string(index), taggedBytes) : plain(index);
            });
        };
        VERIFY_FINDS(surveyWith(290), R"(hot-tag: One hash tag has 80% of all data\. .*It has 58% of all keys)");
        VERIFY_FINDS(surveyWith(40), R"(hot-tag: One hash tag has 58% of all keys\. .*It has 36% of all data)");
    }

    void aTagIsNotGivenTheOtherKeysOfItsSlot() {
        // This plain key lies in the slot of {shop}.
        const Survey survey = surveyOf(
            30, [](int index) { return std::pair(index == 0 ? "shop" : "{shop}" + std::to_string(index), 100); });
        VERIFY_FINDS(survey, "puts 29 keys in slot 3808");
    }

    void patternsKeepWhatIsCommonAndStarWhatVaries() {
        const auto survey = surveyOf(6000, [](int index) {
            const std::string number = std::to_string(index);
            const std::array keys{"order:{shop}:" + number,
                                  "user" + number + ":cart",
                                  "name:" + lettersOf(index) + ":seen",
                                  "session:5f0c" + number + "-9a1b-4c2d",
                                  "t:{" + number + "}:x",
                                  std::string("config")};
            return std::pair(keys.at(index % 6), 1);
        });
        std::set<std::string> patterns;
        for (const KeyGroup& pattern : survey.patterns) {
            patterns.insert(pattern.name);
            QCOMPARE(pattern.keys, 1000U);
        }
        QCOMPARE(patterns, (std::set<std::string>{"order:{shop}:*", "user*:cart", "name:*:seen", "session:*", "t:{*}:x",
                                                  "config"}));
    }

    void aHotTagIsNotEvictedByManySmallOnes() {
        const auto survey = surveyOf(400'000, [](int index) {
            return std::pair('{' + (index % 100 == 99 ? "hot" : std::to_string(index)) + '}' + std::to_string(index),
                             1);
        });
        QCOMPARE(survey.tags.front().name, "hot");
        QCOMPARE(survey.tags.front().keys, 4000U);
        QCOMPARE(survey.tags.size(), Survey::maxGroups);
    }

    void theMarginOfASampleHoldsNineteenTimesInTwenty() {
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed)
        std::lognormal_distribution<> size(5, 1);
        std::vector<Draw> all;
        PerSlot keys;
        double bytes = 0;
        for (int index = 0; index < 20'000; ++index) {
            all.push_back({incident(index).first, static_cast<std::uint64_t>(size(random)) * (index % 5 == 0 ? 5 : 1)});
            keys.add(wire::slotOf(all.back().key).index(), 1);
            bytes += static_cast<double>(all.back().bytes);
        }
        int held = 0;
        for (int round = 0; round < 200; ++round) {
            std::vector<Draw> draws(2000);
            std::ranges::generate(draws, [&] { return all[random() % all.size()]; });
            const Estimate estimate(draws, keys);
            held += std::abs(static_cast<double>(estimate.bytes().total()) - bytes) <= estimate.uncertainty().margin()
                        ? 1
                        : 0;
        }
        QVERIFY2(held >= 180 && held <= 198, qPrintable(QString::number(held)));
    }

    void aHugeKeySampledByChanceCountsOnce() {
        std::vector<Draw> draws(1000, {"{a}small", 100});
        draws.push_back({"{a}huge", 50'000'000});
        PerSlot keys;
        keys.add(wire::slotOf("a").index(), 1'000'000);
        QCOMPARE(Estimate(draws, keys).bytes().total(), 150'000'000U);
    }

    void anotherTagGivesTheSpreadThatRenamingWould() {
        const Survey survey = surveyOf(100'000, incident);
        QCOMPARE(suggestRewrite("order:{shop}:*"), "order:shop:{*}");
        for (const char* to : {"order:shop:{*}", "order:{other}:*"}) {
            const Rewrites rewrite({Rewrite{"order:{shop}:*", to}});
            const Survey real =
                surveyOf(100'000, [&](int index) { return std::pair(rewrite.apply(incident(index).first), 100); });
            const Spread spread = spreadAfter(rewrite, {&survey});
            QVERIFY(std::abs(static_cast<double>(*spread.keysRenamed) - 80'000) < 1500);
            for (std::size_t node = 0; node < 3; ++node) {
                QVERIFY(std::abs(double(*loadOf(spread.after.nodes[node], Metric::Bytes)) -
                                 double(*loadOf(real.cluster->nodes[node], Metric::Bytes))) < 150'000);
                QVERIFY(std::abs(double(*spread.after.nodes[node].report.keys) -
                                 double(*real.cluster->nodes[node].report.keys)) < 1500);
            }
        }
        QVERIFY(!Rewrite("a:*", "a:{x}").validate());
    }

    void halfwayThroughARetagAKeyAndItsCopyCountOnce() {
        const Rewrites rewrite({Rewrite{"order:{shop}:*", "order:shop:{*}"}});
        const auto oldName = [](int index) { return "order:{shop}:" + std::to_string(index); };
        for (const bool areCopies : {true, false}) {
            // The full node has no room for its share of the new names.
            std::vector<std::string> names;
            for (int index = 0; index < 60'000; ++index) {
                const std::string renamed = rewrite.apply(oldName(index));
                const bool hasNewName = wire::slotOf(renamed).index() > 5460;
                if (hasNewName) {
                    names.push_back(renamed);
                }
                if (!hasNewName || areCopies) {
                    names.push_back(oldName(index));
                }
            }
            const Survey survey = surveyOf(static_cast<int>(names.size()), [&](int index) {
                return std::pair(names[static_cast<std::size_t>(index)], 100);
            });
            for (const Node& node : spreadAfter(rewrite, {&survey}).after.nodes) {
                QVERIFY2(std::abs(double(*node.report.keys) - 20'000) < 2000,
                         qPrintable(formatCount(*node.report.keys)));
            }
        }
    }

    void commandsThatWouldBreakAreReported() {
        const auto commands =
            parseCommands("MSET order:{shop}:1 a order:{shop}:2 b\nGET order:{shop}:1\nMULTI\nINCR order:{shop}:1\n"
                          "HSET {shop}:sum f v\nEXEC\nZUNIONSTORE {a}d 2 {a}x {a}y\nMGET a b");
        QStringList verdicts;
        for (const Verdict& verdict : judge(Rewrites({Rewrite{"order:{shop}:*", "order:shop:{*}"}}), *commands)) {
            verdicts << QString::number(verdict.slotsBefore) + QString::number(verdict.slotsAfter);
        }
        QCOMPARE(verdicts.join(' '), "12 11 12 11 22");
    }

    void growthIsTracedToItsTagAndItsShard() {
        const Table growth =
            growthTable(surveyOf(10'000, incident),
                        surveyOf(12'000, [](int index) { return incident(index < 10'000 ? index : index * 5 + 1); }));
        QStringList rows;
        for (const Table::Row& row : growth.rows) {
            rows << row.cells[1].text + ' ' + row.cells[2].text + ' ' + row.cells[5].text;
        }
        QCOMPARE(rows, (QStringList{"A A +2,000", "{shop} A +2,000", "order:{shop}:*  +2,000", "3808 A +2,000"}));
    }

    void aShardIsKnownByItsNodesWhenItsLetterHasChanged() {
        const auto surveyOn = [](const QStringList& lines) {
            return surveyOf(9000, plain, snapshotOf(*support::viewOf("A", lines)));
        };
        const Survey before = surveyOn({"A master - 1 0-8191", "B master - 2 8192-16383", "B2 slave B 2"});
        const Survey after = surveyOn({"D master - 4 0-99", "A master - 1 100-8191", "B2 master - 3 8192-16383"});
        const Table growth = growthTable(before, after);
        QCOMPARE(growth.rows.size(), 2U);
        QCOMPARE(std::abs(*growth.rows[0].cells[5].value),
                 double(*after.cluster->find(support::idOf("D"))->report.keys));
    }

    void aSampleThatMayBeOffIsNotCalledUneven() {
        Survey survey = surveyOf(10'000, [](int index) {
            return std::pair(plain(index).first, wire::slotOf(plain(index).first).index() < 5461 ? 150 : 100);
        });
        VERIFY_FINDS(survey, "uneven-load");
        survey.bytesMargin = 150'000;
        QCOMPARE(findingsOf(survey), "");
    }

    void aSnapshotFileRoundTripsAndIsPrivate() {
        const Survey survey = surveyOf(10'000, incident);
        const QString path = folder_.filePath("a.slotsnap");
        QVERIFY(saveSurvey(survey, path));
        QCOMPARE(QFile::permissions(path) & 0xff, 0);
        QCOMPARE(everythingShownOf(*openSurvey(path)), everythingShownOf(survey));
        QCOMPARE(openSurvey(path)->sample.size(), survey.sample.size());
    }

    void aSnapshotKeepsTheEscapesInItsSource() {
        Survey survey = surveyOf(3, plain);
        survey.source = displayBytes("a\\b\xff.rdb");
        const QString path = folder_.filePath("escapes.slotsnap");
        QVERIFY(saveSurvey(survey, path));
        QCOMPARE(openSurvey(path)->source, survey.source);
    }

    void aSnapshotOfVersionOneOpens() {
        const auto survey = openSurvey(SLOTLAB_CASES_DIR "/snapshots/version1.slotsnap");
        QVERIFY(survey && survey->cluster->nodes.size() == 6);
        QCOMPARE(*totalLoad(*survey->cluster, Metric::Bytes), 2168U);
        QVERIFY(findingsOf(*survey).contains("{shop} puts 16 keys in slot 3808 on A"));
    }

    void aSnapshotThatIsCutOrChangedNeverOpens() {
        const QString path = folder_.filePath("b.slotsnap");
        QVERIFY(saveSurvey(surveyOf(3, plain), path));
        const QByteArray whole = support::readFile(path);
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const QByteArray& bytes :
                 {whole.first(at), whole.first(at) + static_cast<char>(whole[at] ^ 1) + whole.sliced(at + 1)}) {
                QVERIFY(support::writeFile(path, bytes));
                QVERIFY(!openSurvey(path));
            }
        }
    }

    void maskingHidesEveryWordAndKeepsEveryFigure() {
        const Survey survey = masked(surveyOf(10'000, [](int index) {
            return index == 1 ? std::pair(std::string("cart{alice"), std::uint64_t{1}) : incident(index);
        }));
        const QString path = folder_.filePath("c.slotsnap");
        QVERIFY(saveSurvey(survey, path));
        for (const char* word : {"shop", "order", "user", "alice"}) {
            QVERIFY2(!support::readFile(path).contains(word), word);
        }
        QVERIFY(findingsOf(*openSurvey(path))
                    .contains(QRegularExpression(R"(80% of all keys. \{x\w{8}\} puts 7,999 keys in slot 3808)")));
    }
};

QTEST_GUILESS_MAIN(SurveyTest)
#include "survey_test.moc"
