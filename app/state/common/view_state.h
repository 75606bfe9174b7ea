// The choices that change only what the window shows, such as tabs, selections and searches. Widgets write them here as
// the user makes them, and read them when they are made.
#pragma once

#include "model/recording/event.h"
#include "model/survey/survey.h"
#include "model/topology/map_options.h"

#include <QObject>

namespace state {

class ViewState : public QObject {
    Q_OBJECT

public:
    struct Maps {
        model::MapOptions options;
        QString searchedKey;
    };

    struct ClusterPage {
        int view = 0;
        int detailsTab = 0;
        int tablesTab = 0;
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
        /// `pattern` is an index into this survey's patterns.
        model::SurveyPtr survey;
        int pattern = 0;
        QString newPattern;
        /// None while the examples are shown.
        std::optional<QString> typedCommands;
    };

    struct KeysPage {
        int tab = 0;
        Maps maps;
        Retag retag;
        bool masksKeyNames = false;
    };

    struct PlanPage {
        int tab = 0;
        std::size_t family = 0;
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
        QString followedKey = u"foobar"_s;
        Heartbeats heartbeats;
    };

    bool isPresenting = false;
    ClusterPage cluster;
    KeysPage keys;
    PlanPage plan;
    LessonsPage lessons;

    /// Points the slot out on every page.
    void highlight(const model::SlotHighlight& slot) { Q_EMIT highlighted(slot); }

Q_SIGNALS:
    void highlighted(const model::SlotHighlight& slot);
};

} // namespace state
