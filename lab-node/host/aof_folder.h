// The append-only file as Redis 7.0 lays it out: a folder with a base, the writes since, and a manifest that names
// them.
#pragma once

#include "host/files.h"
#include "server/node.h"

namespace host {

class AofFolder {
public:
    explicit AofFolder(std::string directory) : directory_(std::move(directory)) {}

    /// In the order in which they are replayed. None if there is no manifest.
    wire::Result<std::vector<server::Node::AofPart>> read();
    /// The kernel has the bytes when this returns. The first write must be a base.
    wire::Result<> write(const server::Effects::AofWrite& write);

private:
    struct Listed {
        std::string name;
        std::uint32_t sequence;
        bool obsolete;
    };

    std::string pathOf(std::string_view name) const;
    /// Claims the folder, and reads its manifest.
    wire::Result<std::vector<Listed>> list();
    wire::Result<> startFrom(std::string_view base);

    std::string directory_;
    bool claimed_ = false;
    GrowingFile increments_;
};

} // namespace host
