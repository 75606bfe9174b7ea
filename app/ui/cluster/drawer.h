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
    void setOffered(QWidget* page, bool isOffered);
    /// Leaves the drawer as open or hidden as it is.
    void choose(QWidget* page);
    void open(QWidget* page);
    bool isOpen() const { return *isOpen_; }
    void setOpen(bool isOpen);
    /// From now on, whether it is open is that value.
    void storeOpennessIn(bool& isOpen);

Q_SIGNALS:
    void toggled();

private:
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QPushButton* toggle_;
    bool* isOpen_;
};

} // namespace ui
