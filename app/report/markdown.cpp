#include "report/markdown.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace report {
namespace {

using namespace Qt::StringLiterals;

constexpr QTextDocument::MarkdownFeatures dialect(QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML);

struct Span {
    int position;
    QString text;
    QTextCharFormat format;
};

/// The span with only its emphasis and the look of code. A link keeps its address as text, and a picture is dropped.
Span safeSpanOf(const QTextFragment& fragment, bool isInCodeBlock) {
    const QTextCharFormat given = fragment.charFormat();
    Span span{fragment.position(), given.isImageFormat() ? QString() : fragment.text(), {}};
    for (const int kept : {QTextFormat::FontWeight, QTextFormat::FontItalic, QTextFormat::FontStrikeOut}) {
        if (given.hasProperty(kept)) {
            span.format.setProperty(kept, given.property(kept));
        }
    }
    if (isInCodeBlock || given.fontFixedPitch() || given.hasProperty(QTextFormat::FontFamilies)) {
        span.format.setFontFamilies({u"DejaVu Sans Mono"_s, u"monospace"_s});
    }
    if (const QString address = given.anchorHref(); !address.isEmpty() && !address.endsWith(span.text)) {
        span.text += u" (%1)"_s.arg(address);
    }
    return span;
}

} // namespace

QString markdownToHtml(const QString& markdown) {
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    // Only the gap between paragraphs comes from this font. It is two thirds of its size.
    document.setDefaultFont(QFont(QString(), 14));
    // Outside an edit block, Qt lays the whole paragraph out again after each span.
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    document.setMarkdown(markdown, dialect);
    std::vector<std::pair<Span, qsizetype>> spans;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            spans.emplace_back(safeSpanOf(part.fragment(), isCode), part.fragment().length());
        }
    }
    // From the end, so that a change of length moves no span that is still to come.
    std::ranges::reverse(spans);
    for (const auto& [span, length] : spans) {
        cursor.setPosition(span.position);
        cursor.setPosition(span.position + static_cast<int>(length), QTextCursor::KeepAnchor);
        cursor.insertText(span.text, span.format);
    }
    cursor.endEditBlock();
    // The head and the body's own tag would fix the font.
    const QString html = document.toHtml();
    const qsizetype start = html.indexOf(u'>', html.indexOf(u"<body")) + 1;
    return document.isEmpty() ? QString() : html.sliced(start, html.lastIndexOf(u"</body>") - start).trimmed();
}

QString markdownToPlainText(const QString& markdown) {
    QTextDocument document;
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    document.setMarkdown(markdown, dialect);
    cursor.endEditBlock();
    return document.toPlainText();
}

} // namespace report
