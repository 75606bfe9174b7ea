#include "ui/scenes/scene.h"

#include "ui/common/controls.h"
#include "widgets/scenes/sentence_label.h"
#include "widgets/theme/theme.h"

namespace ui {

Scene::Scene(const state::Player& player, QWidget* picture)
    : player_(player), picture_(picture), sentence_(new widgets::SentenceLabel) {
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(picture, 1);
    layout->addWidget(sentence_);
    sentence_->hide();
    connect(&player, &state::Player::timeChanged, this, [this] {
        if (isVisible()) {
            followTime();
        }
    });
}

void Scene::setProjection(std::optional<int> screenHeight, bool isAmongControls) {
    isProjected_ = screenHeight.has_value();
    isAmongControls_ = isAmongControls;
    sentence_->setLarge(!isAmongControls);
    widgets::applyProjectorFont(*this, screenHeight);
}

void Scene::setSentence(const QString& sentence, bool isAlwaysShown) {
    sentence_->setSentence(sentence);
    sentence_->setVisible(isAlwaysShown || isProjected_);
}

} // namespace ui
