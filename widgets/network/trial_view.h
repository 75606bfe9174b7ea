// Shows a fault trial: for each shard, a bar of acknowledged, failed and lost writes over time, and their totals.
#pragma once

#include "model/teaching/trial.h"

#include <QWidget>

namespace widgets {

class TrialView : public QWidget {
    Q_OBJECT

public:
    /// `placeholder` is the text shown while there is no trial.
    explicit TrialView(QString placeholder);

    /// Also sets the accessible description to the text shown.
    void present(std::optional<model::Trial> trial);
    const std::optional<model::Trial>& trial() const { return trial_; }
    /// Marks the playback position, if it falls within the trial.
    void setTime(model::Time time);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int laneHeight() const;
    double positionOf(model::Time time, const QRectF& lane) const;
    void paintLane(QPainter& painter, const QRectF& lane, const model::ShardTrial& shard) const;

    QString placeholder_;
    std::optional<model::Trial> trial_;
    std::optional<model::Time> time_;
};

} // namespace widgets
