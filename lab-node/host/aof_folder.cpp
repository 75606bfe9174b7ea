#include "host/aof_folder.h"

#include "wire/number.h"
#include "wire/split.h"
#include "wire/text.h"

#include <sys/stat.h>
#include <unistd.h>

namespace host {
namespace {

using server::aofFolderName;
using wire::concat;

std::string fileName(const auto&... suffix) {
    return concat(server::aofFileStem, ".", suffix...);
}

} // namespace

std::string AofFolder::pathOf(std::string_view name) const {
    return concat(directory_, "/", aofFolderName, "/", name);
}

wire::Result<std::vector<AofFolder::ManifestEntry>> AofFolder::readManifest() {
    // A second node's rewrite would delete the file that the first is appending to.
    if (!locked_) {
        TRY(lockFile(concat(directory_, "/", aofFolderName)));
        locked_ = true;
    }
    const std::string path = pathOf(fileName("manifest"));
    const auto manifest = TRY(readFile(path));
    const wire::Failure damaged{path + ": is not an AOF manifest; restore the file, or move its folder away"};
    const std::string text = manifest.value_or("");
    std::vector<ManifestEntry> files;
    for (const std::string_view line : wire::split(text, "\r\n")) {
        if (line.starts_with('#')) {
            continue;
        }
        const auto words = wire::split(line, " ");
        const bool wellFormed = words.size() >= 6 && words[0] == "file" && words[2] == "seq" && words[4] == "type" &&
                                words[1].find('/') == std::string_view::npos && wire::hasWord("b h i", words[5]);
        const auto sequence = wire::parseNumber<std::uint32_t>(wellFormed ? words[3] : "");
        if (!sequence) {
            return damaged;
        }
        files.insert(words[5] == "b" ? files.begin() : files.end(),
                     {std::string(words[1]), *sequence, words[5] == "h"});
    }
    if (manifest && files.empty()) {
        return damaged;
    }
    return files;
}

wire::Result<std::vector<server::Node::AofPart>> AofFolder::read() {
    const auto files = TRY(readManifest());
    std::vector<server::Node::AofPart> parts;
    for (const ManifestEntry& file : files) {
        if (file.obsolete) {
            continue;
        }
        auto bytes = TRY(readFile(pathOf(file.name)));
        if (!bytes) {
            return wire::Failure{pathOf(file.name) + ": is missing; restore the file, or move its folder away"};
        }
        parts.push_back({concat(aofFolderName, "/", file.name), std::move(*bytes)});
    }
    return parts;
}

wire::Result<> AofFolder::rewrite(std::string_view base) {
    const auto old = TRY(readManifest());
    std::uint32_t sequence = 1;
    for (const ManifestEntry& file : old) {
        sequence = std::max(sequence, file.sequence + 1);
    }
    const std::string baseName = fileName(sequence, ".base.rdb");
    const std::string incrementsName = fileName(sequence, ".incr.aof");
    const std::string manifest = concat("file ", baseName, " seq ", sequence, " type b\n", //
                                        "file ", incrementsName, " seq ", sequence, " type i\n");
    // The result is ignored: if the folder cannot be made, the first write fails and reports the cause.
    mkdir(pathOf("").c_str(), 0755);
    // The manifest changes last, so a kill at any point leaves it naming a whole set of files.
    TRY(replaceFile(pathOf(baseName), base, true));
    TRY(increments_.create(pathOf(incrementsName)));
    TRY(replaceFile(pathOf(fileName("manifest")), manifest, true));
    for (const ManifestEntry& file : old) {
        unlink(pathOf(file.name).c_str());
    }
    return {};
}

wire::Result<> AofFolder::write(const server::Effects::AofWrite& write) {
    return write.isBase ? rewrite(write.bytes) : increments_.append(write.bytes);
}

} // namespace host
