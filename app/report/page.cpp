#include "report/page.h"

#include "model/base/saving.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

#include <cmath>

namespace report {
namespace {

/// Tables and plain properties only, so that Qt can lay the same page out as a PDF. The content security policy
/// stops the page from loading or running anything.
constexpr QStringView pageTemplate = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font-family: Inter, sans-serif; font-size: 13px; color: #181f2a; background: #ffffff; }
div.page { max-width: 900px; margin-left: auto; margin-right: auto; }
h1 { font-size: 22px; margin-bottom: 4px; } h2 { font-size: 16px; margin-top: 22px; margin-bottom: 6px; }
p { margin-top: 4px; margin-bottom: 8px; } table { border-collapse: collapse; }
th { color: #596475; font-weight: normal; } th, td { padding: 3px 6px; font-size: 12px; }
th, td.figure, td.short { white-space: nowrap; } td.name, td.short { font-family: "DejaVu Sans Mono", monospace; overflow-wrap: anywhere; }
.muted { color: #596475; } .error { color: #c22626; } .warning { color: #a85a00; }
</style></head><body><div class="page">
%2</div></body></html>
)";

/// Qt has no page-break-after: avoid.
void keepHeadingsWithTheirText(QTextDocument& document) {
    const auto pageOf = [&document](const QTextBlock& block) {
        return std::floor(document.documentLayout()->blockBoundingRect(block).bottom() / document.pageSize().height());
    };
    for (QTextBlock block = document.begin(); block.next().isValid(); block = block.next()) {
        // A legend may stand between a heading and its maps.
        const bool isBeforePicture =
            block.next().text() == QChar::ObjectReplacementCharacter && block.next().next().isValid();
        if (QTextBlockFormat format = block.blockFormat();
            format.headingLevel() > 0 &&
            pageOf(block) != pageOf(isBeforePicture ? block.next().next() : block.next())) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

void printPdf(const QString& html, QIODevice& file) {
    // The page is laid out in pixels, and this makes A4 about as wide as on a screen.
    constexpr int dotsPerInch = 120;
    QPdfWriter pdf(&file);
    pdf.setCreator(u"slotlab"_s);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
    QTextDocument document;
    document.setHtml(html);
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    keepHeadingsWithTheirText(document);
    document.print(&pdf);
}

} // namespace

QString element(const QString& tag, const QString& text, const QString& attributes) {
    return u"<%1%2>%3</%1>\n"_s.arg(tag, attributes.isEmpty() ? attributes : u' ' + attributes, text.toHtmlEscaped());
}

QString note(const QString& text) {
    return element(u"p"_s, text, u"class=\"muted\""_s);
}

QString picture(const QImage& image, QSize size, const QString& description) {
    QBuffer png;
    image.save(&png, "PNG");
    return uR"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)"_s.arg(
        QString::number(size.width()), QString::number(size.height()), description.toHtmlEscaped(),
        QString::fromLatin1(png.data().toBase64()));
}

QString page(const QString& title, const QString& bodyHtml) {
    return pageTemplate.arg(title.toHtmlEscaped(), element(u"h1"_s, title) + bodyHtml);
}

model::Result<> savePage(const QString& html, const QString& path) {
    return model::savePrivately(path, [&](QIODevice& file) {
        if (QFileInfo(path).suffix().toLower() == u"pdf") {
            printPdf(html, file);
        } else {
            file.write(html.toUtf8());
        }
    });
}

} // namespace report
