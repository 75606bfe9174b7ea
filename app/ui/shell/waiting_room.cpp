#include "ui/shell/waiting_room.h"

#include "ui/common/parts.h"

#include <QProgressBar>

namespace ui {
namespace {

struct Words {
    QString waiting;
    QString failed;
    QString other;
};

Words wordsFor(const Workbench& bench) {
    switch (bench.kind()) {
    case Workbench::Kind::Cluster:
        return {WaitingRoom::tr("Connecting to %1…").arg(bench.title()),
                WaitingRoom::tr("Could not connect to %1").arg(bench.title()), WaitingRoom::tr("Edit the connection…")};
    case Workbench::Kind::Files:
    case Workbench::Kind::Recording:
        return {WaitingRoom::tr("Reading %1…").arg(bench.title()),
                WaitingRoom::tr("Could not read %1").arg(bench.title()), WaitingRoom::tr("Open files…")};
    case Workbench::Kind::Lab:
        break;
    }
    return {WaitingRoom::tr("Starting the lab…"), WaitingRoom::tr("The lab could not start"),
            WaitingRoom::tr("New lab…")};
}

} // namespace

WaitingRoom::WaitingRoom(Workbench& bench) {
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
        cancel->setVisible(why.isEmpty() && bench.kind() != Workbench::Kind::Lab);
        retry->setVisible(!why.isEmpty());
        other->setVisible(!why.isEmpty());
    };
    connect(&bench, &Workbench::opening, this, [present] { present({}); });
    connect(&bench, &Workbench::failedToOpen, this, present);
    connect(&bench, &Workbench::readSome, this, [progress](int percent) {
        progress->setValue(percent);
        progress->show();
    });
    connect(cancel, &QPushButton::clicked, &bench, &Workbench::cancelOpening);
    connect(retry, &QPushButton::clicked, &bench, &Workbench::reopen);
    connect(other, &QPushButton::clicked, this, &WaitingRoom::otherWanted);
}

} // namespace ui
