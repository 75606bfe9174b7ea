#include "ui/cluster/export_menu.h"

#include "ui/common/dialogs.h"
#include "ui/scenes/animation_export.h"
#include "widgets/export/picture_file.h"

namespace ui {

ExportMenu::ExportMenu(state::WindowState& state, Sources sources, QWidget* page)
    : QMenu(page), state_(state), sources_(std::move(sources)) {
    addAction(tr("This view…"), this, [this] { askForPicture(std::bind_front(&ExportMenu::saveView, this)); });
    QAction* animation = addAction(tr("This view as an animation…"), this, &ExportMenu::askForAnimation);
    animation->setToolTip(tr("Exports the time range that the timeline shows. Zoom the timeline to choose it."));
    setToolTipsVisible(true);
    addSeparator();
    const auto addPart = [this](const QString& title, const std::function<QWidget*()>& part) {
        addAction(title, this, [this, part] {
            askForPicture([part](const QString& path) { return widgets::savePicture(*part(), path); });
        });
    };
    addPart(tr("The chart…"), [this] { return sources_.chart; });
    addPart(tr("The timeline…"), [this] { return sources_.timeline; });
    addPart(tr("The whole window…"), [page] { return page->window(); });
    connect(this, &QMenu::aboutToShow, this, [this, animation] {
        animation->setEnabled(sources_.scene() && !state_.player.recording().samples().empty() &&
                              !state_.source.fileSurvey());
    });
}

void ExportMenu::askForPicture(std::function<model::Result<>(const QString&)> save) {
    askToSaveFile(parentWidget(), tr("Export a picture"), {tr("PNG (*.png)"), tr("SVG (*.svg)")},
                  [this, save = std::move(save)](const QString& path) { state_.errors.check(save(path)); });
}

model::Result<> ExportMenu::saveView(const QString& path) const {
    const Scene* scene = sources_.scene();
    if (!scene) {
        return widgets::savePicture(*sources_.view(), path);
    }
    Slide slide(scene->kind(), state_.player, state_.view.cluster.maps.options);
    slide.present(sources_.input());
    return widgets::savePicture(slide, path);
}

void ExportMenu::askForAnimation() {
    const auto start = [this, kind = sources_.scene()->kind()](const QString& path) {
        const model::Recording& recording = state_.player.recording();
        const model::TimeRange range =
            state_.view.zoom().value_or(model::TimeRange{recording.begin(), recording.end()});
        const auto* animation = new AnimationExport(recording, {kind, state_.view.cluster.maps.options, range, path},
                                                    parentWidget()->window());
        connect(animation, &AnimationExport::ended, &state_.errors,
                [&errors = state_.errors](const model::Result<>& saved) { errors.check(saved); });
    };
    askToSaveFile(parentWidget(), tr("Export an animation"), {tr("GIF (*.gif)")}, start);
}

} // namespace ui
