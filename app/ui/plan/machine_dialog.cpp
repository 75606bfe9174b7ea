#include "ui/plan/machine_dialog.h"

#include "files/figure_text.h"
#include "files/machine_list.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace ui {
namespace {

/// The cells are parsed as a CSV file with these headings.
constexpr QStringView csvHeadings = u"name,RAM (GiB),price per month,requests per second,network (Gbit/s)";

QString figureText(std::optional<double> figure, double unit = 1) {
    // The CSV parser could read the point in 1.250 as a thousands separator, so a fourth decimal is added.
    const QString text = figure ? QString::number(*figure / unit, 'g', 12) : QString();
    return text.section(u'.', 1).size() == 3 ? text + u'0' : text;
}

} // namespace

MachineDialog::MachineDialog(const model::MachineList& machines, QWidget* parent)
    : QDialog(parent), table_(new QTableWidget(0, 5)), currency_(new QLineEdit),
      problem_(makeParagraph({}, Tone::Bad)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Machines and prices"));
    resize(760, 440);
    table_->setObjectName("machineCells");
    table_->setHorizontalHeaderLabels(
        {tr("Name"), tr("RAM, GiB"), tr("Price a month"), tr("Requests a second"), tr("Network, Gbit/s")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->hide();
    table_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    currency_->setObjectName("currency");
    currency_->setPlaceholderText(tr("Currency"));
    currency_->setAccessibleName(currency_->placeholderText());
    currency_->setMaxLength(8);
    currency_->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 12);
    problem_->setObjectName("machineProblem");
    QPushButton* open = makeButton(tr("Open a CSV…"), "openMachines");
    QPushButton* example = makeButton(tr("An invented example"), "exampleMachines");
    QPushButton* clear = makeButton(tr("Clear"), "clearMachines");
    QPushButton* cancel = makeButton(tr("Cancel"), "cancelMachines");
    QPushButton* use = makeButton(tr("Use these machines"), "useMachines", "main");
    use->setDefault(true);
    QVBoxLayout* layout = column(this, 12, 8);
    layout->addWidget(makeParagraph(tr("Each node gets a machine of its own. The last two columns may stay empty. "
                                       "A file’s prices by the hour are shown for a month of 730 hours.")));
    layout->addWidget(table_, 1);
    layout->addWidget(problem_);
    layout->addLayout(row({open, example, clear, currency_, nullptr, cancel, use}));
    load(machines);

    connect(table_, &QTableWidget::cellChanged, this, [this] {
        unedited_.reset();
        keepLastRowEmpty();
    });
    connect(open, &QPushButton::clicked, this, [this] {
        askToOpenFile(this, tr("Open a list of machines"), {tr("Tables (*.csv)"), tr("All files (*)")},
                      std::bind_front(&MachineDialog::openFile, this));
    });
    connect(example, &QPushButton::clicked, this, [this] { load(files::exampleMachines()); });
    connect(clear, &QPushButton::clicked, this, [this] { load({}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, &MachineDialog::submit);
}

void MachineDialog::load(const model::MachineList& machines) {
    table_->setRowCount(0);
    table_->setRowCount(static_cast<int>(machines.machines.size()) + 1);
    for (int line = 0; const model::Machine& machine : machines.machines) {
        const std::array cells{machine.name, figureText(machine.ramBytes, 1 << 30), figureText(machine.monthlyPrice),
                               figureText(machine.requestsPerSecond), figureText(machine.networkBitsPerSecond, 1e9)};
        for (int place = 0; const QString& cell : cells) {
            table_->setItem(line, place++, new QTableWidgetItem(cell));
        }
        ++line;
    }
    currency_->setText(machines.currency);
    problem_->clear();
    unedited_ = machines;
}

void MachineDialog::openFile(const QString& path) {
    if (const auto machines = files::readMachines(path)) {
        load(*machines);
    } else {
        problem_->setText(model::reason(machines.failure()));
    }
}

void MachineDialog::keepLastRowEmpty() {
    if (table_->currentRow() == table_->rowCount() - 1) {
        table_->insertRow(table_->rowCount());
    }
}

void MachineDialog::submit() {
    QStringList lines{csvHeadings.toString()};
    for (int line = 0; line < table_->rowCount(); ++line) {
        QStringList cells;
        for (int place = 0; place < table_->columnCount(); ++place) {
            cells << table_->model()->index(line, place).data().toString().trimmed().replace(u'"', u"\"\""_s);
        }
        if (cells.join(QString()).isEmpty()) {
            continue;
        }
        // The CSV parser would skip a row with no RAM, taking it for a heading.
        if (!files::parseFigure(cells[1].toStdString())) {
            problem_->setText(tr("Row %1 needs its RAM as a number of GiB, such as 16.").arg(line + 1));
            return;
        }
        lines << u'"' + cells.join(u"\",\"") + u'"';
    }
    auto machines = unedited_ || lines.size() == 1 ? unedited_.value_or(model::MachineList())
                                                   : files::machinesIn(lines.join(u'\n'));
    if (!machines) {
        problem_->setText(model::reason(machines.failure()));
        return;
    }
    // With the field empty, edited cells can still give the currency, as in $5.
    if (const QString currency = currency_->text().trimmed(); unedited_ || !currency.isEmpty()) {
        machines->currency = currency;
    }
    Q_EMIT machinesChosen(*machines);
    accept();
}

} // namespace ui
