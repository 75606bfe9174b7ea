// The tabs at the bottom of the Cluster page. Hidden, it keeps only their titles, and a click on one opens it again.
#pragma once

#include <QFrame>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace ui {

class Drawer : public QFrame {
    Q_OBJECT

public:
    /// It stores in `isOpen` whether it is open.
    explicit Drawer(bool& isOpen);

    void addTab(QWidget* page, const QString& title);
    /// Call it once all tabs are there.
    void storeTabIn(int& tab);
    void setPageVisible(QWidget* page, bool isShown);
    /// Selects the page's tab, without opening the drawer.
    void choose(QWidget* page);
    void open(QWidget* page);
    bool isOpen() const { return *isOpen_; }
    void setOpen(bool isOpen);
    /// Opens or hides the drawer as `isOpen` says, and stores later changes there.
    void storeOpenStateIn(bool& isOpen);

Q_SIGNALS:
    void toggled();

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QPushButton* toggle_;
    bool* isOpen_;
};

} // namespace ui
