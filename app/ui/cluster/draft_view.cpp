#include "ui/cluster/draft_view.h"

#include "ui/changes/change_prompts.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"

namespace ui {

DraftView::DraftView(state::WindowState& state) {
    auto* moves = new TableView("draft");
    QPushButton* rehearse = makeButton(tr("Rehearse"), "rehearseDraft");
    QPushButton* apply = makeButton(tr("Apply…"), "applyDraft", "main");
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(moves, 1);
    layout->addLayout(row({nullptr, rehearse, apply}, 8));

    const std::optional<model::Proposal>& draft = state.labActions.draft();
    connect(rehearse, &QPushButton::clicked, this, [&state, &draft] { Q_EMIT state.rehearsalRequested(*draft); });
    connect(apply, &QPushButton::clicked, this, [this, &state, &draft] { ChangePrompts(state, this).apply(*draft); });
    follow(state.labActions, &state::LabActions::changed, this, [this, &draft] { setEnabled(draft.has_value()); });
    follow(state.labActions, &state::LabActions::drafted, this, [&state, &draft, moves, apply] {
        if (draft) {
            moves->present(model::moveTable(draft->moves, draft->before));
            apply->setVisible(state.source.attachment() != nullptr);
        }
    });
}

} // namespace ui
