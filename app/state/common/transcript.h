// Commands and replies as lines of plain text, the latest few thousand of them.
#pragma once

#include "model/base/reply.h"
#include "model/topology/snapshot.h"
#include "state/common/tone.h"

#include <QObject>

#include <deque>

namespace state {

class Transcript : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxLines = 2000;

    struct Line {
        QString text;
        Tone tone = Tone::Plain;
    };

    const std::deque<Line>& lines() const { return lines_; }

    void addLine(const QString& text, Tone tone);
    void addTitle(const QString& title) { addLine(u"# "_s + title, Tone::Good); }
    /// An indented remark on the lines above.
    void addNote(const QString& note) { addLine(u"   "_s + note, Tone::Muted); }
    /// A redirect is marked as followed if the next exchange is with the node that it names.
    void addExchanges(const model::Exchanges& exchanges, const model::Snapshot& snapshot);
    void clear();

Q_SIGNALS:
    void lineAdded();
    void cleared();

private:
    std::deque<Line> lines_;
};

} // namespace state
