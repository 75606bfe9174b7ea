#include "likeness/encodings.h"

namespace likeness {

std::map<QString, QString> valuesOfEveryEncoding(const QString& key) {
    QString many;
    for (int index = 0; index < 1500; ++index) {
        many += QString(" %1.5 member%1").arg(index);
    }
    const QString integers = " 0 127 -4096 4095 -32768 40000 8388607 -2147483648 5000000000 " + QString(64, 'y');
    return {{"shared integer", "SET " + key + " 9999"},
            {"integer", "SET " + key + " -70000"},
            {"short string", "SET " + key + ' ' + QString(44, 'x')},
            {"compressed string", "SET " + key + ' ' + QString(20'000, 'x')},
            {"short list", "RPUSH " + key + integers},
            {"list of many nodes", "RPUSH " + key + many + ' ' + QString(20'000, 'z')},
            {"intset", "SADD " + key + " 1 -5000000000"},
            {"set", "SADD " + key + many},
            {"packed hash", "HSET " + key + integers},
            {"hash with a long value", "HSET " + key + " field " + QString(65, 'y')},
            {"hash", "HSET " + key + many},
            {"packed sorted set", "ZADD " + key + " inf a -inf b 0.1 c" + integers},
            {"sorted set", "ZADD " + key + many}};
}

QStringList writeEveryEncoding(support::Server& server, const QString& prefix) {
    QStringList keys;
    for (const auto& [encoding, line] : valuesOfEveryEncoding("@key")) {
        keys << prefix + QString(encoding).replace(' ', '-');
        if (const support::Reply reply = server.ask(QString(line).replace("@key", keys.back())); reply.type == '-') {
            qFatal("%s: %s", qPrintable(keys.back()), reply.text.c_str());
        }
    }
    return keys;
}

} // namespace likeness
