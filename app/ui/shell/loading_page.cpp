#include "ui/shell/loading_page.h"

#include "state/source/saved_connections.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"

#include <QMenu>
#include <QProgressBar>

namespace ui {
namespace {

using state::SourceController;

struct LoadingTexts {
    QString waiting;
    QString failed;
    QString other;
};

LoadingTexts loadingTextsFor(const SourceController& source) {
    switch (source.kind()) {
    case SourceController::Kind::Cluster:
        return {LoadingPage::tr("Connecting to %1…").arg(source.title()),
                LoadingPage::tr("Could not connect to %1").arg(source.title()),
                LoadingPage::tr("Edit the connection…")};
    case SourceController::Kind::Files:
    case SourceController::Kind::Recording:
        return {LoadingPage::tr("Reading %1…").arg(source.title()),
                LoadingPage::tr("Could not read %1").arg(source.title()), LoadingPage::tr("Open files…")};
    case SourceController::Kind::Lab:
        break;
    }
    return {LoadingPage::tr("Starting the lab…"), LoadingPage::tr("The lab could not start"),
            LoadingPage::tr("New lab…")};
}

/// Other nodes are not tried automatically: an old address may now be another server, which would get the password.
void listOtherNodes(QMenu& menu, SourceController& source) {
    menu.clear();
    for (const client::Target& target : state::connections::throughOtherNodes(source.target())) {
        menu.addAction(target.seed.text(), &source, [&source, target] { source.attach(target); });
    }
}

} // namespace

LoadingPage::LoadingPage(SourceController& source) {
    QLabel* heading = makeHeading({});
    QLabel* reason = makeParagraph({}, Tone::Bad);
    reason->setObjectName("startFailure");
    heading->setWordWrap(true);
    heading->setAlignment(Qt::AlignCenter);
    reason->setAlignment(Qt::AlignCenter);
    auto* progress = new QProgressBar;
    progress->setFixedWidth(320);
    progress->setTextVisible(false);
    QPushButton* cancel = makeButton(tr("Cancel"), "cancelOpening");
    QPushButton* retry = makeButton(tr("Try again"), "retry", "main");
    QPushButton* otherNode = makeButton(tr("Try another node"), "otherNode", "menu");
    otherNode->setMenu(new QMenu(otherNode));
    QPushButton* other = makeButton({}, "otherSource");

    QVBoxLayout* layout = column(this, 80, 14);
    layout->addStretch();
    layout->addWidget(heading);
    layout->addWidget(progress, 0, Qt::AlignHCenter);
    layout->addWidget(reason);
    layout->addLayout(row({nullptr, cancel, retry, otherNode, other, nullptr}));
    layout->addStretch();

    follow(source, &SourceController::changed, this, [=, &source] {
        const LoadingTexts texts = loadingTextsFor(source);
        const bool hasFailed = !source.failure().isEmpty();
        heading->setText(hasFailed ? texts.failed : texts.waiting);
        reason->setText(source.failure());
        other->setText(texts.other);
        progress->setVisible(source.progress().has_value());
        progress->setValue(qRound(source.progress().value_or(0) * progress->maximum()));
        cancel->setVisible(!hasFailed && source.kind() != SourceController::Kind::Lab);
        retry->setVisible(hasFailed);
        other->setVisible(hasFailed);
        otherNode->setVisible(hasFailed && source.kind() == SourceController::Kind::Cluster &&
                              !state::connections::throughOtherNodes(source.target()).empty());
    });
    connect(otherNode->menu(), &QMenu::aboutToShow, this,
            [&source, menu = otherNode->menu()] { listOtherNodes(*menu, source); });
    connect(cancel, &QPushButton::clicked, &source, &SourceController::cancelOpening);
    connect(retry, &QPushButton::clicked, &source, &SourceController::reopen);
    connect(other, &QPushButton::clicked, this, &LoadingPage::otherSourceRequested);
}

} // namespace ui
