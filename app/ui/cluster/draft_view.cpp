#include "ui/cluster/draft_view.h"

#include "ui/common/controls.h"
#include "ui/common/table_view.h"

namespace ui {

DraftView::DraftView(SourceController& bench, LabActions& labActions)
    : bench_(bench), moves_(new TableView("draft")), apply_(makeButton(tr("Apply…"), "applyDraft", "main")) {
    QPushButton* rehearse = makeButton(tr("Rehearse"), "rehearseDraft");
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(moves_, 1);
    layout->addLayout(row({nullptr, rehearse, apply_}, 8));
    connect(rehearse, &QPushButton::clicked, this,
            [this, &labActions] { Q_EMIT labActions.rehearsalWanted(proposal_); });
    connect(apply_, &QPushButton::clicked, this, [this, &labActions] { labActions.apply(proposal_); });
}

void DraftView::present(const model::Proposal& proposal) {
    proposal_ = proposal;
    moves_->present(model::moveTable(proposal.moves, proposal.before));
    apply_->setVisible(bench_.attachment() != nullptr);
}

} // namespace ui
