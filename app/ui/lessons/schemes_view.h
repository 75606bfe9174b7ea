// The partitioning schemes side by side, on the same keys, through a change in the number of nodes.
#pragma once

#include "state/lessons/scheme_controller.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSlider;

namespace widgets {
class SchemeCard;
}

namespace ui {

class Caption;
class TableView;

class SchemesView : public QWidget {
    Q_OBJECT

public:
    SchemesView(state::SchemeController& schemes, QString& followedKey);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void chooseKeys(int choice);
    void showKeySource();
    void askForTypedKeys();
    void present();
    void showTables();

    state::SchemeController& schemes_;
    QSlider* nodesBefore_;
    QSlider* nodesAfter_;
    QComboBox* keySource_;
    QLineEdit* followedKey_;
    Caption* caption_;
    std::vector<widgets::SchemeCard*> cards_;
    TableView* summary_;
    TableView* ranges_;
};

} // namespace ui
