// Reads, replaces, locks and appends to the node's files. Failures name the file and the cause.
#pragma once

#include "wire/result.h"

#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>

namespace host {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, FileCloser>;

/// Returns nullopt if the file does not exist.
wire::Result<std::optional<std::string>> readFile(const std::string& path);

/// Whenever the process dies, the file is either wholly old or wholly new. A `durable` one also survives a power cut.
wire::Result<> replaceFile(const std::string& path, std::string_view contents, bool durable);

/// Keeps other nodes from using `path` for as long as this process lives.
wire::Result<> lockFile(const std::string& path);

/// An append-only file. Appended bytes survive a crash of the process, but not a power cut.
class AppendFile {
public:
    /// Closes the previous file, and creates an empty one.
    wire::Result<> create(const std::string& path);
    wire::Result<> append(std::string_view bytes);

private:
    std::string path_;
    File file_;
};

} // namespace host
