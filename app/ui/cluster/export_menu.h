// The Cluster page's exports: a scene as a picture or as an animation, and the page's other parts as they are.
#pragma once

#include "state/window_state.h"
#include "ui/scenes/scene.h"

#include <QMenu>

namespace ui {

class ExportMenu : public QMenu {
    Q_OBJECT

public:
    struct Sources {
        /// The view on show, and its scene if it has one.
        std::function<QWidget*()> view;
        std::function<const Scene*()> scene;
        std::function<Scene::Input()> input;
        QWidget* chart;
        QWidget* timeline;
    };

    ExportMenu(state::WindowState& state, Sources sources, QWidget* page);

private:
    void askForPicture(std::function<model::Result<>(const QString& path)> save);
    model::Result<> saveView(const QString& path) const;
    void askForAnimation();

    state::WindowState& state_;
    Sources sources_;
};

} // namespace ui
