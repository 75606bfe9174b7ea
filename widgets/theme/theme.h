// The colours and fonts of the themes. The hues stay distinct for colour-blind viewers.
#pragma once

#include <QColor>
#include <QFont>

#include <array>

class QPainter;

namespace widgets {

struct Theme {
    QColor window;
    QColor panel;
    QColor well; // behind maps and editable text, as QPalette::Base; @well in style.qss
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
    std::array<QColor, 5> ramp; // from the least load to the most
};

/// The theme that the application's palette belongs to.
const Theme& theme();
/// `Contrast` is black on white, for projectors.
enum class Shade { Dark, Light, Contrast };
void applyTheme(Shade shade, bool hasLargeType = false);

/// Fills the widget's rectangle as a panel.
void paintPanel(QPainter& painter, const QRect& rect);
/// The colour of a shard, which its primary and replicas share.
QColor familyColour(int family);
QColor withAlpha(QColor colour, double alpha);
QFont codeFont();
QFont boldFont(QFont font);
QFont smallFont(QFont font);

} // namespace widgets
