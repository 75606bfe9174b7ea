#include "lab/nodes/folder.h"

#include "model/base/saving.h"
#include "model/topology/names.h"
#include "platform/child_process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lab {
namespace {

using model::fail;
using model::Result;

constexpr int formatVersion = 1;
constexpr QStringView formatName = u"slotlab lab";
constexpr qint64 maxManifestBytes = 1 << 20;

QString manifestIn(const QDir& dir) {
    return dir.filePath(u"lab.json"_s);
}

Result<Manifest> readManifest(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(u"%1: %2"_s.arg(path, file.errorString()));
    }
    if (file.size() > maxManifestBytes) {
        return fail(Tr::tr("%1: larger than the 1 MiB that it may have. Choose another folder.").arg(path));
    }
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(file.read(maxManifestBytes), &error).object();
    if (error.error != QJsonParseError::NoError) {
        return fail(Tr::tr("%1: damaged at byte %2: %3. Repair the file, or choose another folder.")
                        .arg(path, QString::number(error.offset), error.errorString()));
    }
    if (json[u"format"].toString() != formatName) {
        return fail(Tr::tr("%1: not written by slotlab. Choose another folder.").arg(path));
    }
    if (json[u"version"].toInt() > formatVersion) {
        return fail(Tr::tr("%1: written by a newer slotlab. Upgrade to open it.").arg(path));
    }
    const Manifest manifest{json[u"engine"].toString(), std::chrono::milliseconds(json[u"node_timeout_ms"].toInt()),
                            json[u"nodes"].toVariant().toStringList(), std::clamp(json[u"zones"].toInt(), 0, maxZones)};
    QStringList distinct = manifest.nodes;
    const bool isValid =
        json[u"nodes"].isArray() && distinct.removeDuplicates() == 0 &&
        std::ranges::all_of(manifest.nodes, [](const QString& name) { return model::familyOf(name) >= 0; }) &&
        manifest.nodeTimeout >= shortestNodeTimeout && manifest.nodeTimeout <= longestNodeTimeout;
    if (!isValid) {
        return fail(
            Tr::tr("%1: its list of nodes or its node timeout is damaged. Repair the file, or choose another folder.")
                .arg(path));
    }
    return manifest;
}

} // namespace

Result<std::unique_ptr<Folder>> Folder::open(const QString& path) {
    std::unique_ptr<Folder> folder(new Folder);
    TRY(path.isEmpty() ? folder->makeTemporary() : folder->openPersistent(path));
    return folder;
}

bool Folder::holdsLab(const QString& path) {
    return QFile::exists(manifestIn(path));
}

Folder::~Folder() {
    if (cleanupProcess_) {
        cleanupProcess_->kill();
        cleanupProcess_->waitForFinished();
    }
}

Result<> Folder::makeTemporary() {
    temporary_ = std::make_unique<QTemporaryDir>(QDir::temp().filePath(u"slotlab-XXXXXX"_s));
    if (!temporary_->isValid()) {
        return fail(Tr::tr("%1: cannot hold a temporary folder: %2").arg(QDir::tempPath(), temporary_->errorString()));
    }
    dir_.setPath(temporary_->path());
    // This shell removes the folder if the app is killed: its standard input then closes, and `read` returns. The sleep
    // gives the nodes, which are killed with the app, time to stop writing.
    cleanupProcess_ = std::make_unique<QProcess>();
    platform::startInNewSession(*cleanupProcess_);
    cleanupProcess_->start(u"/bin/sh"_s,
                           {u"-c"_s, uR"(read -r _; sleep 0.3; rm -rf -- "$1")"_s, u"janitor"_s, dir_.path()});
    // Writing the manifest now reveals a full disk, on which the nodes could not even log why they fail.
    return save({});
}

Result<> Folder::openPersistent(const QString& path) {
    dir_.setPath(QFileInfo(path).absoluteFilePath());
    if (!dir_.mkpath(u"."_s)) {
        return fail(Tr::tr("%1: cannot be made into a folder. Check the path and its permissions.").arg(path));
    }
    if (holdsLab(dir_.path())) {
        manifest_ = TRY(readManifest(manifestIn(dir_)));
    } else if (!dir_.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        return fail(Tr::tr("%1: holds files that are not a lab. Choose a new or empty folder.").arg(path));
    } else {
        TRY(save({}));
    }
    lock_ = std::make_unique<QLockFile>(dir_.filePath(u"lab.lock"_s));
    // A lab may run for any length of time, so the lock is stale only when its process has ended.
    lock_->setStaleLockTime(0);
    if (!lock_->tryLock()) {
        return fail(lock_->error() == QLockFile::LockFailedError
                        ? Tr::tr("%1: this lab is running already. Close it first.").arg(path)
                        : Tr::tr("%1: cannot be written. Check its permissions and the free space.").arg(path));
    }
    return {};
}

QDir Folder::nodeDir(const QString& name) const {
    return dir_.filePath(u"nodes/"_s + name);
}

Result<> Folder::clearNodeDir(const QString& name) const {
    QDir dir = nodeDir(name);
    if (!dir.removeRecursively() || !dir.mkpath(u"."_s)) {
        return fail(Tr::tr("%1: cannot be written. Check its permissions and the free space.").arg(dir.path()));
    }
    return {};
}

Result<> Folder::save(Manifest manifest) {
    manifest_ = std::move(manifest);
    const QJsonObject json{
        {u"format"_s, formatName.toString()}, {u"version"_s, formatVersion},
        {u"engine"_s, manifest_.engine},      {u"node_timeout_ms"_s, static_cast<int>(manifest_.nodeTimeout.count())},
        {u"zones"_s, manifest_.zones},        {u"nodes"_s, QJsonArray::fromStringList(manifest_.nodes)}};
    return model::savePrivately(manifestIn(dir_), QJsonDocument(json).toJson());
}

} // namespace lab
