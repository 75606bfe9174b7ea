// Our JSON files, which people also write by hand. Reading a field never fails on the spot: the first mistake is kept
// with its place, such as `families[2].count`, and a harmless value stands in.
#pragma once

#include "model/base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <memory>

namespace model {

class Field {
public:
    /// Names match in any letter case.
    Field operator[](const QString& name) const;
    /// None if the field is missing.
    std::vector<Field> items(std::size_t most) const;
    QStringList names() const;
    const QJsonValue& value() const { return value_; }
    bool isGiven() const { return !value_.isUndefined() && !value_.isNull(); }

    /// With no fallback, a missing field is a mistake.
    QString text(const std::optional<QString>& fallback = std::nullopt) const;
    /// It may also be text that `parseAmount` reads.
    double number(double least, double most, std::optional<double> fallback = std::nullopt) const;
    bool flag(bool fallback = false) const;
    /// The place of its text among the choices.
    std::size_t choice(const QStringList& choices, std::optional<std::size_t> fallback = std::nullopt) const;
    /// Inclusive pairs of slots.
    wire::SlotSet slots() const;

    /// A name that is not among these is most likely a slip of the pen.
    void allowOnly(const QStringList& names) const;
    void complain(const QString& what) const;
    /// The first mistake in the whole document, with the file's name and the place.
    Result<> outcome() const;

    /// `format` is what its field of that name must say.
    static Result<Field> open(const QString& path, const QString& format, int newestVersion);

private:
    struct Source {
        QString path;
        QString mistake{};
    };

    Field(QJsonValue value, QString place, std::shared_ptr<Source> source)
        : value_(std::move(value)), place_(std::move(place)), source_(std::move(source)) {}

    QJsonValue value_;
    QString place_;
    std::shared_ptr<Source> source_;
};

/// Whether the file starts as one of ours of this format does.
bool isDocument(const QString& path, const QString& format);
Result<> saveDocument(const QString& path, const QString& format, int version, const QJsonObject& fields);

QJsonArray toJson(const std::vector<wire::SlotRange>& ranges);

QString expectedNumber(double least, double most);

/// 1500, 1,500, 1.5k, 2M, 5%, 16 GB or 16 GiB. A per cent sign changes nothing, and a kB is 1,000 bytes.
Result<double> parseAmount(const QString& text);

} // namespace model
