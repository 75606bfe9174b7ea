#include "ui/cluster/drawer.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace ui {

Drawer::Drawer(bool& isOpen)
    : tabs_(new QTabBar), pages_(new QStackedWidget), toggle_(makeButton({}, "toggleDrawer", "quiet")),
      isOpen_(&isOpen) {
    setObjectName("drawer");
    setProperty("role", u"panel"_s);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    toggle_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_J).toString(QKeySequence::NativeText));
    QVBoxLayout* layout = column(this, 0, 4);
    QHBoxLayout* titles = row({tabs_, toggle_});
    titles->setStretchFactor(tabs_, 1);
    layout->addLayout(titles);
    layout->addWidget(pages_, 1);
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(tabs_, &QTabBar::tabBarClicked, this, [this] { setOpen(true); });
    connect(toggle_, &QPushButton::clicked, this, [this] { setOpen(!*isOpen_); });
    storeOpenStateIn(isOpen);
}

void Drawer::addTab(QWidget* page, const QString& title) {
    pages_->addWidget(page);
    tabs_->addTab(title);
}

void Drawer::storeTabIn(int& tab) {
    storeIn(tabs_, tab);
}

void Drawer::setPageVisible(QWidget* page, bool isShown) {
    setTabVisible(tabs_, pages_->indexOf(page), isShown);
}

void Drawer::choose(QWidget* page) {
    tabs_->setCurrentIndex(pages_->indexOf(page));
}

void Drawer::open(QWidget* page) {
    choose(page);
    setOpen(true);
}

void Drawer::setOpen(bool isOpen) {
    if (std::exchange(*isOpen_, isOpen) != isOpen) {
        storeOpenStateIn(*isOpen_);
        Q_EMIT toggled();
    }
}

void Drawer::storeOpenStateIn(bool& isOpen) {
    isOpen_ = &isOpen;
    toggle_->setText(isOpen ? tr("Hide") : tr("Show"));
    pages_->setVisible(isOpen);
    layout()->setContentsMargins(9, 2, 9, isOpen ? 8 : 2);
    setSizePolicy(QSizePolicy::Preferred, isOpen ? QSizePolicy::Preferred : QSizePolicy::Fixed);
}

} // namespace ui
