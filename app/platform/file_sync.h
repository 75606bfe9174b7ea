// Makes written data survive a crash of the machine. QFile::flush() only hands the data to the kernel.
#pragma once

#include "wire/result.h"

class QFileDevice;

namespace platform {

/// Waits until all that has been flushed to the open file is on the disk. A failure's message is the system's error
/// text.
wire::Result<> syncToDisk(const QFileDevice& file);

} // namespace platform
