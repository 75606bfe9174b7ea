#include "widgets/charts/treemap.h"
#include "widgets/common/drawing.h"
#include "widgets/export/gif_writer.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QImageReader>
#include <QTest>

#include <random>
#include <set>

using namespace std::chrono_literals;

class DrawingTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{1}; // NOLINT(bugprone-random-generator-seed): the same cases in every run

    std::vector<double> randomNumbers(std::size_t count, double min, double max) {
        std::vector<double> numbers(count);
        std::ranges::generate(numbers, [&] { return std::uniform_real_distribution(min, max)(random_); });
        return numbers;
    }

private Q_SLOTS:
    void labelsKeepTheirOrderAndNeverOverlap() {
        QCOMPARE(widgets::spreadApart({50, 50, 200}, {20, 20, 20}, 0, 300), (std::vector<double>{40, 60, 200}));
        for (int round = 0; round < 500; ++round) {
            std::vector<double> centres = randomNumbers(round % 10, 0, 500);
            std::ranges::sort(centres);
            const std::vector<double> sizes = randomNumbers(centres.size(), 1, 55);
            double end = 0;
            for (std::size_t index = 0; const double centre : widgets::spreadApart(centres, sizes, 0, 500)) {
                QVERIFY(centre - sizes[index] / 2 > end - 1e-6);
                end = centre + sizes[index++] / 2;
            }
            QVERIFY(end < 500 + 1e-6);
        }
    }

    void aTreemapsAreasAreItsWeights() {
        for (int round = 0; round < 200; ++round) {
            std::vector<double> weights = randomNumbers(1 + round % 30, 0.01, 100);
            std::ranges::sort(weights, std::greater());
            const double total = std::reduce(weights.begin(), weights.end());
            const std::vector<QRectF> rects = widgets::squarify(weights, {10, 20, 400, 250});
            QCOMPARE(rects.size(), weights.size());
            for (std::size_t index = 0; const QRectF& rect : rects) {
                QVERIFY(std::abs(rect.width() * rect.height() - weights[index++] / total * 100'000) < 1e-3);
                const QRectF inner = rect.adjusted(1e-6, 1e-6, -1e-6, -1e-6);
                QVERIFY(QRectF(10, 20, 400, 250).contains(inner));
                QCOMPARE(std::ranges::count_if(rects, [&](const QRectF& other) { return other.intersects(inner); }), 1);
            }
        }
    }

    void noTwoOfAHundredShardsShareAColour() {
        std::set<QRgb> colours;
        for (int family = 0; family < 100; ++family) {
            QVERIFY(colours.insert(widgets::familyColour(family).rgb()).second);
        }
    }

    void theTypeHasTheSystemsSize() {
        QFont font = QApplication::font();
        font.setPointSizeF(13);
        QApplication::setFont(font);
        widgets::applyTheme(widgets::ThemeKind::Dark, 2);
        QCOMPARE(QApplication::font().pointSizeF(), 26);
        widgets::applyTheme(widgets::ThemeKind::Dark);
        QCOMPARE(QApplication::font().pointSizeF(), 13);
    }

    void aGifPlaysBackWithItsFramesAndTimes() {
        QImage first(60, 40, QImage::Format_RGB32);
        first.fill(QColor(16, 104, 200));
        QImage second = first;
        QPainter(&second).fillRect(30, 10, 5, 7, QColor(248, 8, 0));
        widgets::GifWriter writer(first.size());
        for (const QImage& frame : {first, first, second, first}) {
            writer.add(frame, 80ms);
        }
        QByteArray bytes = *writer.finish();
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        for (const auto& [frame, delay] : {std::pair(first, 160), {second, 80}, {first, 80}}) {
            QCOMPARE(reader.read().convertToFormat(QImage::Format_RGB32), frame);
            QCOMPARE(reader.nextImageDelay(), delay);
        }
        QVERIFY(!reader.canRead() && reader.loopCount() == -1);
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
