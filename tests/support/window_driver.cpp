#include "support/window_driver.h"

#include "model/topology/load.h"
#include "ui/common/controls.h"
#include "widgets/network/ring.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QTreeView>

namespace support {
namespace {

QList<QWidget*> visibleWidgets(const QString& name, QWidget* within) {
    QList<QWidget*> found;
    for (QWidget* widget : within ? within->findChildren<QWidget*>() : QApplication::allWidgets()) {
        if (widget->objectName() == name && widget->isVisible()) {
            found << widget;
        }
    }
    return found;
}

void sendMouse(QWidget* widget, QEvent::Type type, QPoint position) {
    const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
    QMouseEvent event(type, position, widget->mapToGlobal(position), button, held, Qt::NoModifier);
    QApplication::sendEvent(widget, &event);
}

/// Qt 6.8 takes a click in a menu for an accident until it has seen the pointer move there more than six times.
void clickInMenu(QMenu* menu, QPoint position) {
    for (int distance = 8; distance >= 0; --distance) {
        QTest::mouseMove(menu->windowHandle(), position - QPoint(distance, 0));
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, position);
}

} // namespace

WindowDriver::WindowDriver(const std::optional<lab::Options>& options) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
    window_ = std::make_unique<ui::MainWindow>();
    if (options) {
        window_->state().source.openLab(*options);
    }
    window_->resize(1280, 720);
    window_->show();
}

void WindowDriver::close() {
    window_.reset();
    state::waitForBackgroundWork();
}

bool WindowDriver::awaitLab() {
    return QTest::qWaitFor(
        [this] {
            return window_->state().source.lab() && text("workload") == "Workload…" &&
                   model::totalLoad(*snapshot(), model::Metric::Keys) ==
                       static_cast<std::uint64_t>(lab::starterData().count);
        },
        timeoutMs);
}

model::Node WindowDriver::node(const QString& name) const {
    const model::Node* found = snapshot()->resolve(name);
    return found ? *found : model::Node();
}

QStringList WindowDriver::eventTexts() const {
    QStringList lines;
    for (const auto& [at, event] : window_->state().player.recording().milestones()) {
        lines << model::describe(event);
    }
    return lines;
}

QWidget* WindowDriver::find(const QString& name, QWidget* within) const {
    return visibleWidgets(name, within).value(0);
}

QWidget* WindowDriver::await(const QString& name, QWidget* within) const {
    const bool came = QTest::qWaitFor([&] { return find(name, within) && find(name, within)->isEnabled(); }, timeoutMs);
    return came ? find(name, within) : nullptr;
}

QString WindowDriver::text(const QString& name) const {
    QStringList texts;
    for (QWidget* widget : visibleWidgets(name, nullptr)) {
        const auto* caption = qobject_cast<ui::Caption*>(widget);
        const auto* editor = qobject_cast<QPlainTextEdit*>(widget);
        texts << (caption  ? caption->caption()
                  : editor ? editor->toPlainText()
                           : widget->property("text").toString() + widget->accessibleDescription());
    }
    return texts.join('\n');
}

QStringList WindowDriver::rows(const QString& name) const {
    const auto* table = qobject_cast<QTreeView*>(find(name));
    QStringList rows;
    for (int row = 0; table && row < table->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            cells << table->model()->index(row, column).data().toString();
        }
        rows << cells.join('|');
    }
    return rows;
}

widgets::ShardCard* WindowDriver::card(const QString& primary) const {
    return qobject_cast<widgets::ShardCard*>(find("card " + primary));
}

const widgets::MapContent& WindowDriver::map(const QString& primary) const {
    static const widgets::MapContent none;
    return card(primary) ? card(primary)->heatmap()->picture().content() : none;
}

QPoint WindowDriver::cell(const QString& primary, std::size_t slot) const {
    return card(primary)->heatmap()->picture().rectOf(model::Slot(slot))->center().toPoint();
}

bool WindowDriver::click(const QString& name, QWidget* within) {
    QWidget* widget = await(name, within);
    if (widget) {
        QTest::mouseClick(widget, Qt::LeftButton);
    }
    return widget != nullptr;
}

