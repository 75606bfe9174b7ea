// Checks the CSV, HTML and PDF reports of a survey and of a forecast. It needs no display and no server.
#include "model/survey/tally.h"
#include "model/topology/member_list.h"
#include "report/report.h"
#include "support/files.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTest>
#include <QTextDocument>

#include <csv.h>

using support::readFile;

namespace {

using Keys = std::vector<std::pair<std::string, std::uint64_t>>;
using Rows = QList<QStringList>;

model::Survey surveyOf(const Keys& keys, const QString& source = "shop") {
    model::Tally tally;
    for (const auto& [name, bytes] : keys) {
        tally.add({name, bytes, "string"});
    }
    model::Survey survey{source, QDateTime::fromSecsSinceEpoch(1'700'000'000), model::Survey::Depth::Full,
                         model::Survey::Sizes::Measured};
    survey.cluster =
        std::make_shared<model::Snapshot>(model::withFigures(model::evenCluster(3), tally.keys(), &tally.bytes()));
    tally.finish(survey);
    return survey;
}

/// 8,000 keys of 500 bytes with the tag {shop}, which is slot 3808, and 2,000 keys of 100 bytes with no tag.
model::Survey skewedSurvey() {
    Keys keys;
    for (int number = 0; number < 10'000; ++number) {
        const bool isTagged = number < 8000;
        keys.emplace_back((isTagged ? "order:{shop}:" : "user:") + std::to_string(number), isTagged ? 500 : 100);
    }
    return surveyOf(keys);
}

/// 12 GB on three primaries grows by 10% a month, to 37.7 GB in a year. The scenario adds three primaries.
model::ForecastPtr forecastOf(const QString& name, const std::string& pattern = "key:*") {
    model::Scenario scenario{name, QDate(2030, 1, 1)};
    scenario.families.emplace_back(model::Family{.pattern = pattern, .count = 12e4, .measuredBytes = 1e5}).spread();
    scenario.memoryBytes = 10e9;
    scenario.headroomPercent = 20;
    scenario.growthPercent = 10;
    scenario.primaries = 6;
    return std::make_shared<model::Forecast>(*model::forecast(scenario));
}

/// Parses strictly with libcsv, which shares no code with the report's writer. Empty if the CSV is malformed.
Rows parseCsv(const QByteArray& csv) {
    Rows rows(1);
    const auto addCell = [](void* text, std::size_t size, void* to) {
        static_cast<Rows*>(to)->back() << QString::fromUtf8(static_cast<char*>(text), static_cast<qsizetype>(size));
    };
    const auto addRow = [](int, void* to) { static_cast<Rows*>(to)->emplace_back(); };
    const auto size = static_cast<std::size_t>(csv.size());
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool isValid = csv_parse(&parser, csv.constData(), size, addCell, addRow, &rows) == size &&
                         csv_fini(&parser, addCell, addRow, &rows) == 0;
    csv_free(&parser);
    return isValid ? rows : Rows();
}

/// The rows of one table, without the first column, which names the table.
Rows tableIn(const Rows& rows, const QString& name) {
    Rows found;
    for (const QStringList& row : rows) {
        if (row.value(0) == name) {
            found << row.mid(1);
        }
    }
    return found;
}

/// What a reader of the page sees, with single spaces between words and between cells.
QString visibleText(const QString& html) {
    QTextDocument document;
    document.setHtml(html);
    return document.toPlainText().simplified();
}

} // namespace

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class ReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    model::Survey survey_ = skewedSurvey();

private Q_SLOTS:
    void initTestCase() {
        model::installTranslation();
        widgets::applyTheme(widgets::ThemeKind::Light);
    }

