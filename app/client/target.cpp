#include "client/target.h"

#include <QFile>
#include <QSslKey>
#include <QUrl>

namespace client {
namespace {

using model::Endpoint;
using model::fail;
using model::Result;

constexpr std::uint16_t defaultPort = 6379;

Result<QByteArray> readPem(const QString& path) {
    // A limit, in case the path names a huge or endless file by mistake.
    constexpr qint64 maxBytes = 4 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(u"%1: %2"_s.arg(path, file.errorString()));
    }
    const QByteArray pem = file.read(maxBytes + 1);
    if (pem.size() > maxBytes) {
        return fail(Tr::tr("%1: larger than the 4 MiB that a certificate or a key may have.").arg(path));
    }
    return pem;
}

Result<QList<QSslCertificate>> readCertificates(const QString& path) {
    const QByteArray pem = TRY(readPem(path));
    const auto certificates = QSslCertificate::fromData(pem);
    if (certificates.isEmpty()) {
        return fail(Tr::tr("%1: holds no certificate in PEM form.").arg(path));
    }
    return certificates;
}

Result<QSslKey> readKey(const QString& path) {
    const QByteArray pem = TRY(readPem(path));
    // An encrypted key is not parsed, because OpenSSL would ask for its passphrase on the terminal.
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (const QSslKey key = pem.contains("ENCRYPTED") ? QSslKey() : QSslKey(pem, algorithm); !key.isNull()) {
            return key;
        }
    }
    return fail(Tr::tr("%1: holds no RSA or EC private key in PEM form without a passphrase.").arg(path));
}

} // namespace

bool isUrl(const QString& text) {
    return text.contains(u"://");
}

Result<> Target::setAddress(const QString& text) {
    QString address = text.trimmed();
    if (isUrl(address)) {
        const QString scheme = address.section(u"://"_s, 0, 0).toLower();
        if (!QStringList{u"redis"_s, u"rediss"_s, u"valkey"_s, u"valkeys"_s}.contains(scheme)) {
            return fail(Tr::tr("The URL must start with redis:// or rediss://."));
        }
        usesTls |= scheme == u"rediss" || scheme == u"valkeys";
        // The URL is split here, without QUrl, because people paste passwords with / ? # and @ in them, which no URL
        // parser takes.
        address = address.section(u"://"_s, 1);
        const QString login = address.first(std::max<qsizetype>(0, address.lastIndexOf(u'@')));
        address = address.section(u'@', -1).section(u'/', 0, 0).section(u'?', 0, 0);
        if (const qsizetype colon = login.indexOf(u':'); !login.isEmpty()) {
            user = colon > 0 ? QUrl::fromPercentEncoding(login.first(colon).toUtf8()) : user;
            const QByteArray secret = login.sliced(colon + 1).toUtf8();
            password = secret.isEmpty() ? password : QByteArray::fromPercentEncoding(secret).toStdString();
        }
    }
    const auto endpoint = Endpoint::parse(address);
    if (!endpoint) {
        // The text is not repeated: it may have a password in it.
        return fail(Tr::tr("The address is not HOST:PORT, [IPv6]:PORT or a redis:// URL."));
    }
    seed = {endpoint->host, endpoint->port == 0 ? defaultPort : endpoint->port};
    return {};
}

Result<QSslConfiguration> Target::tlsConfiguration() const {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (!caFile.isEmpty()) {
        const auto authorities = TRY(readCertificates(caFile));
        configuration.setCaCertificates(authorities);
    }
    if (!certificateFile.isEmpty()) {
        const auto chain = TRY(readCertificates(certificateFile));
        const QSslKey key = TRY(readKey(keyFile.isEmpty() ? certificateFile : keyFile));
        configuration.setLocalCertificateChain(chain);
        configuration.setPrivateKey(key);
    } else if (!keyFile.isEmpty()) {
        return fail(Tr::tr("A client key needs its certificate too."));
    }
    return configuration;
}

Result<AddressMap> AddressMap::parse(const QStringList& mappings) {
    AddressMap map;
    for (const QString& mapping : mappings) {
        const auto announced = Endpoint::parse(mapping.section(u'=', 0, 0).trimmed());
        const auto reachable = Endpoint::parse(mapping.section(u'=', 1).trimmed());
        if (!announced || !reachable) {
            return fail(Tr::tr("%1: write a mapping as ANNOUNCED=REACHABLE, such as 10.0.0.5:6379=localhost:7001.")
                            .arg(model::displayBytes(mapping.toStdString())));
        }
        map.entries_[*announced] = *reachable;
    }
    return map;
}

std::optional<Endpoint> AddressMap::find(const Endpoint& announced) const {
    for (const Endpoint& key : {announced, Endpoint{announced.host, 0}}) {
        if (const auto found = entries_.find(key); found != entries_.end()) {
            return Endpoint{found->second.host, found->second.port == 0 ? announced.port : found->second.port};
        }
    }
    return std::nullopt;
}

} // namespace client
