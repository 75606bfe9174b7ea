// The File menu: the ways to give a window another source, and to save its recording.
#pragma once

#include "state/source/recent_sources.h"
#include "ui/shell/source_prompts.h"

#include <QMenu>

namespace ui {

class SourceMenu : public QMenu {
    Q_OBJECT

public:
    SourceMenu(state::WindowState& state, SourcePrompts& prompts, QWidget* parent);

private:
    void listRecent(QMenu& menu);
    void openRecent(const state::recent::Source& source);

    SourcePrompts& prompts_;
};

} // namespace ui