    void csvKeepsAKeyNameAsOneTextCell_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "user:1" << "user:1";
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("plus") << "+SUM(A1:A9)" << "'+SUM(A1:A9)";
        QTest::newRow("minus") << "-2+3" << "'-2+3";
        QTest::newRow("at") << "@SUM(A1)" << "'@SUM(A1)";
        QTest::newRow("formula after spaces") << "  =1+1" << "'  =1+1";
        QTest::newRow("formula after a tab") << "\t=1+1" << "\\x09=1+1";
        QTest::newRow("formula on a new line") << "a\r\n=1+1" << "a\\x0d\\x0a=1+1";
        QTest::newRow("formula after a quote and a comma") << "a\",=1+1,\"" << "a\",=1+1,\"";
        QTest::newRow("not ASCII") << "ключ:键" << "ключ:键";
    }

    void csvKeepsAKeyNameAsOneTextCell() {
        QFETCH(QString, key);
        QFETCH(QString, cell);
        const model::Survey survey = surveyOf({{key.toStdString(), 1234}}, "=source");
        const QByteArray csv = report::toCsv(report::contentsOf(survey));
        QVERIFY(csv.startsWith("\xef\xbb\xbf"));
        const Rows rows = parseCsv(csv);
        const Rows keys = tableIn(rows, "keys");
        QCOMPARE(keys.size(), 1);
        QCOMPARE(keys[0].size(), 6);
        QCOMPARE(keys[0][0], cell);
        QCOMPARE(keys[0][4], "1234");
        // The name also appears in the table of patterns, and perhaps in a finding.
        const QRegularExpression formula(R"(\A\s*[-=+@])");
        for (const QStringList& row : rows) {
            QCOMPARE(row.filter(formula), QStringList());
        }
    }

    void csvHoldsFiguresAsPlainNumbers() {
        const Rows rows = parseCsv(report::toCsv(report::contentsOf(survey_)));
        QCOMPARE(tableIn(rows, "tags"), Rows({{"{shop}", "3808", "A", "8000", "0.800000", "4000000", "0.952381"}}));
        QCOMPARE(tableIn(rows, "survey").value(0).mid(0, 2), QStringList({"shop", "2023-11-14T22:13:20Z"}));
    }

    void htmlEscapesTheUsersText() {
        const std::string markup = "<u>\"&amp;</u>";
        Keys keys;
        // Enough keys with one tag that a finding and a map name it too.
        for (int number = 0; number < 5000; ++number) {
            keys.emplace_back('{' + markup + "}:" + std::to_string(number), 100);
        }
        const QString text = QString::fromStdString(markup);
        const model::Survey survey = surveyOf(keys, text);
        const report::Contents ofSurvey = report::contentsOf(survey);
        QVERIFY(
            std::ranges::any_of(ofSurvey.findings, [&](const auto& each) { return each.fullText().contains(text); }));
        for (const report::Contents& contents : {ofSurvey, report::contentsOf({forecastOf(text, markup + ":*")})}) {
            const QString html = report::toHtml(contents);
            QVERIFY(!html.contains("<u>") && !html.contains("</u>"));
            VERIFY_CONTAINS(visibleText(html), contents.title);
            VERIFY_CONTAINS(contents.title, text);
        }
    }

    void htmlHoldsTheSurveysFigures() {
        const QString html = report::toHtml(report::contentsOf(survey_));
        const QString text = visibleText(html);
        VERIFY_CONTAINS(text, "10,000 keys · 4.0 MiB");
        VERIFY_CONTAINS(text, QRegularExpression(R"(\{shop\} 3808 A 8,000 ▇+ 80% 3.8 MiB ▇+ 95%)"));
        // For keys and for bytes, a legend and a map of each of the three primaries.
        QCOMPARE(html.count("<img"), 8);
        QCOMPARE(html.count("src=\"data:image/png;base64,"), 8);
    }

    void htmlHoldsTheForecastsFigures() {
        const QString html = report::toHtml(report::contentsOf({forecastOf("next year")}));
        const QString text = visibleText(html);
        VERIFY_CONTAINS(text, "Capacity plan: next year");
        // 37.7 GB takes five primaries of 8 usable GB, and each has a replica.
        VERIFY_CONTAINS(text, "10 nodes by January 2031");
        // 4 GB on each of today's primaries reaches 8 GB after log 2 / log 1.1 = 7.3 months.
        VERIFY_CONTAINS(text, "August 2030");
        // The chart, a legend, and the layouts before and after.
        QCOMPARE(html.count("<img"), 4);
        const QString firstPage = html.section("page-break-before", 0, 0);
        QCOMPARE(firstPage.count("<img"), 1);
        for (const char* words : {"The recommendation", "The cost", "The date", "The assumptions", "Headroom"}) {
            VERIFY_CONTAINS(firstPage, words);
        }
        QVERIFY(html.contains("nodes-needed") && !firstPage.contains("nodes-needed"));
    }

    void aPdfIsWrittenWithItsPictures() {
        const QString path = folder_.filePath("report.PDF");
        QVERIFY(report::save(report::contentsOf(survey_), path));
        const QByteArray pdf = readFile(path);
        QVERIFY(pdf.startsWith("%PDF-") && pdf.trimmed().endsWith("%%EOF"));
        QVERIFY(pdf.contains("/Image") && pdf.contains("/Font"));
    }

    void anUnwritablePathIsNamedWithTheCause() {
        const report::Contents contents = report::withPicturesRendered(report::contentsOf(survey_));
        // A missing folder, because file permissions do not stop a test that runs as root.
        for (const char* name : {"missing/report.html", "missing/report.pdf", "missing/report.csv"}) {
            const QString path = folder_.filePath(name);
            const auto saved = report::save(contents, path);
            QVERIFY(!saved);
            QCOMPARE(model::reason(saved.failure()), path + ": cannot be written: No such file or directory");
        }
    }

    void anUnknownExtensionIsRefusedAndNothingIsWritten() {
        const QString path = folder_.filePath("report.docx");
        const auto saved = report::save(report::contentsOf(survey_), path);
        QVERIFY(!saved && !QFile::exists(path));
        QCOMPARE(model::reason(saved.failure()), path + ": give the name the extension .html, .pdf or .csv.");
    }
};

int main(int argc, char** argv) {
    // Reports paint widgets, which takes a QApplication but no screen.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ReportTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "report_test.moc"
