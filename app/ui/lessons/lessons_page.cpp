#include "ui/lessons/lessons_page.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/lessons/heartbeat_view.h"
#include "ui/lessons/schemes_view.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>

namespace ui {

LessonsPage::LessonsPage(state::WindowState& state)
    : state_(state), tabs_(new QTabWidget), cards_(new QScrollArea),
      schemes_(new SchemesView(state.schemes, state.view.lessons.followedKey)),
      heartbeats_(new HeartbeatView(state.source, state.view.lessons.heartbeats)), status_(new Caption("lessonStatus")),
      cancel_(makeButton(tr("Cancel"), "cancelHandout")) {
    const auto padded = [](QWidget* view) {
        auto* page = new QWidget;
        column(page, 4)->addWidget(view);
        return page;
    };
    tabs_->addTab(makeList(), tr("All lessons"));
    tabs_->addTab(padded(schemes_), tr("Partitioning schemes"));
    tabs_->addTab(padded(heartbeats_), tr("Heartbeats"));
    column(this, 8)->addWidget(tabs_);
    storeIn(tabs_, state.view.lessons.tab);
    connect(&state.lessonController, &state::LessonController::heartbeatsSet, heartbeats_, &HeartbeatView::showGossip);
    connect(cancel_, &QPushButton::clicked, &state.handouts, &state::HandoutExporter::cancel);
    follow(state.handouts, &state::HandoutExporter::changed, this, [this] {
        const QString status = state_.handouts.status();
        status_->setCaption(
            status.isEmpty() ? tr("Each lesson starts a lab of its own, and checks every claim against it.") : status);
        cancel_->setVisible(state_.handouts.isRunning());
    });
}

void LessonsPage::showEvent(QShowEvent* /*event*/) {
    // Wrapping the cards' text takes a third of the time of building a window, so it waits until they are needed.
    if (!cards_->widget()) {
        cards_->setWidget(makeCards());
    }
}

QWidget* LessonsPage::makeCards() {
    constexpr int columns = 3;
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    const std::vector<lessons::LessonPtr>& all = lessons::builtInLessons();
    const int rows = (static_cast<int>(all.size()) + columns - 2) / columns;
    for (int number = 1; std::cmp_less(number, all.size()); ++number) {
        grid->addWidget(makeCard(all[static_cast<std::size_t>(number)], number), (number - 1) % rows,
                        (number - 1) / rows);
        grid->setColumnStretch((number - 1) / rows, 1);
    }
    return cards;
}

QWidget* LessonsPage::makeList() {
    cards_->setWidgetResizable(true);
    cards_->setFocusPolicy(Qt::NoFocus);
    QPushButton* tour = makeButton(lessons::translated(lessons::builtInLessons().front()->title), "tour");
    QPushButton* own = makeButton(tr("Your own lesson"), "ownLesson", "menu");
    const QStringList filters{tr("slotlab lessons (*.lesson *.txt)"), tr("All files (*)")};
    own->setMenu(new QMenu(own));
    own->menu()->addAction(tr("Open…"), this, [this, filters] {
        askForFile(this, tr("Open a lesson"), filters, false, [this](const QString& path) { Q_EMIT fileChosen(path); });
    });
    own->menu()->addAction(tr("Make a handout…"), this, [this, filters] {
        askForFile(this, tr("Open a lesson"), filters, false, std::bind_front(&LessonsPage::exportHandout, this));
    });
    connect(tour, &QPushButton::clicked, this, [this] { Q_EMIT lessonChosen(lessons::builtInLessons().front()); });
    auto* list = new QWidget;
    QVBoxLayout* layout = column(list, 4, 8);
    layout->addLayout(row({status_, cancel_, tour, own}, 8));
    layout->addWidget(cards_, 1);
    return list;
}

QWidget* LessonsPage::makeCard(const lessons::LessonPtr& lesson, int number) {
    QFrame* card = makeFrame("panel");
    QLabel* title = makeParagraph(u"%1. %2"_s.arg(QString::number(number), lessons::translated(lesson->title)));
    title->setFont(widgets::boldFont(title->font()));
    QPushButton* start = makeButton(tr("Start"), "", "main");
    QPushButton* handout = makeButton(tr("Handout…"), "");
    for (const auto& [button, name] : {std::pair(start, u"start "_s), std::pair(handout, u"handout "_s)}) {
        button->setObjectName(name + lesson->name);
        button->setAccessibleName(tr("%1: %2").arg(title->text(), button->text()));
    }
    QVBoxLayout* layout = column(card, 10, 3);
    layout->addWidget(title);
    layout->addWidget(makeParagraph(lessons::translated(lesson->summary), Tone::Muted));
    layout->addStretch();
    layout->addLayout(row({start, handout, nullptr}));
    connect(start, &QPushButton::clicked, this, [this, lesson] { Q_EMIT lessonChosen(lesson); });
    connect(handout, &QPushButton::clicked, this, [this, lesson] { exportHandout(lesson->name); });
    return card;
}

void LessonsPage::exportHandout(const QString& lesson) {
    askForFile(this, tr("Save a handout"), {tr("PDF (*.pdf)"), tr("A web page (*.html)")}, true,
               [this, lesson](const QString& path) { state_.handouts.start(lesson, path, state_.source.options()); });
}

QWidget* LessonsPage::findPart(const QString& name) const {
    if (name == u"schemes") {
        return schemes_;
    }
    return name == u"heartbeats" ? heartbeats_ : nullptr;
}

void LessonsPage::reveal(QWidget* part) {
    tabs_->setCurrentWidget(part->parentWidget());
}

void LessonsPage::showList() {
    tabs_->setCurrentIndex(0);
}

} // namespace ui
