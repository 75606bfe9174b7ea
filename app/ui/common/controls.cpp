#include "ui/common/controls.h"

#include "model/base/document.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QSlider>
#include <QSpinBox>
#include <QSplitter>
#include <QStyle>
#include <QTreeWidget>

namespace ui {
namespace {

/// Also takes an amount such as 50M or 1 KB, of which QDoubleSpinBox would drop the letters in silence.
class AmountBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override {
        if (!hasLetters(text)) {
            return QDoubleSpinBox::validate(text, position);
        }
        const model::Result<double> amount = model::parseAmount(text);
        return amount && *amount >= minimum() && *amount <= maximum() ? QValidator::Acceptable
                                                                      : QValidator::Intermediate;
    }

    double valueFromText(const QString& text) const override {
        if (!hasLetters(text)) {
            return QDoubleSpinBox::valueFromText(text);
        }
        const model::Result<double> amount = model::parseAmount(text);
        return amount ? *amount : value();
    }

private:
    bool hasLetters(const QString& text) const {
        return text != specialValueText() && std::ranges::any_of(text, [](QChar each) { return each.isLetter(); });
    }
};

void setStyleProperty(QWidget* widget, const char* property, const char* value) {
    const QString text = QString::fromLatin1(value);
    if (widget->property(property).toString() != text) {
        widget->setProperty(property, text);
        // Qt does not apply the style sheet again when a property changes.
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace

void setTone(QWidget* widget, Tone tone) {
    constexpr std::array names{"", "muted", "good", "warning", "bad"};
    setStyleProperty(widget, "tone", names.at(static_cast<std::size_t>(tone)));
}

void setRole(QWidget* widget, const char* role) {
    setStyleProperty(widget, "role", role);
}

QColor colourOf(Tone tone) {
    const widgets::Theme& theme = widgets::theme();
    return std::array{theme.text, theme.muted, theme.good, theme.warning, theme.bad}.at(static_cast<std::size_t>(tone));
}

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setTone(label, tone);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeLabel(text);
    label->setFont(widgets::boldFont(label->font()));
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton* makeButton(const QString& text, const char* name, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", QString::fromLatin1(role));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString escapeMnemonics(QString text) {
    return text.replace(u'&', u"&&"_s);
}

QFrame* makeFrame(const char* role) {
    auto* frame = new QFrame;
    frame->setProperty("role", QString::fromLatin1(role));
    return frame;
}

QFrame* inPanel(QWidget* contents) {
    QFrame* panel = makeFrame("panel");
    column(panel, 9)->addWidget(contents);
    return panel;
}

void showProgress(QProgressBar* bar, std::optional<double> share) {
    bar->setVisible(share.has_value());
    bar->setValue(static_cast<int>(share.value_or(0) * 100));
}

QSpinBox* makeSpinBox(const char* name, int min, int max, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setSuffix(suffix);
    box->setGroupSeparatorShown(true);
    return box;
}

QSlider* makeSlider(const char* name, const QString& title, int min, int max, int value) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(title);
    slider->setRange(min, max);
    slider->setValue(value);
    slider->setPageStep(1);
    slider->setMinimumHeight(22);
    return slider;
}

QWidget* withReadout(QSlider* slider, const std::function<QString(int)>& format) {
    auto* whole = new QWidget;
    QLabel* readout = makeHeading(format(slider->value()));
    QVBoxLayout* layout = column(whole, 0, 2);
    layout->addLayout(row({makeLabel(slider->accessibleName(), Tone::Muted), nullptr, readout}, 2));
    layout->addWidget(slider);
    QObject::connect(slider, &QSlider::valueChanged, readout,
                     [readout, format](int value) { readout->setText(format(value)); });
    return whole;
}

QDoubleSpinBox* makeNumberBox(const char* name, double min, double max) {
    auto* box = new AmountBox;
    box->setObjectName(name);
    box->setDecimals(0);
    box->setRange(min, max);
    box->setGroupSeparatorShown(true);
    return box;
}

QWidget* makeFieldGrid(int columns, const std::vector<std::pair<QString, QWidget*>>& fields) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    for (int index = 0; const auto& [title, field] : fields) {
        auto* label = new Caption("");
        label->setCaption(title);
        label->setFont(widgets::smallFont(label->font()));
        field->setAccessibleName(title);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(label, index / columns * 2, index % columns);
        grid->addWidget(field, index / columns * 2 + 1, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    return form;
}

QTreeWidget* makeTable(const char* name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setMinimumHeight(40);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->header()->setMinimumSectionSize(36);
    return table;
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new QHBoxLayout;
    layout->setSpacing(spacing);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget, qobject_cast<Caption*>(widget) ? 1 : 0);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

QVBoxLayout* column(QWidget* owner, int margin, int spacing) {
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

QSplitter* split(const char* name, Qt::Orientation orientation, std::array<QWidget*, 2> parts, const QList<int>& sizes,
                 std::array<int, 2> stretches) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        splitter->addWidget(parts.at(index));
        splitter->setStretchFactor(static_cast<int>(index), stretches.at(index));
    }
    splitter->setSizes(sizes);
    return splitter;
}

Caption::Caption(const char* name, Tone tone) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(this, tone);
}

void Caption::setCaption(const QString& text) {
    if (std::exchange(caption_, text) != text) {
        fit();
    }
}

void Caption::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void Caption::fit() {
    setText(fontMetrics().elidedText(caption_, Qt::ElideRight, width()));
    setToolTip(text() == caption_ ? QString() : widgets::plainToolTip(caption_));
}

} // namespace ui
