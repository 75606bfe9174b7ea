#include "widgets/charts/treemap.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QToolTip>

#include <numeric>

namespace widgets {

std::vector<QRectF> squarify(const std::vector<double>& weights, QRectF area) {
    std::vector<QRectF> rects;
    for (auto first = weights.begin(); first != weights.end();) {
        const double left = std::accumulate(first, weights.end(), 0.0);
        const bool isWide = area.width() >= area.height();
        const double length = isWide ? area.height() : area.width();
        const double depthOfAll = isWide ? area.width() : area.height();
        // A strip along the shorter side takes rectangles for as long as that makes its last one more square.
        const auto distortion = [&](double weight, double sum) {
            const double ratio = (depthOfAll * sum / left) / (length * weight / sum);
            return std::max(ratio, 1 / ratio);
        };
        double sum = *first;
        auto end = first + 1;
        for (; end != weights.end() && distortion(*end, sum + *end) <= distortion(end[-1], sum); ++end) {
            sum += *end;
        }
        const double depth = depthOfAll * sum / left;
        for (double offset = 0; first != end; ++first) {
            const double size = length * *first / sum;
            rects.push_back(isWide ? QRectF(area.left(), area.top() + offset, depth, size)
                                   : QRectF(area.left() + offset, area.top(), size, depth));
            offset += size;
        }
        area.adjust(isWide ? depth : 0, isWide ? 0 : depth, 0, 0);
    }
    return rects;
}

Treemap::Treemap() {
    setObjectName("treemap");
    setAccessibleName(tr("Key patterns and hash tags, by size"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(160, 100);
}

void Treemap::present(std::vector<model::PatternShare> tree, model::Metric metric, bool isEstimate) {
    tree_ = std::move(tree);
    metric_ = metric;
    isEstimate_ = isEstimate;
    chosen_.reset();
    arrange();
}

QString Treemap::amountOf(double load, double total, bool isEstimate) const {
    return u"%1 · %2"_s.arg(
        model::formatPercent(load / total),
        model::markEstimate(isEstimate, model::formatLoad(static_cast<std::uint64_t>(load), metric_)));
}

void Treemap::arrange() {
    std::vector<double> loads;
    std::ranges::transform(tree_, std::back_inserter(loads),
                           [](const auto& each) { return static_cast<double>(each.load); });
    const double total = std::reduce(loads.begin(), loads.end());
    const std::vector<QRectF> rects = squarify(loads, rect());
    const double unit = fontMetrics().height();
    tiles_.clear();
    for (std::size_t index = 0; index < tree_.size(); ++index) {
        const model::PatternShare& each = tree_[index];
        tiles_.push_back({rects[index], each.pattern ? model::displayBytes(*each.pattern) : tr("other patterns"),
                          amountOf(loads[index], total, isEstimate_), each.pattern});
        std::vector<double> shares;
        std::ranges::transform(each.tags, std::back_inserter(shares), &model::PatternShare::Tag::share);
        if (const double rest = 1 - std::reduce(shares.begin(), shares.end()); rest > 0.005) {
            shares.push_back(rest);
        }
        // The tags leave the pattern's name in view.
        const std::vector<QRectF> inner = squarify(
            shares,
            rects[index].adjusted(0, std::min(2.6 * unit, rects[index].height() / 2), 0, 0).adjusted(3, 0, -3, -3));
        for (std::size_t place = 0; const model::PatternShare::Tag& tag : each.tags) {
            tiles_.push_back({inner[place++],
                              model::Culprit{model::Culprit::Kind::Tag, tag.name}.label(),
                              tr("%1 · in slot %2")
                                  .arg(amountOf(loads[index] * tag.share, total, isEstimate_ || tag.share < 1),
                                       model::formatSlot(tag.slot)),
                              {},
                              tag.slot});
        }
    }
    QStringList lines;
    std::ranges::transform(tiles_, std::back_inserter(lines),
                           [](const Tile& tile) { return u"%1: %2"_s.arg(tile.name, tile.amount); });
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void Treemap::choosePattern(const std::string& pattern) {
    const auto tile = std::ranges::find(tiles_, pattern, &Tile::pattern);
    chosen_ = tile == tiles_.end() ? std::nullopt : std::optional<std::size_t>(tile - tiles_.begin());
    update();
}

void Treemap::chooseTag(model::Slot slot) {
    if (chosen_ && tiles_[*chosen_].slot == slot) {
        return;
    }
    const auto tile = std::ranges::find(tiles_, slot, &Tile::slot);
    chosen_ = tile == tiles_.end() ? std::nullopt : std::optional<std::size_t>(tile - tiles_.begin());
    update();
}

std::optional<QRectF> Treemap::rectOf(const QString& name) const {
    const auto tile = std::ranges::find(tiles_, name, &Tile::name);
    return tile == tiles_.end() ? std::nullopt : std::optional(tile->rect);
}

QString Treemap::chosenName() const {
    return chosen_ ? tiles_[*chosen_].name : QString();
}

std::optional<std::size_t> Treemap::tileAt(QPointF point) const {
    for (std::size_t index = tiles_.size(); index-- > 0;) {
        if (tiles_[index].rect.contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void Treemap::choose(std::size_t index) {
    chosen_ = index;
    update();
    if (const Tile tile = tiles_[index]; tile.slot) {
        Q_EMIT tagChosen(*tile.slot, tile.name);
    } else if (tile.pattern) {
        Q_EMIT patternChosen(*tile.pattern);
    }
}

bool Treemap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = tileAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        index ? u"<p><b>%1</b><br>%2</p>"_s.arg(tiles_[*index].name.toHtmlEscaped(), tiles_[*index].amount) : QString(),
        this);
    return true;
}

void Treemap::mousePressEvent(QMouseEvent* event) {
    if (const auto index = tileAt(event->position())) {
        choose(*index);
    }
}

void Treemap::keyPressEvent(QKeyEvent* event) {
    const bool goesBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (tiles_.empty() || !(goesBack || event->key() == Qt::Key_Right || event->key() == Qt::Key_Down)) {
        QWidget::keyPressEvent(event);
    } else {
        choose(chosen_ ? (*chosen_ + (goesBack ? tiles_.size() - 1 : 1)) % tiles_.size() : 0);
    }
}

void Treemap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double unit = fontMetrics().height();
    for (std::size_t index = 0; const Tile& tile : tiles_) {
        // All keys of a tag share one slot, so tags have the colour of hot slots.
        const QColor fill = tile.slot ? theme().hot : theme().ramp[1].darker(100 + static_cast<int>(index % 3) * 9);
        const QRectF rect = tile.rect.adjusted(1, 1, -1, -1);
        const QColor colour = textColourOn(fill);
        painter.fillRect(rect, fill);
        // In a narrow rectangle that no tag lies on, the words run downwards.
        const bool hasTags = index + 1 < tiles_.size() && !tile.slot && tiles_[index + 1].slot;
        const bool isUpright = !hasTags && rect.width() < 6 * unit && rect.height() > 2 * rect.width();
        painter.setTransform(isUpright ? QTransform::fromTranslate(rect.right(), rect.top()).rotate(90)
                                       : QTransform::fromTranslate(rect.left(), rect.top()));
        const QRectF face({}, isUpright ? rect.size().transposed() : rect.size());
        if (const QRectF words = face.adjusted(unit / 3, unit / 5, -2, 0);
            words.width() > 2 * unit && words.height() > unit) {
            painter.setFont(boldFont(font()));
            paintText(painter, words, Qt::AlignTop, tile.name, colour);
            painter.setFont(smallFont(font()));
            paintText(painter, words.adjusted(0, unit, 0, 0), Qt::AlignTop,
                      words.height() > 2 * unit ? tile.amount : QString(), colour);
        }
        painter.resetTransform();
        ++index;
    }
    if (chosen_ || hasFocus()) {
        painter.setPen(QPen(theme().accent, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect((chosen_ ? tiles_[*chosen_].rect : QRectF(rect())).adjusted(2, 2, -2, -2));
    }
}

} // namespace widgets
