// The append-only file as Redis 7.0 lays it out: a folder with a base, the writes since, and a manifest that names
// them.
#pragma once

#include "host/files.h"
#include "server/node.h"

namespace host {

class AofFolder {
public:
    explicit AofFolder(std::string directory) : directory_(std::move(directory)) {}

    /// Reads the files, in the order in which they are replayed. The list is empty if there is no manifest.
    wire::Result<std::vector<server::Node::AofPart>> read();
    /// The kernel has the bytes when this returns. The first write must be a base.
    wire::Result<> write(const server::Effects::AofWrite& write);

private:
    struct ManifestEntry {
        std::string name;
        std::uint32_t sequence;
        bool obsolete;
    };

    std::string pathOf(std::string_view name) const;
    /// Locks the folder, and reads its manifest.
    wire::Result<std::vector<ManifestEntry>> readManifest();
    wire::Result<> rewrite(std::string_view base);

    std::string directory_;
    bool locked_ = false;
    AppendFile increments_;
};

} // namespace host
