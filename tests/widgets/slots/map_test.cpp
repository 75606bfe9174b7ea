#include "support/views.h"
#include "widgets/cards/load_column.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QTest>

using namespace support;
using model::Slot;
using widgets::MapPicture;

namespace {

widgets::MapContent mapOfA(const model::Snapshot& snapshot, const model::MapOptions& options) {
    model::History history;
    const model::Culprit tag{model::Culprit::Kind::Tag, "<b>shop"};
    history.record({.events = {{.kind = model::Event::Kind::CulpritNamed, .slots = {Slot(3808)}, .culprit = tag}}});
    return widgets::mapOf(*snapshot.resolve("A"), {snapshot, history, options});
}

QColor colourAt(const widgets::MapContent& content, std::size_t slot) {
    QImage image(512, 512, QImage::Format_RGB32);
    QPainter painter(&image);
    MapPicture(content, image.size()).paint(painter);
    return image.pixelColor(static_cast<int>(slot % 128) * 4 + 2, static_cast<int>(slot / 128) * 4 + 2);
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

    model::Snapshot snapshot_ = snapshotOf(threeShards);

private Q_SLOTS:
    void initTestCase() { fillSlots(snapshot_, 1, {{10, 0}, {20, 100}, {3808, 100'000}}); }

    void oneHotSlotLeavesTheOthersReadable() {
        const widgets::MapContent map = mapOfA(snapshot_, {.packed = false});
        QCOMPARE(map.scale.typical, 1U);
        QCOMPARE(colourAt(map, 16000), widgets::theme().base);
        QCOMPARE(colourAt(map, 10), widgets::theme().emptySlot);
        QCOMPARE(colourAt(map, 11), widgets::theme().ramp[1]);
        QVERIFY(colourAt(map, 20).lightness() > colourAt(map, 11).lightness() + 20);
        QCOMPARE(map.markers.size(), 1U);
        QCOMPARE(map.markers[0].title, "{<b>shop} · slot 3808");
    }

    void evenDataLooksTheSameAtAnySizeAndChanceStaysCalm() {
        for (const std::uint64_t each : {3, 3000, 3'000'000}) {
            model::Snapshot even = snapshotOf(threeShards);
            fillSlots(even, each, {{20, 2 * each}, {30, 100 * each}});
            const widgets::MapContent map = mapOfA(even, {.packed = false});
            QCOMPARE(colourAt(map, 11), widgets::theme().ramp[1]);
            QVERIFY(colourAt(map, 20).lightness() - colourAt(map, 11).lightness() < 4);
            QVERIFY(colourAt(map, 30).lightness() - colourAt(map, 11).lightness() > 40);
        }
    }

    void theColumnSetsALoadAgainstItsFairShareAndItsLimit() {
        model::Snapshot snapshot = snapshot_;
        for (model::Node& node : snapshot.nodes) {
            node.report.memoryBytes = node.name == "A" ? 900 : 100;
            node.report.maxMemoryBytes = 1000;
        }
        const auto history = model::History::naming({{Slot(3808), {model::Culprit::Kind::Tag, "shop"}}});
        const model::MapOptions byKeys;
        const auto skewed = widgets::LoadColumn::of(*snapshot.resolve("A"), {snapshot, history, byKeys});
        QVERIFY(std::abs(*skewed.height - 0.9) < 0.01 && *skewed.limit == 1 &&
                *skewed.height > 2.5 * *skewed.fairShare);
        QVERIFY(skewed.segments.size() == 1 && skewed.segments[0].name == "{shop}" && skewed.segments[0].height > 0.85);

        // There are no bytes by slot, so the nodes' own memory stands in.
        const model::MapOptions byBytes{model::Metric::Bytes};
        const widgets::MapContext context(snapshot, history, byBytes);
        QVERIFY(std::abs(*widgets::LoadColumn::of(*snapshot.resolve("B"), context).height - 0.1) < 0.01);
        QCOMPARE(context.describeLoadOf(*snapshot.resolve("A")), "memory: 900 bytes");
    }

    void aFigureThatIsNotReportedIsNotDrawnAsZero() {
        const widgets::MapContent map = mapOfA(snapshot_, {.metric = model::Metric::Bytes, .packed = false});
        QCOMPARE(map.notice.title, "Unavailable");
        QVERIFY(colourAt(map, 10) != widgets::theme().emptySlot);
        QVERIFY(widgets::slotToolTip(Slot(20), *snapshot_.resolve("A"), snapshot_).contains("Data: unavailable"));
    }

    void pointingAtACellFindsItsSlotAtAnyZoomPackedOrNot() {
        for (const bool packed : {false, true}) {
            for (const double zoom : {1.0, 3.0, 16.0}) {
                const model::MapOptions options{.packed = packed,
                                                .viewport = model::Viewport().zoomedBy(zoom, {0.2, 0.7})};
                const MapPicture picture(mapOfA(snapshot_, options), {301, 190});
                for (const std::size_t slot : {0, 127, 128, 2000, 5460}) {
                    QVERIFY(picture.slotAt(picture.rectOf(Slot(slot))->center()) == Slot(slot));
                }
                QCOMPARE(picture.rectOf(Slot(5461)).has_value(), !packed);
            }
        }
    }

    void aClickInsideTheRingHitsTheHotSlot() {
        const MapPicture picture(mapOfA(snapshot_, {}), {200, 200});
        QVERIFY(picture.slotAt(picture.rectOf(Slot(3808))->center() + QPointF(4, -4)) == Slot(3808));
    }

    void zoomKeepsThePointUnderThePointerAndStaysOnTheMap() {
        const model::Viewport zoomed = model::Viewport().zoomedBy(4, {1, 0.5});
        QCOMPARE(zoomed.visible, QRectF(0.75, 0.375, 0.25, 0.25));
        QCOMPARE(zoomed.centredOn({-1, 9}).visible, QRectF(0, 0.75, 0.25, 0.25));
        QCOMPARE(zoomed.zoomedBy(0.01).visible, QRectF(0, 0, 1, 1));
    }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
