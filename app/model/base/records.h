// The checksummed CBOR records that recordings and snapshot files consist of. docs/formats.md gives their format.
#pragma once

#include "model/base/text.h"

#include <QCborValue>
#include <QFile>

namespace model {

enum class Reading { Whole, Cut, Damaged };

QByteArray recordOf(const QCborValue& value);
Reading readRecord(QFile& file, QCborValue& value);
/// After a power cut, a file can end in zeros where its last writes never arrived.
bool endsInZeros(QFile& file);
wire::Failure damaged(const QFile& file, qint64 position);

} // namespace model
