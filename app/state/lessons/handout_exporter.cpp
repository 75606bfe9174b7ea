#include "state/lessons/handout_exporter.h"

#include "model/base/language.h"
#include "model/base/text.h"
#include "platform/child_process.h"

#include <QProcess>
#include <QStandardPaths>

namespace state {

HandoutExporter::~HandoutExporter() {
    // ~QProcess would kill its process too, but with a warning.
    for (QProcess* process : findChildren<QProcess*>()) {
        platform::killAndWait(*process);
    }
}

void HandoutExporter::start(const QString& lesson, Kind kind, const QString& path, const lab::Options& lab) {
    QStringList arguments{u"lesson"_s, u"run"_s, lesson, kind == Kind::Worksheet ? u"--worksheet"_s : u"--answer-key"_s,
                          path};
    arguments << u"--language"_s << model::installedLanguage() << u"--port"_s << QString::number(lab.firstPort);
    if (!lab.engine.isEmpty()) {
        arguments << u"--engine"_s << lab.engine;
    }
    auto* process = new QProcess(this);
    platform::whenEnded(*process, [this, process, path] { finish(*process, path); });
    const QString beside = QStandardPaths::findExecutable(u"slotlab"_s, {QCoreApplication::applicationDirPath()});
    process->setStandardOutputFile(QProcess::nullDevice());
    process->start(beside.isEmpty() ? u"slotlab"_s : beside, arguments);
    ++runningCount_;
    Q_EMIT changed();
}

void HandoutExporter::cancel() {
    std::ranges::for_each(findChildren<QProcess*>(), &QProcess::terminate);
}

void HandoutExporter::finish(QProcess& process, const QString& path) {
    --runningCount_;
    const bool isSaved = process.error() == QProcess::UnknownError && process.exitCode() == 0;
    const QString output = QString::fromUtf8(process.readAllStandardError()).trimmed();
    savedPath_ = isSaved ? path : QString();
    error_ = output.isEmpty() ? process.errorString() : output;
    process.deleteLater();
    Q_EMIT changed();
}

QString HandoutExporter::status() const {
    if (isRunning()) {
        return tr("Playing the lesson to take its pictures. This takes up to a minute.");
    }
    return savedPath_.isEmpty() ? error_ : tr("Saved %1").arg(savedPath_);
}

} // namespace state
