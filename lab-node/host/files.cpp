#include "host/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>

namespace host {
namespace {

wire::Failure lastError(const std::string& path) {
    return {path + ": " + std::strerror(errno)};
}

bool write(const std::string& path, std::string_view contents, bool durable) {
    const File file(std::fopen(path.c_str(), "wb"));
    return file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0 && (!durable || fsync(fileno(file.get())) == 0);
}

bool syncFolderOf(const std::string& path) {
    const File folder(std::fopen(std::filesystem::path(path).parent_path().c_str(), "r"));
    return folder && fsync(fileno(folder.get())) == 0;
}

} // namespace

wire::Result<std::optional<std::string>> readFile(const std::string& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file && errno == ENOENT) {
        return std::optional<std::string>();
    }
    std::string contents;
    std::array<char, 1 << 14> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        contents.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        return lastError(path);
    }
    return std::optional(std::move(contents));
}

wire::Result<> replaceFile(const std::string& path, std::string_view contents, bool durable) {
    const std::string temporaryPath = path + ".tmp";
    if (!write(temporaryPath, contents, durable) || std::rename(temporaryPath.c_str(), path.c_str()) != 0 ||
        (durable && !syncFolderOf(path))) {
        const wire::Failure failure = lastError(path);
        unlink(temporaryPath.c_str());
        return failure;
    }
    return {};
}

wire::Result<> lockFile(const std::string& path) {
    // A lock on the file itself would be lost the first time that it is replaced. The descriptor is never closed.
    const std::string lockPath = path + ".lock";
    const int descriptor = open(lockPath.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
    if (descriptor < 0) {
        return lastError(lockPath);
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        return wire::Failure{path + ": another node is using it; give each node its own 'dir'"};
    }
    return {};
}

wire::Result<> AppendFile::create(const std::string& path) {
    path_ = path;
    file_.reset(std::fopen(path.c_str(), "wb"));
    if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) {
        return lastError(path_);
    }
    return {};
}

wire::Result<> AppendFile::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        return lastError(path_);
    }
    return {};
}

} // namespace host
