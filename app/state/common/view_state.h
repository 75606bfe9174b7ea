// The choices that change only what the window shows, such as tabs, selections and searches. Widgets write them here as
// the user makes them, and read them when they are made.
#pragma once

#include "model/clients/lanes.h"
#include "model/recording/recording.h"
#include "model/retag/rewrite.h"
#include "model/topology/map_options.h"

#include <QObject>

namespace state {

/// The views of the Plan page, in the order of their tabs.
enum class PlanView { Capacity, Rebalance };

class ViewState : public QObject {
    Q_OBJECT

public:
    struct Maps {
        model::MapOptions options;
        QString searchedKey;
    };

    struct ClusterPage {
        int view = 0;
        int drawerTab = 0;
        bool isDrawerOpen = true;
        /// On a projector it has a state of its own, so that it starts hidden.
        bool isDrawerOpenWhenProjected = false;
        /// The findings that the user has opened or closed, by their codes.
        std::map<QString, bool> openFindings;
        int tablesTab = 0;
        int clientsTab = 0;
        std::optional<model::ClientMoment> clientMoment;
        int trend = 0;
        Maps maps;
        /// The node whose own view is shown in place of the agreed one. A null id is no node.
        model::NodeId observer;
        model::NodeId logNode;
        std::vector<model::NodeId> selectedNodes;
        bool showsPings = true;
        std::optional<model::Event> decodedMessage;
        /// A lesson hides the findings and the chart, unless it last pointed at them.
        bool lessonShowsSidePanel = false;
    };

    /// The form of "Try another tag".
    struct Retag {
        /// What the traffic last suggested. A new suggestion replaces the rules.
        std::vector<model::Rewrite> suggestion;
        /// The rule that is being edited, and the others.
        std::string pattern;
        QString newPattern;
        std::vector<model::Rewrite> otherRules;
        /// None while the examples are shown.
        std::optional<QString> typedCommands;
    };

    struct KeysPage {
        int tab = 0;
        Maps maps;
        Retag retag;
        int ranking = 0;
        bool masksKeyNames = false;
    };

    struct PlanPage {
        int tab = 0;
        std::size_t family = 0;
    };

    struct RebalanceView {
        int tab = 0;
        std::size_t primary = 0;
    };

    /// The positions of the heartbeat calculator's sliders.
    struct Heartbeats {
        int nodesStep = 10;
        int timeoutSeconds = 15;
        int slotBits = 14;
    };

    struct LessonsPage {
        int tab = 0;
        /// The name of the lesson that is chosen in the list, and the files that the user has added to it.
        QString chosenLesson;
        QStringList ownLessons;
        QString followedKey = u"foobar"_s;
        Heartbeats heartbeats;
    };

    bool isPresenting = false;
    ClusterPage cluster;
    KeysPage keys;
    PlanPage plan;
    RebalanceView rebalance;
    LessonsPage lessons;

    /// Points the slot out on every page.
    void highlight(const model::SlotHighlight& slot) { Q_EMIT highlighted(slot); }

    /// The part of the recording that the timeline and the charts show. None is all of it.
    const std::optional<model::TimeRange>& zoom() const { return zoom_; }
    void setZoom(const std::optional<model::TimeRange>& zoom) {
        zoom_ = zoom;
        Q_EMIT zoomChanged();
    }

    PlanView planView() const { return planView_; }
    void setPlanView(PlanView view) {
        if (std::exchange(planView_, view) != view) {
            Q_EMIT planViewChanged();
        }
    }

Q_SIGNALS:
    void planViewChanged();
    void zoomChanged();
    void highlighted(const model::SlotHighlight& slot);

private:
    std::optional<model::TimeRange> zoom_;
    PlanView planView_ = PlanView::Capacity;
};

} // namespace state
