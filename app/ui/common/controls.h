// Small widgets in the window's style. Their text is always plain, whatever a key or a node put into it.
#pragma once

#include "model/base/text.h"
#include "state/common/tone.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QDoubleSpinBox;
class QProgressBar;
class QSlider;
class QSpinBox;
class QSplitter;
class QTreeWidget;

namespace ui {

using state::Tone;

/// The tone and the role are properties by which style.qss selects a widget's look.
void setTone(QWidget* widget, Tone tone);
void setRole(QWidget* widget, const char* role);
QColor colourOf(Tone tone);

QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeHeading(const QString& text);
/// Wraps, and can be selected.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Plain);
/// An empty label is hidden, so that it leaves no gap.
void setTextOrHide(QLabel* label, const QString& text);
QPushButton* makeButton(const QString& text, const char* name, const char* role = "");
/// For the text of a menu item or a button, where Qt would take & to mark a shortcut key.
QString escapeMnemonics(QString text);
QFrame* makeFrame(const char* role);
QFrame* inPanel(QWidget* contents);
/// `share` is from 0 to 1. With none, the bar is hidden.
void showProgress(QProgressBar* bar, std::optional<double> share);
QSpinBox* makeSpinBox(const char* name, int min, int max, const QString& suffix = {});
QSlider* makeSlider(const char* name, const QString& title, int min, int max, int value);
/// The slider under its title and its value in words.
QWidget* withReadout(QSlider* slider, const std::function<QString(int)>& format);
/// For numbers too large for a QSpinBox. It also reads amounts such as 50M, and starts with no decimals.
QDoubleSpinBox* makeNumberBox(const char* name, double min, double max);
/// Fields in equal columns, each under its title.
QWidget* makeFieldGrid(int columns, const std::vector<std::pair<QString, QWidget*>>& fields);
/// Rows without a tree's decoration.
QTreeWidget* makeTable(const char* name, const QStringList& headings);

/// For a QTabBar or a QTabWidget. In Qt, a call that changes nothing cancels the layout that an earlier one asked for,
/// and a hidden tab then leaves a gap.
template <typename Tabs>
void setTabVisible(Tabs* tabs, int index, bool isVisible) {
    if (tabs->isTabVisible(index) != isVisible) {
        tabs->setTabVisible(index, isVisible);
        tabs->updateGeometry();
    }
}

/// A null item becomes a stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* column(QWidget* owner, int margin, int spacing = 6);
/// Its sizes are saved under its name. `sizes` are those in a window of 1280 × 720, and `stretches` are the
/// stretch factors of the two parts.
QSplitter* split(const char* name, Qt::Orientation orientation, std::array<QWidget*, 2> parts, const QList<int>& sizes,
                 std::array<int, 2> stretches);

/// One line that takes the room it is given, cut short if it must be, with the whole text as its tooltip.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(const char* name, Tone tone = Tone::Muted);

    void setCaption(const QString& text);
    const QString& caption() const { return caption_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QString caption_;
};

} // namespace ui
