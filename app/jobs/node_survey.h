// The questions that a survey puts to one shard, a batch at a time. It does no I/O.
#pragma once

#include "model/estimate.h"
#include "model/reply.h"

namespace jobs {

class NodeSurvey {
public:
    struct Limits {
        bool readsAll = false;
        std::size_t leastDraws = 0;
        std::size_t mostDraws = 0;
        std::size_t mostPerBatch = 0;
    };

    /// A scan goes to the replica, if one is given, and to the primary if that fails before the first key.
    NodeSurvey(const model::Node& primary, const model::Node* replica, const Limits& limits);

    const model::Node& primary() const { return *primary_; }
    const model::Node& asked() const { return *asked_; }

    /// None once it is over.
    model::Commands nextBatch();
    /// Gives the keys whose sizes have come in a scan. A sample keeps its own.
    std::vector<model::Draw> absorb(model::Replies replies);

    bool isScan() const { return scans_; }
    const std::vector<model::Draw>& draws() const { return draws_; }
    const model::PerSlot& scannedKeys() const { return scannedKeys_; }
    const model::PerSlot& scannedBytes() const { return scannedBytes_; }
    bool sawMoves() const { return sawMoves_; }
    std::size_t keysInBatch() const { return std::max(sizing_.size(), wanted_); }
    std::uint64_t keysDone() const { return done_; }
    std::uint64_t keysExpected() const;
    bool hasSizes() const { return sizeRefusal_.isEmpty(); }
    const QString& sizeRefusal() const { return sizeRefusal_; }
    /// Why its keys could not be read, or empty.
    const QString& failure() const { return failure_; }

private:
    bool isImporting(std::string_view key) const;
    bool hasEnoughDraws() const;
    std::vector<model::Draw> readSizes(model::Replies::iterator& next);
    void giveWay(const model::Reply& reply);

    const model::Node* primary_;
    const model::Node* asked_;
    Limits limits_;
    bool scans_;
    std::string cursor_ = "0";
    bool isListed_ = false;
    bool hasBegun_ = false;
    std::size_t batchSize_;
    std::size_t wanted_ = 0;
    std::vector<std::string> sizing_;
    std::vector<model::Draw> draws_;
    model::PerSlot scannedKeys_;
    model::PerSlot scannedBytes_;
    bool sawMoves_ = false;
    std::uint64_t done_ = 0;
    QString sizeRefusal_;
    QString failure_;
};

} // namespace jobs
