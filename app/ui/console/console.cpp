#include "ui/console/console.h"

#include "lab/experiment.h"
#include "model/topology/explain.h"
#include "ui/console/command_line.h"
#include "ui/console/transcript_view.h"
#include "ui/common/dialogs.h"
#include "ui/common/node_picker.h"

namespace ui {

Console::Console(SourceController& bench)
    : bench_(bench), transcript_(new TranscriptView("console")), input_(new CommandLine),
      addressee_(new NodePicker(bench, "sendTo", tr("By key"))), suggestion_(makeButton({}, "suggestion")) {
    input_->setObjectName("command");
    transcript_->setAccessibleName(tr("Console output"));
    transcript_->setPlaceholderText(tr("Commands, replies and redirects appear here."));
    addressee_->setToolTip(tr("Where to send it: to the owner of the first key, or to one node."));
    suggestion_->hide();
    QVBoxLayout* layout = column(this, 0);
    layout->addWidget(transcript_, 1);
    layout->addLayout(row({addressee_, input_, suggestion_}));

    connect(input_, &QLineEdit::returnPressed, this, &Console::submit);
    connect(suggestion_, &QPushButton::clicked, this, [this] {
        input_->setText(suggestedLine_);
        submit();
    });
    connect(&bench, &SourceController::opened, this, [this] { input_->setCommandNames(bench_.commandTable().names()); });
    connect(&bench, &SourceController::opening, this, [this] {
        queue_.clear();
        lastTitle_.clear();
        suggestion_->hide();
        transcript_->reset();
    });
}

void Console::showExchanges(const QString& title, const model::Exchanges& exchanges) {
    if (std::exchange(lastTitle_, title) != title) {
        transcript_->addLine(u"# "_s + title, Tone::Good);
    }
    transcript_->addExchanges(exchanges, *bench_.snapshot());
}

void Console::focusInput() {
    input_->setFocus();
}

void Console::takeOver(const Console& former) {
    transcript_->takeOver(*former.transcript_);
    input_->takeOver(*former.input_);
}

void Console::submit() {
    const auto commands = model::parseCommands(input_->text());
    if (!commands) {
        transcript_->addLine(model::reason(commands.failure()), Tone::Bad);
        return;
    }
    if (std::ranges::none_of(*commands, model::holdsPassword) && !commands->empty()) {
        input_->remember(input_->text());
    }
    input_->clear();
    suggestion_->hide();
    for (const model::Command& command : *commands) {
        queue_.emplace_back(command, addressee_->node());
        if (queue_.size() == 1) {
            sendNext();
        }
    }
}

void Console::sendNext() {
    if (queue_.empty()) {
        return;
    }
    const model::Command& command = queue_.front().first;
    if (jobs::Attachment* attachment = bench_.attachment();
        attachment && client::canStall(command) && attachment->guard().vet(command)) {
        confirm(
            this, tr("Send %1?").arg(model::displayCommand(command)),
            tr("The server answers nobody else until it is done, which on a large key or database can take seconds."),
            tr("Send"), [this] { sendFirst(); }, [this] { queue_.clear(); });
    } else {
        sendFirst();
    }
}

void Console::sendFirst() {
    if (queue_.empty()) {
        return;
    }
    bench_.run([next = queue_.front()](const Task& task) { return task.conversation->send(next.first, next.second); },
               [this](const model::Result<model::Exchanges>& exchanges) {
                   if (exchanges) {
                       showAnswer(queue_.front().first, *exchanges);
                   } else {
                       transcript_->addLine(model::reason(exchanges.failure()), Tone::Bad);
                   }
                   queue_.pop_front();
                   sendNext();
               });
}

void Console::showAnswer(const model::Command& command, const model::Exchanges& exchanges) {
    const model::CommandTable& table = bench_.commandTable();
    const model::Reply& reply = exchanges.back().reply;
    const std::vector<std::string> keys = lab::keysIn({command}, table);
    transcript_->addExchanges(exchanges, *bench_.snapshot());
    if (const QString why = model::explainFailure(reply, keys, *bench_.snapshot()); !why.isEmpty()) {
        transcript_->addLine(u"   "_s + why, Tone::Muted);
    }
    if (reply.errorCode() == "CROSSSLOT" && keys.size() > 1) {
        suggestedLine_ = model::toLine(lab::withSharedTag({command}, table).front());
        suggestion_->setText(tr("Add a hash tag"));
        suggestion_->show();
    } else if (reply.errorCode() == "TRYAGAIN" || reply.errorCode() == "CLUSTERDOWN") {
        suggestedLine_ = model::toLine(command);
        suggestion_->setText(tr("Send again"));
        suggestion_->show();
    }
}

} // namespace ui
