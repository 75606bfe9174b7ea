// A plan file for a growing cluster, and runs of the real program on it.
#pragma once

#include "support/growing_cluster.h"
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QJsonArray>

namespace support {

inline constexpr int shopSlot = 3808; // of {shop}, on the first node

class PlannedMove {
public:
    explicit PlannedMove(const GrowingCluster& cluster) : cluster_(cluster) {}

    /// By slots, unless the options say otherwise.
    bool plan(const QStringList& options = {"--by", "slots"}, const QString& password = {}) const {
        return Slotlab(QStringList{"plan", cluster_.address(1), "-o", path} + options, {}, password).status() == 0;
    }

    /// As a user would edit it: only these slots of the first node move, to that one.
    bool planOnly(int first, int last, std::size_t to = 3) const {
        if (!plan()) {
            return false;
        }
        QJsonObject fields = QJsonDocument::fromJson(readFile(path)).object();
        const QJsonArray ranges{QJsonValue(QJsonArray{first, last})};
        fields["moves"] = QJsonArray{QJsonObject{{"from", cluster_.id(0)}, {"to", cluster_.id(to)}, {"slots", ranges}}};
        return !writeFile(folder, "move.slotplan", QJsonDocument(fields).toJson()).isEmpty();
    }

    QStringList applying(const QStringList& options = {}) const {
        return QStringList{"apply", path, "--yes"} + options;
    }

    /// Why it was refused, provided that the cluster stayed as it was.
    QString refusal(const QStringList& options = {}, const QString& password = {}) const {
        const QString before = cluster_.slotsOfAll();
        const QString complaint = Slotlab(applying(options), {}, password).complaint();
        return cluster_.slotsOfAll() == before ? complaint : "the cluster was changed";
    }

    QTemporaryDir folder;
    QString path = folder.filePath("move.slotplan");

private:
    const GrowingCluster& cluster_;
};

} // namespace support

#define QVERIFY_SAYS(text, words)                                                                                      \
    do {                                                                                                               \
        const QString& said_ = (text);                                                                                 \
        QVERIFY2(said_.contains(words), qPrintable(said_));                                                            \
    } while (false)

#define QVERIFY_SUCCEEDS(...)                                                                                          \
    do {                                                                                                               \
        support::Slotlab run_(__VA_ARGS__);                                                                            \
        const int status_ = run_.status();                                                                             \
        QVERIFY2(status_ == 0, run_.readAllStandardError());                                                           \
    } while (false)
