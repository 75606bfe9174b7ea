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
class PaperTheme {
public:
    PaperTheme();
    ~PaperTheme();
    Q_DISABLE_COPY_MOVE(PaperTheme)
};
/// `Contrast` is black on white, for projectors.
enum class Shade { Dark, Light, Contrast };
/// The type has the system's size, times `typeScale`.
void applyTheme(Shade shade, double typeScale = 1);
/// Gives the widget and its children type that can be read from the back of a room, on a screen of that height. With
/// none they have the application's font again.
void applySceneType(QWidget& scene, std::optional<int> screenHeight);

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
