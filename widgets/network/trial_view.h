// One trial: for each shard a lane of its client's writes through time, and what they add up to.
#pragma once

#include "model/teaching/trial.h"

#include <QWidget>

namespace widgets {

class TrialView : public QWidget {
    Q_OBJECT

public:
    /// `placeholder` stands in for a trial until there is one.
    explicit TrialView(QString placeholder);

    /// What it says in words is also its accessible description.
    void present(std::optional<model::Trial> trial);
    const std::optional<model::Trial>& trial() const { return trial_; }
    /// Marks the time on show, if it falls within the trial.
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
