// The QApplication of a subcommand that draws pictures, and must work with no display.
#pragma once

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QLoggingCategory>

namespace cli {

class OffscreenApplication {
public:
    /// With no language it is the system's.
    explicit OffscreenApplication(char* program, const QString& language = {}) : arguments_{program, nullptr} {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
        // The platform warns of what a desktop would have, and none of that matters here.
        QLoggingCategory::setFilterRules(u"default.warning=false"_s);
        application_.emplace(count_, arguments_.data());
        model::installTranslation(language);
        widgets::applyTheme(widgets::ThemeKind::Light);
    }

private:
    int count_ = 1;
    std::array<char*, 2> arguments_;
    std::optional<QApplication> application_;
};

} // namespace cli
