#include "lessons/catalogue.h"
#include "support/window_driver.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QGlyphRun>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextLayout>

#include <set>

using namespace support;

namespace {

QString textOf(QWidget* widget) {
    const QString text = widget->property("text").toString() + widget->property("currentText").toString();
    return text.isEmpty() && qobject_cast<QTabBar*>(widget) ? qobject_cast<QTabBar*>(widget)->tabText(0) : text;
}

bool isClipped(QWidget* widget) {
    if (const auto* label = qobject_cast<QLabel*>(widget); label && label->wordWrap()) {
        return label->height() < label->heightForWidth(label->width());
    }
    if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        return area->horizontalScrollBar()->maximum() > 0;
    }
    if (const auto* box = qobject_cast<QComboBox*>(widget)) {
        return box->fontMetrics().horizontalAdvance(box->currentText()) > box->width() - 24;
    }
    if (widget->inherits("QToolButton")) {
        return widget->fontMetrics().horizontalAdvance(textOf(widget)) > widget->width() - 4;
    }
    // A caption, and the name of the source, end in an ellipsis and have the whole text as their tooltip.
    const bool showsText =
        widget->inherits("QAbstractButton") || widget->inherits("QLabel") || widget->inherits("QTabBar");
    return showsText && !textOf(widget).isEmpty() && !widget->inherits("ui::Caption") &&
           widget->objectName() != "source" && widget->width() < widget->sizeHint().width();
}

bool lacksGlyphs(QWidget* widget) {
    QTextLayout layout(textOf(widget).simplified(), widget->font());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

bool lacksName(QWidget* widget) {
    const bool isPart = widget->focusProxy() || widget->parentWidget()->inherits("QAbstractSpinBox") ||
                        widget->parentWidget()->inherits("QComboBox") || widget->inherits("QScrollArea");
    // A table is named after what it shows, and a combo box gives its value for its name.
    const auto* table = qobject_cast<QAbstractItemView*>(widget);
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !widget->inherits("QTabBar") &&
           !(table && table->model()->columnCount() == 0) && widget->accessibleName().isEmpty() &&
           (widget->inherits("QComboBox") ? accessible->relations(QAccessible::Label).isEmpty()
                                          : accessible->text(QAccessible::Name).isEmpty());
}

} // namespace

/// Every page, tab and dialog in every language at 1280 × 720. With SLOTLAB_SHOTS, it leaves their pictures there.
class LayoutTest : public QObject {
    Q_OBJECT

    std::set<QString> faults_;
    int pictures_ = 0;

    void inspect(QWidget& window) {
        QApplication::processEvents();
        QApplication::processEvents();
        // A text may have changed just now, and each level of layouts tells the next.
        for (int level = 0; level < 12; ++level) {
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            for (const auto& [fault, has] : {std::pair("clipped", &isClipped), std::pair("no glyph", &lacksGlyphs),
                                             std::pair("no name", &lacksName)}) {
                if (widget->isVisible() && has(widget)) {
                    faults_.insert(u"%1: %2 “%3” %4 in %5"_s.arg(fault, widget->metaObject()->className(),
                                                                 textOf(widget), widget->objectName(),
                                                                 widget->parentWidget()->metaObject()->className()));
                }
            }
        }
        if (window.width() > 1280 || window.height() > 720) {
            faults_.insert(u"too large: "_s + window.metaObject()->className());
        }
        if (const QString folder = qEnvironmentVariable("SLOTLAB_SHOTS"); !folder.isEmpty()) {
            QTest::qWait(400);
            window.grab().save(
                u"%1/%2-%3.png"_s.arg(folder, QTest::currentDataTag()).arg(pictures_++, 2, 10, QChar('0')));
        }
    }

    /// Goes through the tabs of each bar that is not among those seen, and of those that its tabs bring up. The
    /// switch of the Plan page is left out, because it hides itself.
    void visitTabs(QWidget& window, std::set<QTabBar*>& seen) {
        std::vector<QTabBar*> bars;
        std::ranges::copy_if(window.findChildren<QTabBar*>(), std::back_inserter(bars), [&seen](QTabBar* bar) {
            return bar->isVisible() && bar->objectName() != "planView" && seen.insert(bar).second;
        });
        for (QTabBar* bar : bars) {
            for (int tab = 1; tab < bar->count(); ++tab) {
                if (bar->isTabVisible(tab)) {
                    bar->setCurrentIndex(tab);
                    inspect(window);
                    visitTabs(window, seen);
                }
            }
            bar->setCurrentIndex(0);
        }
    }

private Q_SLOTS:
    void nothingIsClippedOrNameless_data() {
        QTest::addColumn<QString>("language");
        for (const model::Language& language : model::languages) {
            QTest::newRow(language.code.toLatin1()) << language.code.toString();
        }
    }

    void nothingIsClippedOrNameless() {
        faults_.clear();
        pictures_ = 0;
        QFETCH(QString, language);
        model::installTranslation(language);
        WindowDriver ui(labOptions());
        ui::MainWindow& window = ui.window();
        EVENTUALLY(model::totalLoad(*ui.snapshot(), model::Metric::Keys) == 50'000U);
        window.state().navigation.showPage(state::Page::Keys);
        EVENTUALLY(!ui.text("method").isEmpty() && !ui.find("surveyProgress"));
        window.state().navigation.showPage(state::Page::Plan);
        EVENTUALLY(window.state().forecasts.forecast());
        window.state().navigation.showPage(state::Page::Cluster);
        inspect(window);
        std::set<QTabBar*> seen;
        visitTabs(window, seen);
        window.state().rebalance.planFor(4);
        window.state().planRebalance();
        EVENTUALLY(window.state().rebalance.isCurrent());
        inspect(window);
        visitTabs(window, seen);
        window.state().view.setPlanView(state::PlanView::Capacity);
        window.state().navigation.showPage(state::Page::Cluster);
        for (const char* item : {"Connect to a cluster…", "New lab…"}) {
            QVERIFY(ui.chooseFromMenuBar(QCoreApplication::translate("ui::SourceMenu", item)));
            inspect(*QApplication::activeModalWidget());
            QApplication::activeModalWidget()->close();
        }
        QVERIFY(ui.click("workload"));
        inspect(*ui.find("startWorkload")->window());
        ui.find("startWorkload")->window()->hide();

        window.state().lessonController.start(*lessons::findLesson("hashing"));
        EVENTUALLY(!window.state().lessonController.isBusy());
        inspect(window);
        window.state().navigation.showPage(state::Page::Cluster);
        inspect(window);

        window.state().lessonController.finish();
        const QString present = QCoreApplication::translate("ui::ViewMenu", "Present on a projector");
        QVERIFY(ui.rebuildWith(present));
        // The open drawer keeps the controls in view.
        window.state().view.cluster.isDrawerOpenWhenProjected = true;
        ui::MainWindow::rebuildAll([] {});
        inspect(window);
        seen.clear();
        visitTabs(window, seen);
        for (const char* lesson : {"routing", "hashing", "failover", "partition", "why-16384"}) {
            window.state().lessonController.start(*lessons::findLesson(lesson));
            EVENTUALLY(!window.state().lessonController.isBusy());
            inspect(window);
        }
        QVERIFY(ui.rebuildWith(present));
        QCOMPARE(faults_.size(), 0U);
    }

    void cleanup() {
        for (const QString& fault : faults_) {
            qInfo().noquote() << fault;
        }
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