bool WindowDriver::type(const QString& name, const QString& text) {
    QWidget* widget = await(name, nullptr);
    if (widget) {
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(widget, Qt::Key_Delete);
        for (const QChar character : text) {
            character == '\n' ? QTest::keyClick(widget, Qt::Key_Return) : QTest::keyClick(widget, character.toLatin1());
        }
    }
    return widget != nullptr;
}

bool WindowDriver::choose(const QString& comboBox, const QString& item) {
    auto* box = qobject_cast<QComboBox*>(await(comboBox, nullptr));
    const int index = box ? box->findText(item, Qt::MatchStartsWith) : -1;
    for (int presses = 0; index >= 0 && box->currentIndex() != index && presses < box->count(); ++presses) {
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    return index >= 0 && box->currentIndex() == index;
}

bool WindowDriver::chooseTab(const QString& title) {
    for (QTabBar* bar : window_->findChildren<QTabBar*>()) {
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->tabText(index) == title && bar->isVisible()) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                return true;
            }
        }
    }
    return false;
}

bool WindowDriver::chooseFromMenu(const QString& button, const QString& item, QWidget* within) {
    bool opened = false;
    bool chosen = false;
    // A button's own menu runs an event loop inside the click.
    QTimer inMenu;
    inMenu.callOnTimeout([&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu || std::exchange(opened, true)) {
            return;
        }
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(item) && action->isEnabled()) {
                chosen = true;
                clickInMenu(menu, menu->actionGeometry(action).center());
                return;
            }
        }
        menu->close();
    });
    inMenu.start(10);
    return click(button, within) && QTest::qWaitFor([&] { return opened; }, timeoutMs) && chosen;
}

bool WindowDriver::chooseFromMenuBar(const QString& item) {
    QList<QAction*> actions;
    for (const QMenuBar* bar : window_->findChildren<QMenuBar*>()) {
        actions += bar->parentWidget()->isVisible() ? bar->actions() : QList<QAction*>();
    }
    for (qsizetype index = 0; index < actions.size(); ++index) {
        if (QMenu* menu = QMenu::menuInAction(actions[index])) {
            Q_EMIT menu->aboutToShow();
            actions += menu->actions();
        } else if (actions[index]->text().startsWith(item) && actions[index]->isEnabled()) {
            actions[index]->trigger();
            return true;
        }
    }
    return false;
}

bool WindowDriver::rebuildWith(const QString& item) {
    const QPointer<QWidget> former = &window_->pages();
    if (!chooseFromMenuBar(item)) {
        return false;
    }
    QCoreApplication::sendPostedEvents(window_.get());
    return former.isNull();
}

bool WindowDriver::chooseFile(const QString& path) {
    // Pasted, because typing opens a list of completions that would take the keys.
    auto* name = qobject_cast<QLineEdit*>(await("fileNameEdit", nullptr));
    if (name) {
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }
    return name && QTest::qWaitFor([this] { return !find("fileNameEdit"); }, timeoutMs);
}

void WindowDriver::clickNode(const QString& name) const {
    auto* ring = qobject_cast<widgets::Ring*>(find("ring"));
    QTest::mouseClick(ring, Qt::LeftButton, {}, ring->placeOf(node(name).id)->toPoint());
}

bool WindowDriver::press(QKeyCombination keys) const {
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get(), timeoutMs)) {
        return false;
    }
    QTest::keyClick(window_->windowHandle(), keys.key(), keys.keyboardModifiers());
    return true;
}

void WindowDriver::shoot(const QString& name, int waitMs) const {
    if (const QString folder = qEnvironmentVariable("SLOTLAB_SHOTS"); !folder.isEmpty()) {
        QTest::qWait(waitMs);
        window_->grab().save(u"%1/%2.png"_s.arg(folder, name));
    }
}

void WindowDriver::drag(QWidget* from, QPoint start, QWidget* to, QPoint end) {
    const QPoint target = from->mapFromGlobal(to->mapToGlobal(end));
    sendMouse(from, QEvent::MouseButtonPress, start);
    sendMouse(from, QEvent::MouseMove, (start + target) / 2);
    sendMouse(from, QEvent::MouseMove, target);
    sendMouse(from, QEvent::MouseButtonRelease, target);
}

} // namespace support
