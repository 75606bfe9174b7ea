#include "ui/shell/loading_page.h"

#include "ui/common/controls.h"

#include <QProgressBar>

namespace ui {
namespace {

struct Words {
    QString waiting;
    QString failed;
    QString other;
};

Words wordsFor(const SourceController& bench) {
    switch (bench.kind()) {
    case SourceController::Kind::Cluster:
        return {LoadingPage::tr("Connecting to %1…").arg(bench.title()),
                LoadingPage::tr("Could not connect to %1").arg(bench.title()), LoadingPage::tr("Edit the connection…")};
    case SourceController::Kind::Files:
    case SourceController::Kind::Recording:
        return {LoadingPage::tr("Reading %1…").arg(bench.title()),
                LoadingPage::tr("Could not read %1").arg(bench.title()), LoadingPage::tr("Open files…")};
    case SourceController::Kind::Lab:
        break;
    }
    return {LoadingPage::tr("Starting the lab…"), LoadingPage::tr("The lab could not start"),
            LoadingPage::tr("New lab…")};
}

} // namespace

LoadingPage::LoadingPage(SourceController& bench) {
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
    QPushButton* other = makeButton({}, "otherSource");

    QVBoxLayout* layout = column(this, 80, 14);
    layout->addStretch();
    layout->addWidget(heading);
    layout->addWidget(progress, 0, Qt::AlignHCenter);
    layout->addWidget(reason);
    layout->addLayout(row({nullptr, cancel, retry, other, nullptr}));
    layout->addStretch();

    const auto present = [=, &bench](const QString& why) {
        const Words words = wordsFor(bench);
        heading->setText(why.isEmpty() ? words.waiting : words.failed);
        reason->setText(why);
        other->setText(words.other);
        progress->hide();
        cancel->setVisible(why.isEmpty() && bench.kind() != SourceController::Kind::Lab);
        retry->setVisible(!why.isEmpty());
        other->setVisible(!why.isEmpty());
    };
    connect(&bench, &SourceController::opening, this, [present] { present({}); });
    connect(&bench, &SourceController::failedToOpen, this, present);
    connect(&bench, &SourceController::readSome, this, [progress](int percent) {
        progress->setValue(percent);
        progress->show();
    });
    connect(cancel, &QPushButton::clicked, &bench, &SourceController::cancelOpening);
    connect(retry, &QPushButton::clicked, &bench, &SourceController::reopen);
    connect(other, &QPushButton::clicked, this, &LoadingPage::otherSourceRequested);
}

} // namespace ui
