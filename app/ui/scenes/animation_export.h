// Plays a range of a recording through a slide, frame by frame, and saves that as a GIF. It shows its progress, leaves
// the window free meanwhile, and deletes itself at the end.
#pragma once

#include "ui/scenes/slide.h"
#include "widgets/export/gif_writer.h"

#include <QProgressDialog>

namespace ui {

class AnimationExport : public QProgressDialog {
    Q_OBJECT

public:
    struct Options {
        Scene::Kind kind;
        model::MapOptions maps;
        model::TimeRange range;
        QString path;
    };

    AnimationExport(const model::Recording& recording, Options options, QWidget* window);

Q_SIGNALS:
    void ended(const model::Result<>& saved);

private:
    void addFrame();
    model::Result<> save();

    Options options_;
    state::Player player_;
    Slide slide_;
    widgets::GifWriter writer_;
    QTimer frames_;
};

} // namespace ui
