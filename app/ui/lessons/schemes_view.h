// The partitioning schemes side by side, on the same keys, through a change in the number of nodes.
#pragma once

#include "model/teaching/schemes.h"
#include "state/source/source_controller.h"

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
    explicit SchemesView(SourceController& bench);

    /// On the numbered keys.
    void showChange(const model::SchemeChange& change);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void chooseKeys(int choice);
    void read(const QString& path);
    void setKeys(model::Keys keys, bool areInOrder = true, std::size_t laterKeys = 0);
    void recompute();
    void present();
    void showTables();

    SourceController& bench_;
    std::shared_ptr<const model::Keys> keys_;
    std::shared_ptr<const model::SchemeComparison> comparison_;
    bool areInOrder_ = true;
    std::size_t laterKeys_ = 0;
    QString typed_;
    std::stop_source reading_;
    Backlog backlog_;
    QSlider* former_;
    QSlider* nodes_;
    QComboBox* source_;
    QLineEdit* probe_;
    Caption* caption_;
    std::vector<widgets::SchemeCard*> cards_;
    TableView* summary_;
    TableView* ranges_;
};

} // namespace ui
