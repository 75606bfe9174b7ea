// A scene as it is exported: as for a projector, at the size of a slide, with no controls, and never on the screen.
#pragma once

#include "model/topology/map_options.h"
#include "ui/scenes/scene.h"

namespace ui {

class Slide : public QWidget {
    Q_OBJECT

public:
    Slide(Scene::Kind kind, const state::Player& player, const model::MapOptions& maps);

    /// It can be rendered as soon as this returns.
    void present(Scene::Input input);
    Scene& scene() const { return *scene_; }

private:
    Scene* scene_;
};

} // namespace ui
