#include "lab/nodes/engine.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace lab {
namespace {

/// Runs the engine with the setting and with port 0, which makes it exit at once. An engine that does not know the
/// setting names it in its error message.
bool supportsSetting(const QString& path, const QString& setting, const QString& value) {
    QProcess probe;
    probe.setProcessChannelMode(QProcess::MergedChannels);
    probe.start(path, {u"--"_s + setting, value, u"--port"_s, u"0"_s, u"--save"_s, QString()});
    return probe.waitForFinished(3000) && !probe.readAll().contains(setting.toLatin1());
}

} // namespace

QString Engine::name() const {
    return QFileInfo(path).fileName();
}

model::Result<Engine> findEngine(const QString& program) {
    QString path = program.contains(u'/') ? QFileInfo(program).absoluteFilePath() : program;
    const QString ours = QDir(QCoreApplication::applicationDirPath()).filePath(u"lab-node"_s);
    if (program == u"lab-node" && QFileInfo::exists(ours)) {
        path = ours;
    }
    Engine engine{QStandardPaths::findExecutable(path), {}};
    if (engine.path.isEmpty()) {
        return model::fail(Tr::tr("%1: no such program. Give the engine as the path of lab-node, redis-server or "
                                  "valkey-server.")
                               .arg(program));
    }
    if (const QString setting = u"cluster-slot-stats-enabled"_s; supportsSetting(engine.path, setting, u"yes"_s)) {
        engine.extraArguments = {u"--"_s + setting, u"yes"_s};
    }
    return engine;
}

} // namespace lab
