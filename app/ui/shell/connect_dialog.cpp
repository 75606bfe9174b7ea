#include "ui/shell/connect_dialog.h"

#include "client/zone_map.h"
#include "state/source/saved_connections.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace ui {

using client::Target;

ConnectDialog::ConnectDialog(const std::optional<Target>& current, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), saved_(new QComboBox), tls_(new QCheckBox(tr("Use TLS"))),
      more_(new QCheckBox(tr("Use SSH, a password command, other addresses or zones"))),
      saves_(new QCheckBox(tr("Save this connection, with its password in the keychain"))),
      error_(makeParagraph({}, Tone::Bad)) {
    setWindowTitle(tr("Connect to a cluster"));
    setAttribute(Qt::WA_DeleteOnClose);
    tls_->setObjectName("tls");
    more_->setObjectName("moreOptions");
    saves_->setObjectName("saveConnection");
    error_->setObjectName("connectError");

    form_->addRow(tr("Saved"), makeSavedRow());
    address_ = addField(tr("Address"), "address", tr("HOST:PORT of any node, or a redis:// URL"), nullptr);
    addField(tr("User"), "user", u"default"_s, &Target::user);
    password_ = addField(tr("Password"), "password", {}, nullptr);
    password_->setEchoMode(QLineEdit::Password);
    form_->addRow(QString(), tls_);
    const int firstTlsRow = form_->rowCount();
    addField(tr("CA certificate"), "cacert", tr("the system’s authorities"), &Target::caFile, true);
    addField(tr("Client certificate"), "cert", {}, &Target::certificateFile, true);
    addField(tr("Client key"), "key", {}, &Target::keyFile, true);
    addField(tr("Server name"), "sni", tr("same as in the address"), &Target::serverName);
    showRowsWith(tls_, firstTlsRow);
    form_->addRow(QString(), more_);
    const int firstAdvancedRow = form_->rowCount();
    addField(tr("Password command"), "passwordCommand", tr("prints the password, at each login"),
             &Target::passwordCommand);
    addField(tr("SSH jump host"), "ssh", u"[USER@]HOST"_s, &Target::sshHost);
    addField(tr("SSH configuration"), "sshConfig", u"~/.ssh/config"_s, &Target::sshConfigFile, true);
    mappings_ =
        addField(tr("Map addresses"), "map", tr("ANNOUNCED=REACHABLE, as in 10.0.0.5:6379=localhost:7001"), nullptr);
    zones_ = addField(tr("Zones"), "zones", tr("WHERE=NAME, as in 10.0.1.0/24=east"), nullptr);
    showRowsWith(more_, firstAdvancedRow);
    form_->addRow(QString(), saves_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* connectButton = makeButton(tr("Connect"), "connect", "main");
    buttons->addButton(connectButton, QDialogButtonBox::AcceptRole);
    QVBoxLayout* layout = column(this, 14, 10);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    address_->setMinimumWidth(490);
    layout->addLayout(form_);
    layout->addWidget(makeParagraph(tr("The connection is read-only until you unlock it."), Tone::Muted));
    layout->addWidget(error_);
    layout->addWidget(buttons);
    connectButton->setDefault(true);

    connect(address_, &QLineEdit::editingFinished, this, &ConnectDialog::fillFromUrl);
    // A pasted URL comes in one edit, and its password should not stay on the screen.
    connect(address_, &QLineEdit::textEdited, this, [this, length = qsizetype{0}](const QString& text) mutable {
        if (text.size() > std::exchange(length, text.size()) + 1) {
            fillFromUrl();
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const auto wanted = target();
        error_->setText(wanted ? QString() : model::reason(wanted.failure()));
        if (wanted) {
            Q_EMIT chosen(*wanted, saves_->isChecked());
            accept();
        }
    });
    listSaved();
    load(current.value_or(Target()));
    if (current && current->password.empty() && !current->usesTls) {
        saved_->setCurrentIndex(std::max(0, saved_->findText(state::connections::nameOf(*current))));
    }
    address_->setFocus();
}

QLineEdit* ConnectDialog::addField(const QString& label, const char* name, const QString& hint, QString Target::* field,
                                   bool isFile) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(label);
    edit->setPlaceholderText(hint);
    auto* holder = new QWidget;
    holder->setLayout(row({edit}));
    if (isFile) {
        QPushButton* browse = makeButton(tr("Choose…"), "browse");
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this, edit, label] {
            askToOpenFile(this, label, {tr("All files (*)")}, std::bind_front(&QLineEdit::setText, edit));
        });
        holder->layout()->addWidget(browse);
    }
    form_->addRow(label, holder);
    if (field) {
        fields_.emplace_back(edit, field);
    }
    return edit;
}

