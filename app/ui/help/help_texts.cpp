#include "ui/help/help_texts.h"

#include "model/base/text.h"

#include <QCollator>

namespace ui {
namespace {

constexpr auto glossaryTerms = std::to_array<std::pair<const char*, const char*>>({
    {QT_TRANSLATE_NOOP("Glossary", "ASK"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A node’s answer while a slot is moving: ask the other node for this key, this one time.")},
    {QT_TRANSLATE_NOOP("Glossary", "Cluster bus"),
     QT_TRANSLATE_NOOP("Glossary", "The connections on which the nodes talk to each other. Clients do not use them.")},
    {QT_TRANSLATE_NOOP("Glossary", "CLUSTERDOWN"),
     QT_TRANSLATE_NOOP("Glossary", "The error of a node that refuses every key, because some slot has no working "
                                   "owner, or because it cannot reach most primaries.")},
    {QT_TRANSLATE_NOOP("Glossary", "CROSSSLOT"),
     QT_TRANSLATE_NOOP("Glossary", "The error for a command whose keys are in different slots.")},
    {QT_TRANSLATE_NOOP("Glossary", "Epoch"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "A number that rises with each change of a slot’s owner. If two nodes claim a slot, the higher epoch wins.")},
    {QT_TRANSLATE_NOOP("Glossary", "Eviction"),
     QT_TRANSLATE_NOOP("Glossary", "A full node deletes keys to make room for new ones.")},
    {QT_TRANSLATE_NOOP("Glossary", "FAIL"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The state of a node once more than half of the primaries suspect it. Its replica may then be elected.")},
    {QT_TRANSLATE_NOOP("Glossary", "Failover"),
     QT_TRANSLATE_NOOP("Glossary", "A replica takes the place of its primary.")},
    {QT_TRANSLATE_NOOP("Glossary", "Finding"),
     QT_TRANSLATE_NOOP(
         "Glossary", "slotlab’s statement of one thing that is wrong with a cluster, with its cause and what to do.")},
    {QT_TRANSLATE_NOOP("Glossary", "Gossip"),
     QT_TRANSLATE_NOOP("Glossary", "News about other nodes, which every heartbeat carries.")},
    {QT_TRANSLATE_NOOP("Glossary", "Hash tag"),
     QT_TRANSLATE_NOOP("Glossary", "The part of a key in braces, as in `user:{7}:cart`. Only that part decides the "
                                   "slot, so keys with the same tag are on the same node.")},
    {QT_TRANSLATE_NOOP("Glossary", "Heartbeat"),
     QT_TRANSLATE_NOOP("Glossary", "A small message with which one node checks that another still answers.")},
    {QT_TRANSLATE_NOOP("Glossary", "Hot key"),
     QT_TRANSLATE_NOOP("Glossary", "A key that gets a large share of all requests.")},
    {QT_TRANSLATE_NOOP("Glossary", "Imbalance"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "The load of the fullest primary, divided by the average load. 1 is even, and 2 means twice the average.")},
    {QT_TRANSLATE_NOOP("Glossary", "Key"), QT_TRANSLATE_NOOP("Glossary", "The name under which Redis stores a value.")},
    {QT_TRANSLATE_NOOP("Glossary", "Lab"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A real cluster that slotlab has started on this machine, for you to change and break.")},
    {QT_TRANSLATE_NOOP("Glossary", "Majority"),
     QT_TRANSLATE_NOOP(
         "Glossary",
         "More than half of the primaries. It takes a majority to mark a node as failed, and to elect a replica.")},
    {QT_TRANSLATE_NOOP("Glossary", "Migration"),
     QT_TRANSLATE_NOOP("Glossary", "The move of a slot, with its keys, from one primary to another.")},
    {QT_TRANSLATE_NOOP("Glossary", "MOVED"),
     QT_TRANSLATE_NOOP("Glossary", "A node’s answer when another node owns the key’s slot. It names that node.")},
    {QT_TRANSLATE_NOOP("Glossary", "Network partition"),
     QT_TRANSLATE_NOOP("Glossary", "A fault of the network that leaves some nodes unable to reach the others.")},
    {QT_TRANSLATE_NOOP("Glossary", "Node"), QT_TRANSLATE_NOOP("Glossary", "One Redis server in a cluster.")},
    {QT_TRANSLATE_NOOP("Glossary", "Node timeout"),
     QT_TRANSLATE_NOOP("Glossary", "How long a node may stay silent before the others suspect it.")},
    {QT_TRANSLATE_NOOP("Glossary", "Partitioning"),
     QT_TRANSLATE_NOOP("Glossary", "Dividing the keys among several servers. It is also called sharding.")},
    {QT_TRANSLATE_NOOP("Glossary", "PFAIL"),
     QT_TRANSLATE_NOOP("Glossary",
                       "“Possibly failed”: one node suspects another, which has been silent for the node timeout.")},
    {QT_TRANSLATE_NOOP("Glossary", "Primary"),
     QT_TRANSLATE_NOOP("Glossary",
                       "A node that owns slots, and takes the writes for them. Redis’s commands call it a master.")},
    {QT_TRANSLATE_NOOP("Glossary", "Rebalance"),
     QT_TRANSLATE_NOOP("Glossary", "To move slots until the primaries have even shares.")},
    {QT_TRANSLATE_NOOP("Glossary", "Replica"),
     QT_TRANSLATE_NOOP("Glossary", "A node that keeps a copy of one primary’s keys, and can take its place.")},
    {QT_TRANSLATE_NOOP("Glossary", "Retag"),
     QT_TRANSLATE_NOOP("Glossary", "To rename keys so that they get another hash tag.")},
    {QT_TRANSLATE_NOOP("Glossary", "Shard"), QT_TRANSLATE_NOOP("Glossary", "A primary with its replicas.")},
    {QT_TRANSLATE_NOOP("Glossary", "Slot"),
     QT_TRANSLATE_NOOP("Glossary",
                       "One of the 16,384 groups into which a cluster divides its keys. Each slot has one owner.")},
    {QT_TRANSLATE_NOOP("Glossary", "Survey"),
     QT_TRANSLATE_NOOP("Glossary", "slotlab’s reading of a cluster’s key names and sizes, to find where the data is.")},
    {QT_TRANSLATE_NOOP("Glossary", "TRYAGAIN"),
     QT_TRANSLATE_NOOP("Glossary",
                       "The error for a command on several keys, while some of them have moved and others have not.")},
    {QT_TRANSLATE_NOOP("Glossary", "Zone"),
     QT_TRANSLATE_NOOP("Glossary", "A group of machines that can fail together, such as a data centre.")},
});

} // namespace

HelpEntries glossary() {
    HelpEntries entries;
    for (const auto& [term, meaning] : glossaryTerms) {
        const QString english = QString::fromUtf8(term);
        const QString own = QCoreApplication::translate("Glossary", term);
        entries.emplace_back(own == english ? own : u"%1 (%2)"_s.arg(own, english),
                             QCoreApplication::translate("Glossary", meaning));
    }
    std::ranges::sort(entries, QCollator(), &HelpEntries::value_type::first);
    return entries;
}

HelpEntries shortcuts() {
    return {
        {u"Ctrl+1 – Ctrl+4"_s, Tr::tr("Choose the page.")},
        {u"Alt+1 – Alt+7"_s, Tr::tr("Choose the view of the Cluster page.")},
        {u"Ctrl+L"_s, Tr::tr("Type in the console. Up and Down recall commands, and Tab completes one.")},
        {u"Ctrl+J"_s, Tr::tr("Show or hide the drawer at the bottom.")},
        {u"Ctrl+F"_s, Tr::tr("Find a key’s slot.")},
        {u"Ctrl++, Ctrl+-"_s, Tr::tr("Zoom the maps in or out.")},
        {u"Ctrl+Return, Ctrl+Enter"_s, Tr::tr("Run the experiment.")},
        {u"PgDown, PgUp"_s, Tr::tr("Go to the next or the previous step of a lesson, a failover or a move.")},
        {u"Ctrl+P"_s, Tr::tr("Pause or play the timeline.")},
        {u"Alt+Left, Alt+Right"_s, Tr::tr("Go to the previous or the next event.")},
        {u"Alt+S"_s, Tr::tr("Stop at each step of a failover.")},
        {u"Alt+Z"_s, Tr::tr("Zoom the timeline to the events at its cursor.")},
        {u"Alt+End"_s, Tr::tr("Return to the live cluster.")},
        {u"F5"_s, Tr::tr("Present on a projector. Esc leaves.")},
        {u"F11"_s, Tr::tr("Use the full screen.")},
        {u"Ctrl+Shift+L"_s, Tr::tr("Use a larger font.")},
        {u"Ctrl+N"_s, Tr::tr("Start a new lab.")},
        {u"Ctrl+K"_s, Tr::tr("Connect to a cluster.")},
        {u"Ctrl+O"_s, Tr::tr("Open files.")},
        {u"Ctrl+Shift+V"_s, Tr::tr("Paste a topology.")},
        {u"Ctrl+S"_s, Tr::tr("Save the recording.")},
        {u"F1"_s, Tr::tr("Take the tour.")},
        {u"Ctrl+G"_s, Tr::tr("Open the glossary.")},
        {u"Ctrl+W, Ctrl+Q"_s, Tr::tr("Close the window, or quit.")},
    };
}

} // namespace ui
