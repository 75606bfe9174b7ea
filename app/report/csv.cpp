#include "report/report.h"

#include <cmath>

namespace report {
namespace {

/// A spreadsheet evaluates a cell that starts like a formula even if it is quoted. A leading apostrophe keeps it text.
QString textCell(QString text) {
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && u"=+-@"_s.contains(start)) {
        text.prepend(u'\'');
    }
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

QString fieldOf(const model::Table::Cell& cell) {
    return cell.value ? QString::number(*cell.value, 'f', *cell.value == std::floor(*cell.value) ? 0 : 6)
                      : textCell(cell.text);
}

} // namespace

QByteArray toCsv(const Contents& contents) {
    // Without a byte order mark, Excel takes the file to be in the system's old encoding.
    QString text = QChar(QChar::ByteOrderMark);
    const auto addRow = [&text](const QStringList& cells) { text += cells.join(u',') + u"\r\n"_s; };
    addRow({u"table"_s, textCell(Tr::tr("Source")), textCell(Tr::tr("Taken")), textCell(Tr::tr("Method"))});
    addRow({contents.kind, textCell(contents.source), contents.takenAt.toUTC().toString(Qt::ISODate),
            textCell(contents.method)});
    addRow({});
    addRow({u"table"_s, textCell(Tr::tr("Code")), textCell(Tr::tr("Severity")), textCell(Tr::tr("Finding"))});
    for (const model::Finding& finding : contents.findings) {
        addRow({u"findings"_s, finding.codeText(), finding.severityText(), textCell(finding.fullText())});
    }
    for (const model::Table& table : contents.tables) {
        QStringList titles{u"table"_s};
        for (const model::Table::Column& column : table.columns) {
            titles << textCell(column.title);
        }
        addRow({});
        addRow(titles);
        for (const model::Table::Row& row : table.rows) {
            QStringList cells{table.name};
            std::ranges::transform(row.cells, std::back_inserter(cells), fieldOf);
            addRow(cells);
        }
    }
    return text.toUtf8();
}

} // namespace report
