// What ten times the input costs each reader of users' files, and how soon one past its limit is refused.
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QElapsedTimer>

using namespace support;

namespace {

struct Shape {
    const char* name;
    QStringList command;
    int small;
    /// Past the limit, or 0 if there is none.
    int excessive;
    QByteArray (*make)(int count);
};

QByteArray repeat(int count, const std::function<QByteArray(const QByteArray&)>& line) {
    QByteArray text;
    for (int number = 0; number < count; ++number) {
        text += line(QByteArray::number(number));
    }
    return text;
}

QByteArray topology(int nodes) {
    return repeat(nodes, [nodes](const QByteArray& number) {
        const int index = number.toInt();
        return u"%1 192.0.2.1:%2@1 %3master - 0 0 %4 connected %5-%6\n"_s.arg(index + 1, 40, 10, QChar('0'))
            .arg(7000 + index)
            .arg(index == 0 ? "myself," : "")
            .arg(index + 1)
            .arg(index * 16384 / nodes)
            .arg((index + 1) * 16384 / nodes - 1)
            .toUtf8();
    });
}

QByteArray scenario(int families) {
    return R"({"format": "slotlab scenario", "version": 1, "memory": "16GB", "families": [)" +
           repeat(families,
                  [](const QByteArray& number) {
                      return R"({"pattern": "f)" + number + R"(:*", "count": "1M", "value_bytes": 100},)";
                  })
               .chopped(1) +
           "]}";
}

/// Its last line is a mistake, so that it is read and not played.
QByteArray lesson(int lines) {
    return "slotlab lesson 1\ntitle: T\n# S\n" +
           repeat(lines, [](const QByteArray& number) { return "send: GET " + number + "\nText.\n"; }) + "oops: 1\n";
}

double secondsFor(const Shape& shape, int count) {
    const QTemporaryDir folder;
    const QString path = writeFile(folder, "input", shape.make(count));
    QElapsedTimer timer;
    timer.start();
    Slotlab run(shape.command + QStringList{path});
    run.waitForFinished(-1);
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto keys = [](int count) { return repeat(count, [](const QByteArray& n) { return "user:{" + n + "}\n"; }); };
    const auto table = [](int count) {
        return "key,bytes\n" + repeat(count, [](const QByteArray& n) { return "k:" + n + ",90\n"; });
    };
    for (const Shape& shape :
         {Shape{"keys in a list", {"survey"}, 300'000, 0, keys}, Shape{"rows of CSV", {"survey"}, 300'000, 0, table},
          Shape{"nodes in a topology", {"check"}, 200, 10'000, topology},
          Shape{"nodes to plan for", {"plan", "--add", "1"}, 100, 10'000, topology},
          Shape{"families in a scenario", {"forecast"}, 10, 100'000, scenario},
          Shape{"commands in a lesson", {"lesson", "run"}, 4000, 1'000'000, lesson}}) {
        std::printf("%7d %-24s %6.2f s; ten times as many %6.2f s", shape.small, shape.name,
                    secondsFor(shape, shape.small), secondsFor(shape, 10 * shape.small));
        if (shape.excessive > 0) {
            std::printf("; %d are refused in %.2f s", shape.excessive, secondsFor(shape, shape.excessive));
        }
        std::puts("");
    }
}
