#include "widgets/common/tool_tip.h"

namespace widgets {

using namespace Qt::StringLiterals;

QString plainToolTip(const QString& text) {
    return u"<p>%1</p>"_s.arg(text.toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

QString titledToolTip(const QString& title, const QStringList& lines) {
    QString html = u"<p style='white-space:pre'><b>"_s + title.toHtmlEscaped() + u"</b>"_s;
    for (const QString& line : lines) {
        html += u"<br>"_s + line.toHtmlEscaped();
    }
    return html + u"</p>"_s;
}

} // namespace widgets
