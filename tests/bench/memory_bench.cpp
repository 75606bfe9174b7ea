// Compares the memory model with the used_memory of each engine.

#include "support/key_loader.h"
#include "support/stock_cluster.h"

#include <cstdio>

using namespace support;
using enum model::ValueType;

namespace {

const KeyLoad loads[] = {
    {"strings of 8 B", 50'000, stringForm(8)},
    {"strings of 8 B", 300'000, stringForm(8)},
    {"strings of 25 B", 130'000, stringForm(25)},
    {"strings of 26 B", 50'000, stringForm(26)},
    {"strings of 44 B", 70'000, stringForm(44)},
    {"strings of 45 B", 50'000, stringForm(45)},
    {"strings of 97 B", 50'000, stringForm(97)},
    {"strings of 98 B", 50'000, stringForm(98)},
    {"strings of 100 B", 3'000, stringForm(100)},
    {"strings of 100 B", 130'000, stringForm(100)},
    {"strings of 1 kB", 20'000, stringForm(1000)},
    {"strings of 16 kB", 1'000, stringForm(16'384)},
    {"strings of 40 kB", 500, stringForm(40'000)},
    {"strings of 100 kB", 200, stringForm(100'000)},
    {"strings of 20 B, names of 8 B", 130'000, stringForm(20, {8})},
    {"strings of 20 B, names of 60 B", 50'000, stringForm(20, {60})},
    {"strings of 20 B, names of 200 B", 50'000, stringForm(20, {200})},
    {"strings of 20 B, expiring", 130'000, stringForm(20, {16, true})},
    {"strings of 100 B, expiring", 50'000, stringForm(100, {16, true})},
    {"strings of 20 B, one tag", 300'000, stringForm(20), true},
    {"strings of 100 B, one tag, expiring", 70'000, stringForm(100, {16, true}), true},
    {"hashes of 10 x 20 B", 20'000, collectionForm(Hash, 10, 20)},
    {"hashes of 512 x 20 B", 500, collectionForm(Hash, 512, 20)},
    {"hashes of 513 x 20 B", 300, collectionForm(Hash, 513, 20)},
    {"hashes of 1,000 x 20 B", 200, collectionForm(Hash, 1000, 20)},
    {"hashes of 10 x 65 B", 10'000, collectionForm(Hash, 10, 65)},
    {"hashes of 5 x 300 B", 8'000, collectionForm(Hash, 5, 300)},
    {"lists of 10 x 20 B", 20'000, collectionForm(List, 10, 20)},
    {"lists of 1,000 x 50 B", 200, collectionForm(List, 1000, 50)},
    {"lists of 20 x 3 kB", 300, collectionForm(List, 20, 3000)},
    {"lists of 5 x 10 kB", 300, collectionForm(List, 5, 10'000)},
    {"sets of 10 x 20 B", 20'000, collectionForm(Set, 10, 20)},
    {"sets of 128 x 20 B", 2'000, collectionForm(Set, 128, 20)},
    {"sets of 129 x 12 B", 2'000, collectionForm(Set, 129, 12)},
    {"sets of 1,000 x 20 B", 250, collectionForm(Set, 1000, 20)},
    {"sets of 10 x 100 B", 10'000, collectionForm(Set, 10, 100)},
    {"sorted sets of 10 x 20 B", 20'000, collectionForm(SortedSet, 10, 20)},
    {"sorted sets of 128 x 20 B", 2'000, collectionForm(SortedSet, 128, 20)},
    {"sorted sets of 1,000 x 20 B", 200, collectionForm(SortedSet, 1000, 20)},
    {"sorted sets of 10 x 100 B", 8'000, collectionForm(SortedSet, 10, 100)},
    {"strings of 300 B, UUID names, expiring", 50'000, stringForm(300, {44, true})},
    {"integers of 7 digits", 130'000, ofIntegers(stringForm(7))},
    {"sets of 20 x 8 B", 20'000, collectionForm(Set, 20, 8)},
    {"sets of 50 x 4 digits", 10'000, ofIntegers(collectionForm(Set, 50, 4))},
    {"sets of 500 x 12 digits", 1'000, ofIntegers(collectionForm(Set, 500, 12))},
    {"sets of 900 x 8 digits", 300, ofIntegers(collectionForm(Set, 900, 8))},
    {"hashes of 30 x 5 digits", 10'000, ofIntegers(collectionForm(Hash, 30, 5))},
    {"lists of 300 x 9 digits", 1'500, ofIntegers(collectionForm(List, 300, 9))},
    {"hashes of 12 x 30 B, one of 200 B", 10'000, withLongest(collectionForm(Hash, 12, 30), 200)},
    {"sets of 25 x 20 B, one of 90 B", 6'000, withLongest(collectionForm(Set, 25, 20), 90)},
    {"sorted sets of 25 x 20 B, one of 90 B", 4'000, withLongest(collectionForm(SortedSet, 25, 20), 90)},
    {"streams of 5 x 20 B", 4'000, collectionForm(Stream, 5, 20)},
    {"streams of 1,000 x 20 B", 250, collectionForm(Stream, 1000, 20)},
    {"streams of 200 x 300 B", 250, collectionForm(Stream, 200, 300)},
    {"streams of 10 x 5 kB", 300, collectionForm(Stream, 10, 5000)},
};

void printName(const KeyLoad& load) {
    std::printf("\n%7zu %-38s", load.keys, load.name);
}

void printFigures(const model::Endpoint& node, const KeyLoad& load, const model::PrimaryContents& contents) {
    const auto real = measure(node, load);
    if (!real) {
        qFatal("The %s were not loaded", load.name);
    }
    const MemoryFigures predicted = predict(familyOf(node), load.form, contents);
    std::printf(" | %6.2f %6.2f %+5.1f%% %+5.1f%%", predicted.usedBytes / 1e6, real->usedBytes / 1e6,
                100 * (predicted.usedBytes / real->usedBytes - 1), 100 * (predicted.usageBytes / real->usageBytes - 1));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::printf("Predicted and real used_memory in MB, the error, and the error in one key's MEMORY USAGE, on\n%s",
                qPrintable(stockEngines().join(" | ")));
    std::list<LoneNode> nodes;
    for (const QString& engine : stockEngines()) {
        if (!nodes.emplace_back(engine).awaitService()) {
            qFatal("%s did not start", qPrintable(engine));
        }
    }
    for (const KeyLoad& load : loads) {
        printName(load);
        const model::PrimaryContents contents = contentsOf(load);
        for (const LoneNode& node : nodes) {
            printFigures(node.endpoint(), load, contents);
        }
    }
    printName(replicatedLoad);
    for (const QString& engine : stockEngines()) {
        const StockCluster cluster(engine, 1);
        printFigures(cluster[replicatedLoadNode].endpoint(), replicatedLoad, replicatedContents());
    }
    std::printf("\n");
}
