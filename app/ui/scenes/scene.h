// A scene is one picture of the cluster with one sentence, and no controls. The Cluster page, the projector and the
// exports all show the same scenes.
#pragma once

#include "state/source/player.h"
#include "widgets/slots/map_context.h"

#include <QWidget>

namespace widgets {
class SentenceLabel;
}

namespace ui {

class Scene : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Slots, Network, Failover, Activity, Clients };

    struct Input {
        /// The player's, or what one node believes of it.
        model::SnapshotPtr snapshot;
        const model::History& history;
        widgets::SourceTraits traits{};
        std::optional<model::TimeRange> zoom{};
    };

    virtual Kind kind() const = 0;
    /// Call it when the snapshot has changed. A scene follows the player's time by itself.
    virtual void present(const Input& input) = 0;
    bool showsMessages() const { return kind() == Kind::Network || kind() == Kind::Failover; }
    /// On stage, the type is sized for a projector with a screen of this height. With none, it is the window's.
    /// Among controls, the scene has less room for its words.
    void setStage(std::optional<int> screenHeight, bool isAmongControls);

protected:
    /// The picture becomes its child.
    Scene(const state::Player& player, QWidget* picture);

    /// The time on show has changed, and the scene is in view.
    virtual void followTime() = 0;
    /// Off stage, a sentence that is not `isAlwaysShown` is left to the panels beside the scene.
    void setSentence(const QString& sentence, bool isAlwaysShown);
    bool isOnStage() const { return isOnStage_; }
    bool isAmongControls() const { return isAmongControls_; }
    QWidget* picture() const { return picture_; }
    const state::Player& player() const { return player_; }

private:
    const state::Player& player_;
    QWidget* picture_;
    widgets::SentenceLabel* sentence_;
    bool isOnStage_ = false;
    bool isAmongControls_ = true;
};

} // namespace ui
