#include "widgets/theme/theme.h"

#include "model/base/text.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QWidget>

#include <cmath>

namespace widgets {
namespace {

constexpr Theme darkTheme{
    .window = {0x11, 0x14, 0x1a},
    .panel = {0x1b, 0x20, 0x29},
    .base = {0x10, 0x13, 0x18},
    .border = {0x30, 0x38, 0x46},
    .text = {0xe6, 0xea, 0xf0},
    .muted = {0x96, 0xa0, 0xb0},
    .accent = {0x5a, 0xa9, 0xff},
    .onAccent = {0x0b, 0x12, 0x1c},
    .good = {0x56, 0xd3, 0x9b},
    .warning = {0xff, 0xb4, 0x54},
    .bad = {0xff, 0x74, 0x74},
    .hot = {0xff, 0xe6, 0x55},
    .moving = {0xf0, 0x8f, 0xc6},
    .emptySlot = {0x1c, 0x40, 0x56},
    .ramp = {{{0x20, 0x44, 0x78}, {0x22, 0x66, 0x7a}, {0x48, 0xb8, 0x88}, {0xb0, 0xd8, 0x54}, {0xff, 0xe6, 0x55}}},
};

constexpr Theme lightTheme{
    .window = {0xec, 0xef, 0xf4},
    .panel = {0xff, 0xff, 0xff},
    .base = {0xf6, 0xf7, 0xfa},
    .border = {0xcf, 0xd6, 0xe0},
    .text = {0x18, 0x1f, 0x2a},
    .muted = {0x59, 0x64, 0x75},
    .accent = {0x14, 0x66, 0xcc},
    .onAccent = {0xff, 0xff, 0xff},
    .good = {0x0c, 0x7d, 0x52},
    .warning = {0xa8, 0x5a, 0x00},
    .bad = {0xc2, 0x26, 0x26},
    .hot = {0x6a, 0x14, 0x80},
    .moving = {0xc0, 0x2c, 0x86},
    .emptySlot = {0xd2, 0xe2, 0xea},
    .ramp = {{{0xc4, 0xe0, 0xd8}, {0xa4, 0xca, 0xda}, {0x3a, 0x84, 0xc4}, {0x42, 0x42, 0x9e}, {0x58, 0x0c, 0x6c}}},
};

constexpr Theme contrastTheme{
    .window = {0xff, 0xff, 0xff},
    .panel = {0xff, 0xff, 0xff},
    .base = {0xff, 0xff, 0xff},
    .border = {0x70, 0x70, 0x70},
    .text = {0x00, 0x00, 0x00},
    .muted = {0x30, 0x30, 0x30},
    .accent = {0x00, 0x3c, 0xb4},
    .onAccent = {0xff, 0xff, 0xff},
    .good = {0x00, 0x5c, 0x32},
    .warning = {0x80, 0x3c, 0x00},
    .bad = {0xb0, 0x00, 0x00},
    .hot = {0x50, 0x00, 0x64},
    .moving = {0xb4, 0x00, 0x6e},
    .emptySlot = {0xc8, 0xda, 0xe4},
    .ramp = {{{0xb8, 0xda, 0xd2}, {0x98, 0xc2, 0xd6}, {0x24, 0x6c, 0xb8}, {0x28, 0x1e, 0x78}, {0x28, 0x00, 0x32}}},
};

/// In the order of `ThemeKind`.
constexpr std::array themes{&darkTheme, &lightTheme, &contrastTheme};

/// Okabe and Ito's palette, less the yellow and the black, which vanish on one theme or the other.
constexpr auto familyColours =
    std::to_array<QRgb>({0x56b4e9, 0xe69f00, 0x1fb88a, 0xcc79a7, 0xd55e00, 0x2f7fc8, 0x999999});

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.muted, 0.6));
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(u":/style.qss"_s);
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::pair<QStringView, QColor> colours[] = {
        {u"@window", theme.window},   {u"@panel", theme.panel},       {u"@base", theme.base},
        {u"@border", theme.border},   {u"@text", theme.text},         {u"@muted", theme.muted},
        {u"@accent", theme.accent},   {u"@onAccent", theme.onAccent}, {u"@good", theme.good},
        {u"@warning", theme.warning}, {u"@bad", theme.bad},
    };
    for (const auto& [name, colour] : colours) {
        sheet.replace(name.toString(), colour.name());
    }
    return sheet;
}

int lightThemeScopes = 0;

} // namespace

ScopedLightTheme::ScopedLightTheme() {
    ++lightThemeScopes;
}

ScopedLightTheme::~ScopedLightTheme() {
    --lightThemeScopes;
}

const Theme& theme() {
    if (lightThemeScopes > 0) {
        return lightTheme;
    }
    const QColor window = QApplication::palette().color(QPalette::Window);
    for (const Theme* candidate : themes) {
        if (candidate->window == window) {
            return *candidate;
        }
    }
    return darkTheme;
}

void applyTheme(ThemeKind kind, double fontScale) {
    // Static, because the next call would otherwise read the font that this one sets.
    static const QFont systemFont = QApplication::font();
    const Theme& chosen = *themes.at(static_cast<std::size_t>(kind));
    QFont font = scaledFont(systemFont, fontScale);
    font.setFamilies({u"Inter"_s, systemFont.family()});
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(u"Fusion"_s);
        // The archive brings its own fonts. An installed slotlab has no such folder, and uses the system's.
        const QDir fonts(QApplication::applicationDirPath() + u"/../share/slotlab/fonts"_s);
        for (const QFileInfo& file : fonts.entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
    }
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

void applyProjectorFont(QWidget& scene, std::optional<int> screenHeight) {
    // The small font of a scene then has 28 pixels on 1080 lines.
    constexpr double shareOfHeight = 31.0 / 1080;
    const QString sheet =
        screenHeight ? u"* { font-size: %1px; }"_s.arg(std::ceil(*screenHeight * shareOfHeight - 0.01)) : QString();
    if (scene.styleSheet() != sheet) {
        scene.setStyleSheet(sheet);
    }
}

void paintPanel(QPainter& painter, const QRect& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QColor familyColour(int family) {
    if (const auto index = static_cast<std::size_t>(family); index < familyColours.size()) {
        return familyColours.at(index);
    }
    // Steps of the golden angle never return to a hue, and three lightnesses tell close hues apart.
    const double hue = std::fmod(std::abs(family) * 0.381966 + 0.06, 1);
    return QColor::fromHslF(static_cast<float>(hue), 0.6F, 0.5F + 0.11F * static_cast<float>(family % 3)).toRgb();
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor textColourOn(const QColor& fill) {
    return qGray(fill.rgb()) > 110 ? Qt::black : Qt::white;
}

QFont codeFont(QFont font) {
    font.setFamilies({u"DejaVu Sans Mono"_s, u"monospace"_s});
    font.setStyleHint(QFont::Monospace);
    return scaledFont(font, 0.95);
}

QFont boldFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont smallFont(const QFont& font) {
    return scaledFont(font, 0.91);
}

QFont scaledFont(QFont font, double factor) {
    if (font.pixelSize() > 0) {
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    } else {
        font.setPointSizeF(font.pointSizeF() * factor);
    }
    return font;
}

} // namespace widgets