void ConnectDialog::showRowsWith(QCheckBox* box, int firstRow) {
    const auto show = [this, firstRow, end = form_->rowCount()](bool isOn) {
        for (int index = firstRow; index < end; ++index) {
            form_->setRowVisible(index, isOn);
        }
    };
    connect(box, &QCheckBox::toggled, this, show);
    show(false);
}

QLayout* ConnectDialog::makeSavedRow() {
    saved_->setObjectName("savedConnection");
    saved_->setAccessibleName(tr("Saved connections"));
    QPushButton* forget = makeButton(tr("Forget"), "forget");
    forget->setAutoDefault(false);
    connect(saved_, &QComboBox::currentIndexChanged, this, [this, forget](int index) {
        forget->setEnabled(index > 0);
        loadSaved();
    });
    connect(forget, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Forget %1?").arg(saved_->currentText()),
                tr("Its settings and its saved password are deleted."), tr("Forget"), [this] {
                    state::connections::forget(savedTargets_.at(static_cast<std::size_t>(saved_->currentIndex() - 1)));
                    listSaved();
                });
    });
    QHBoxLayout* layout = row({saved_, forget});
    layout->setStretchFactor(saved_, 1);
    return layout;
}

void ConnectDialog::listSaved() {
    saved_->clear();
    savedTargets_ = state::connections::all();
    saved_->addItem(tr("A new connection"));
    for (const Target& each : savedTargets_) {
        saved_->addItem(state::connections::nameOf(each));
    }
    form_->setRowVisible(0, !savedTargets_.empty());
}

void ConnectDialog::loadSaved() {
    const int index = saved_->currentIndex();
    load(index > 0 ? savedTargets_.at(static_cast<std::size_t>(index - 1)) : Target());
    if (index > 0) {
        state::connections::fetchPassword(savedTargets_.at(static_cast<std::size_t>(index - 1)), this,
                                          [this, index](const QString& password) {
                                              if (saved_->currentIndex() == index && password_->text().isEmpty()) {
                                                  password_->setText(password);
                                                  password_->setFocus();
                                              }
                                          });
    }
}

void ConnectDialog::load(const Target& target) {
    address_->setText(target.seed.isKnown() ? target.seed.text() : QString());
    password_->setText(QString::fromStdString(target.password));
    tls_->setChecked(target.needsTls());
    more_->setChecked(!(target.passwordCommand + target.sshHost + target.sshConfigFile).isEmpty() ||
                      !(target.mappings + target.zones).isEmpty());
    mappings_->setText(target.mappings.join(u' '));
    zones_->setText(target.zones.join(u", "));
    for (const auto& [edit, field] : fields_) {
        edit->setText(target.*field);
    }
}

void ConnectDialog::fillFromUrl() {
    if (const auto parsed = target(); parsed && client::isUrl(address_->text())) {
        load(*parsed);
    }
}

model::Result<Target> ConnectDialog::target() const {
    Target target;
    for (const auto& [edit, field] : fields_) {
        target.*field = edit->isVisibleTo(this) ? edit->text().trimmed() : QString();
    }
    target.password = password_->text().toStdString();
    target.usesTls = tls_->isChecked();
    TRY(target.setAddress(address_->text()));
    if (more_->isChecked()) {
        target.mappings = mappings_->text()
                              .replace(QRegularExpression(uR"(\s*=\s*)"_s), u"="_s)
                              .split(QRegularExpression(uR"([\s,;]+)"_s), Qt::SkipEmptyParts);
        target.zones = client::ZoneMap::split(zones_->text());
    }
    TRY(client::AddressMap::parse(target.mappings));
    TRY(client::ZoneMap::parse(target.zones));
    return target;
}

} // namespace ui
