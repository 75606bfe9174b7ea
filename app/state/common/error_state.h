// The latest thing that the user asked for and that could not be done. The window shows it above its pages.
#pragma once

#include "model/base/text.h"

#include <QObject>

namespace state {

class ErrorState : public QObject {
    Q_OBJECT

public:
    /// Empty if there is none, or it has been dismissed.
    const QString& message() const { return message_; }

    void report(const QString& message) {
        message_ = message;
        Q_EMIT changed();
    }
    void clear() { report({}); }

    /// Reports the result if it is a failure, and says whether it succeeded.
    template <typename T>
    bool check(const model::Result<T>& result) {
        if (!result) {
            report(model::reason(result.failure()));
        }
        return static_cast<bool>(result);
    }

Q_SIGNALS:
    void changed();

private:
    QString message_;
};

} // namespace state
