#include "ui/scenes/slide.h"

#include "ui/common/controls.h"
#include "ui/scenes/scenes.h"
#include "widgets/cards/shard_grid.h"

namespace ui {

Slide::Slide(Scene::Kind kind, const state::Player& player, const model::MapOptions& maps)
    : scene_(makeScene(kind, player)) {
    setAttribute(Qt::WA_DontShowOnScreen);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFixedSize(1280, 720);
    column(this, 16)->addWidget(scene_);
    scene_->setProjection(height(), false);
    if (const auto* slots = qobject_cast<SlotsScene*>(scene_)) {
        slots->grid().setOptions(maps);
    }
    show();
}

void Slide::present(Scene::Input input) {
    input.traits = {.areEstimates = input.traits.areEstimates};
    scene_->present(input);
    // No event loop runs before the rendering, and each level of nested layouts posts a request to the next.
    for (int level = 0; level < 3; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace ui
