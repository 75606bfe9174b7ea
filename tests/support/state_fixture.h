// A window's state with no window, and with settings of its own.
#pragma once

#include "model/topology/load.h"
#include "state/window_state.h"
#include "support/test_lab.h"

#include <QSettings>
#include <QTemporaryDir>

namespace support {

class StateFixture {
public:
    StateFixture() { QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path()); }
    ~StateFixture() {
        state_.reset();
        state::waitForBackgroundWork();
    }
    Q_DISABLE_COPY_MOVE(StateFixture)

    state::WindowState& operator*() const { return *state_; }
    state::WindowState* operator->() const { return state_.get(); }

    /// Waits until the lab is open and holds its starter data.
    bool openLab(const lab::Options& options = labOptions()) const {
        state_->source.openLab(options);
        const auto keys = static_cast<std::uint64_t>(options.hasStarterData ? lab::starterData().count : 0);
        return eventually([&] {
            return state_->source.lab() && state_->workloads.title().isEmpty() &&
                   model::totalLoad(*state_->player.snapshot(), model::Metric::Keys) == keys;
        });
    }

    model::Node node(const QString& name) const {
        const model::Node* found = state_->player.snapshot()->resolve(name);
        return found ? *found : model::Node();
    }

    const QTemporaryDir folder;

private:
    std::unique_ptr<state::WindowState> state_ = std::make_unique<state::WindowState>();
};

inline QString textOf(const state::Transcript& transcript) {
    QStringList lines;
    std::ranges::transform(transcript.lines(), std::back_inserter(lines), &state::Transcript::Line::text);
    return lines.join('\n');
}

} // namespace support
