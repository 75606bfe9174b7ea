#include "ui/shell/view_menu.h"

#include "model/base/language.h"
#include "model/base/text.h"
#include "ui/common/binding.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QScreen>
#include <QSettings>

namespace ui {
namespace {

constexpr auto lightTheme = "lightTheme";
constexpr auto highContrast = "highContrast";
constexpr auto largeType = "largeType";
constexpr auto language = "language";
constexpr double largeTypeScale = 1.2;

bool isOn(const char* setting) {
    return QSettings().value(setting).toBool();
}

} // namespace

void applyAppearance() {
    using enum widgets::ThemeKind;
    const widgets::ThemeKind plain = isOn(lightTheme) ? Light : Dark;
    widgets::applyTheme(isOn(highContrast) ? Contrast : plain, isOn(largeType) ? largeTypeScale : 1);
}

void applyLanguage() {
    model::installTranslation(QSettings().value(language).toString());
}

ViewMenu::ViewMenu(QWidget* window, bool& isPresenting) : QMenu(tr("&View"), window) {
    addToggle(tr("Light theme"), lightTheme);
    addToggle(tr("High contrast"), highContrast);
    addToggle(tr("Large type"), largeType, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    // Presenting has a theme and a size of its own.
    for (QAction* toggle : actions()) {
        toggle->setEnabled(!isPresenting);
    }
    addSeparator();
    const auto setFullScreen = [window](bool on) {
        window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, on));
    };
    addAction(tr("Full screen"), Qt::Key_F11, window,
              [window, setFullScreen] { setFullScreen(!window->isFullScreen()); });
    QAction* present =
        addAction(tr("Present on a projector"), Qt::Key_F5, this, [this, window, setFullScreen](bool on) {
            setFullScreen(on);
            // Scales the controls to look as large type does on a screen that is 720 pixels high.
            const double scale = largeTypeScale * std::max(1.0, window->screen()->size().height() / 720.0);
            Q_EMIT changeRequested(
                [on, scale] { on ? widgets::applyTheme(widgets::ThemeKind::Contrast, scale) : applyAppearance(); });
        });
    present->setObjectName("present");
    present->setCheckable(true);
    storeIn(present, isPresenting);
    addSeparator();
    addLanguages();
}

void ViewMenu::addToggle(const QString& title, const char* setting, const QKeySequence& keys) {
    QAction* action = addAction(title, keys, this, [this, setting](bool on) {
        QSettings().setValue(setting, on);
        Q_EMIT changeRequested(applyAppearance);
    });
    action->setCheckable(true);
    action->setChecked(isOn(setting));
}

void ViewMenu::addLanguages() {
    // Someone who cannot read the present language must still find this.
    QMenu* menu = addMenu(model::installedLanguage() == u"en" ? tr("Language") : tr("Language") + u" (Language)"_s);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* action = menu->addAction(name, this, [this, code] {
            QSettings().setValue(language, code);
            Q_EMIT changeRequested(applyLanguage);
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value(language).toString() == code);
        group->addAction(action);
    };
    offer(tr("The system’s"), {});
    for (const auto& [code, name] : model::languages) {
        offer(name.toString(), code.toString());
    }
}

} // namespace ui
