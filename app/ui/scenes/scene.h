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
    /// With a height, the font is sized for a projector's screen of that height. With none, it is the window's font.
    /// `isAmongControls` keeps the sentence to one line, and leaves the legend to the controls.
    void setProjection(std::optional<int> screenHeight, bool isAmongControls);

protected:
    /// The picture becomes its child.
    Scene(const state::Player& player, QWidget* picture);

    /// The time on show has changed, and the scene is in view.
    virtual void followTime() = 0;
    /// Without `isAlwaysShown`, it is shown only on a projector, because the panels beside the scene say the same.
    void setSentence(const QString& sentence, bool isAlwaysShown);
    bool isProjected() const { return isProjected_; }
    bool isAmongControls() const { return isAmongControls_; }
    QWidget* picture() const { return picture_; }
    const state::Player& player() const { return player_; }

private:
    const state::Player& player_;
    QWidget* picture_;
    widgets::SentenceLabel* sentence_;
    bool isProjected_ = false;
    bool isAmongControls_ = true;
};

} // namespace ui
