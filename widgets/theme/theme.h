// The colours and fonts of the themes. The hues stay distinct for colour-blind viewers.
#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <optional>

class QPainter;
class QWidget;

namespace widgets {

struct Theme {
    QColor window;
    QColor panel;
    QColor base; // behind maps and editable text, as QPalette::Base; @base in style.qss
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor hot;
    QColor moving;
    QColor emptySlot;
    std::array<QColor, 5> ramp; // for a tenth of a typical slot, a typical one, and 10, 100 and 1,000 times that
};

/// The theme that the application's palette belongs to.
const Theme& theme();
/// While one exists, `theme()` is the light one, for pictures that go on a white page.
class ScopedLightTheme {
public:
    ScopedLightTheme();
    ~ScopedLightTheme();
    Q_DISABLE_COPY_MOVE(ScopedLightTheme)
};
/// `Contrast` is black on white, for projectors.
enum class ThemeKind { Dark, Light, Contrast };
/// The font has the system's size, times `fontScale`.
void applyTheme(ThemeKind kind, double fontScale = 1);
/// Gives the widget and its children a font that can be read on a projector with a screen of that height. With no
/// height, they have the application's font again.
void applyProjectorFont(QWidget& scene, std::optional<int> screenHeight);

/// Fills the widget's rectangle as a panel.
void paintPanel(QPainter& painter, const QRect& rect);
/// The colour of a shard, which its primary and replicas share.
QColor familyColour(int family);
QColor withAlpha(QColor colour, double alpha);
/// Black or white, whichever is easier to read.
QColor textColourOn(const QColor& fill);
QFont codeFont(QFont font = {});
QFont boldFont(QFont font);
QFont smallFont(const QFont& font);
QFont scaledFont(QFont font, double factor);

} // namespace widgets
