#include "ui/scenes/animation_export.h"

#include "model/base/saving.h"
#include "widgets/export/picture_file.h"

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr auto frameTime = 80ms;
/// The last frame stays this long before the GIF repeats.
constexpr auto lastFrameTime = 2500ms;
/// A longer range is played faster. The pauses in which messages are drawn add to this time.
constexpr std::chrono::duration<double> maxPlayingTime = 15s;
constexpr int progressSteps = 1000;

} // namespace

AnimationExport::AnimationExport(const model::Recording& recording, Options options, QWidget* window)
    : QProgressDialog(tr("Making the animation…"), tr("Cancel"), 0, progressSteps, window),
      options_(std::move(options)), slide_(options_.kind, player_, options_.maps), writer_(slide_.size()) {
    setObjectName("animationExport");
    setWindowTitle(tr("Export an animation"));
    setAutoReset(false);
    player_.load(recording);
    player_.seek(options_.range.from);
    player_.setShowsMessages(slide_.scene().showsMessages());
    player_.setSpeed(std::max(1.0, options_.range.length() / maxPlayingTime));
    frames_.callOnTimeout(this, &AnimationExport::addFrame);
    frames_.start();
    connect(this, &QProgressDialog::canceled, &frames_, &QTimer::stop);
    connect(this, &QProgressDialog::canceled, this, &QObject::deleteLater);
    show();
}

void AnimationExport::addFrame() {
    const bool isLast = player_.time() >= std::min(options_.range.to, player_.recording().end());
    if (isLast) {
        // While it is paused, every animation is drawn at its end.
        player_.seek(options_.range.to);
    }
    slide_.present({player_.snapshot(), player_.history(), {}, options_.range});
    writer_.add(widgets::imageOf(slide_, 1), isLast ? lastFrameTime : frameTime);
    if (isLast) {
        frames_.stop();
        Q_EMIT ended(save());
        deleteLater();
        return;
    }
    setValue(static_cast<int>(options_.range.shareAt(player_.time()) * progressSteps));
    player_.playFrame(frameTime);
}

model::Result<> AnimationExport::save() {
    const QByteArray bytes = TRY(writer_.finish());
    return model::savePrivately(options_.path, bytes);
}

} // namespace ui
