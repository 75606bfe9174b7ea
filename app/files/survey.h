// A survey with no connection, from whatever files the user has. Each is known by what is in it.
#pragma once

#include "model/base/text.h"
#include "model/survey/survey.h"

#include <stop_token>

namespace files {

struct ReadOrder {
    /// For keys that come with no topology.
    int primaries = 3;
    std::stop_token stop{};
    /// From 0 to 1.
    std::function<void(double)> onProgress = [](double) {};
};

bool isRecording(const QString& path);

/// One snapshot or recording; or any RDB files and key lists, with at most one topology to lay them over.
model::Result<model::Survey> survey(const QStringList& paths, const ReadOrder& order = {});

} // namespace files
