#include "ui/plan/family_editor.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStandardItemModel>

namespace ui {

using model::Family;
using model::Scenario;

namespace {

double asNumber(std::uint64_t figure) {
    return static_cast<double>(figure);
}

void setCount(Family& family, double count) {
    family.count = count;
    if (family.tags != Family::Tags::Surveyed && !family.hasManyTags()) {
        family.spread();
    }
}

/// If all keys expire, their number is the write rate times the expiry. A count that a survey measured is kept.
void followWriteRate(Family& family) {
    if (const auto steady = family.steadyCount();
        steady && family.expiringShareToday() == 1 && !family.surveyedPlaces) {
        setCount(family, std::min(*steady, Family::maxKeys));
    }
}

} // namespace

FamilyEditor::FamilyEditor(state::ForecastController& forecasts, std::size_t& chosen)
    : forecasts_(forecasts), chosen_(chosen), list_(new TableView("families")), pattern_(new QLineEdit),
      type_(new QComboBox), distribution_(new QComboBox), integers_(new QCheckBox(tr("Integers"))),
      expiry_(new QLineEdit), remarks_(new Caption("familyRemarks")) {
    QPushButton* add = makeButton(tr("Add"), "addFamily");
    QPushButton* remove = makeButton(tr("Remove"), "removeFamily");
    form_ = makeForm();
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove);
    buttons->addStretch();
    QHBoxLayout* upper = row({list_});
    upper->addLayout(buttons);
    QVBoxLayout* layout = column(this, 0, 4);
    layout->addLayout(upper, 1);
    layout->addWidget(form_);
    layout->addWidget(remarks_);

    const auto reshape = [this](const std::function<void(std::vector<Family>&)>& edit) {
        forecasts_.holdScenario();
        forecasts_.edit([&](Scenario& scenario) { edit(scenario.families); });
        showChosen();
        showList();
    };
    connect(add, &QPushButton::clicked, this, [this, reshape] {
        chosen_ = forecasts_.scenario().families.size();
        reshape([](std::vector<Family>& families) {
            if (families.size() < Scenario::maxFamilies) {
                families.emplace_back().spread();
            }
        });
        pattern_->setFocus();
        pattern_->selectAll();
    });
    connect(remove, &QPushButton::clicked, this, [this, reshape] {
        reshape([this](std::vector<Family>& families) {
            if (chosen_ < families.size()) {
                families.erase(families.begin() + static_cast<std::ptrdiff_t>(chosen_));
            }
        });
    });
    connect(list_, &TableView::rowChosen, this, [this] {
        chosen_ = *list_->chosenIndex();
        showChosen();
    });
    follow(forecasts, &state::ForecastController::scenarioReplaced, this, [this] {
        showChosen();
        showList();
    });
}

QDoubleSpinBox* FamilyEditor::makeNumberField(const char* name, std::pair<double, double> range, Getter get, Setter set,
                                              const QString& zeroText) {
    QDoubleSpinBox* box = makeNumberBox(name, range.first, range.second);
    box->setSpecialValueText(zeroText);
    // The fields are narrow, and their figures are typed.
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, set = std::move(set)](double value) { change([&](Family& family) { set(family, value); }); });
    numberFields_.emplace_back(box, std::move(get));
    return box;
}

void FamilyEditor::makeSizeFields() {
    const auto makeWholeField = [this](const char* name, std::pair<double, double> range, std::uint64_t Family::* field,
                                       const QString& zeroText = {}) {
        return makeNumberField(
            name, range, [field](const Family& family) { return asNumber(family.*field); },
            [field](Family& family, double value) { family.*field = static_cast<std::uint64_t>(value); }, zeroText);
    };
    count_ = makeNumberField("familyCount", {0, Family::maxKeys}, &Family::count, setCount);
    keyBytes_ = makeNumberField(
        "familyKeyBytes", {0, Family::maxKeyBytes},
        [](const Family& family) { return asNumber(family.keyBytes.value_or(0)); },
        [](Family& family, double value) {
            family.keyBytes = value > 0 ? std::optional(static_cast<std::uint64_t>(value)) : std::nullopt;
        },
        tr("by pattern"));
    keyBytes_->setToolTip(tr("The mean length of a key’s name, in bytes. With 0, the pattern gives it."));
    valueBytes_ = makeWholeField("familyValueBytes", {0, Family::maxValueBytes}, &Family::valueBytes);
    valueBytes_->setToolTip(tr("The length of a string, or the mean length of a collection’s elements."));
    elements_ = makeWholeField("familyElements", {1, Family::maxElements}, &Family::elements);
    longest_ = makeWholeField("familyLongest", {0, Family::maxValueBytes}, &Family::longestElementBytes, u"–"_s);
    longest_->setToolTip(tr("The longest element of a key, in bytes. One of more than 64 makes a hash, a set or a "
                            "sorted set take much more memory."));
    type_->setObjectName("familyType");
    for (const std::string_view name : model::typeNames) {
        type_->addItem(model::displayBytes(name));
    }
    connect(type_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([index](Family& family) { family.type = static_cast<model::ValueType>(index); });
    });
    integers_->setObjectName("familyIntegers");
    integers_->setToolTip(tr("The values are whole numbers, and their length is their number of digits."));
    connect(integers_, &QCheckBox::toggled, this,
            [this](bool on) { change([on](Family& family) { family.holdsIntegers = on; }); });
}

void FamilyEditor::makeTagFields() {
    pattern_->setObjectName("familyPattern");
    pattern_->setFont(widgets::codeFont());
    pattern_->setMaxLength(512);
    pattern_->setToolTip(
        widgets::plainToolTip(tr("A star stands for a number, and %1 for a UUID. Put one in braces for many tags: %2")
                                  .arg(u"<uuid>"_s, u"cart:{tenant*}:*"_s)));
    connect(pattern_, &QLineEdit::textEdited, this,
            [this](const QString& text) { change([&](Family& family) { family.retag(model::unescapeBytes(text)); }); });
    tagCount_ = makeNumberField(
        "familyTags", {0, Family::maxTags},
        [](const Family& family) {
            return family.hasManyTags() && family.tags != Family::Tags::Surveyed ? asNumber(family.tagCount) : 0;
        },
        [](Family& family, double value) {
            family.tagCount = std::max<std::uint64_t>(1, static_cast<std::uint64_t>(value));
            family.spread();
        },
        u"–"_s);
    distribution_->setObjectName("familyDistribution");
    distribution_->addItems({tr("even"), tr("Zipf"), tr("as surveyed")});
    connect(distribution_, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([index](Family& family) {
            // This spreads the keys, or gives them back their surveyed slots.
            family.tags = static_cast<Family::Tags>(index);
            family.retag(family.pattern);
        });
    });
}

void FamilyEditor::makeRateFields() {
    requests_ = makeNumberField("familyRequests", {0, Family::maxRequests}, &Family::requestsPerSecond,
                                [](Family& family, double value) { family.requestsPerSecond = value; });
    growth_ =
        makeNumberField("familyGrowth", {Family::minGrowthPercent, Family::maxGrowthPercent}, &Family::growthPercent,
                        [](Family& family, double value) { family.growthPercent = value; });
    growth_->setDecimals(1);
    growth_->setToolTip(tr("This family’s growth per month, on top of the growth of all keys."));
    writes_ = makeNumberField(
        "familyWrites", {0, Family::maxRequests},
        [](const Family& family) { return family.writesPerSecond.value_or(0); },
        [](Family& family, double value) {
            family.writesPerSecond = value > 0 ? std::optional(value) : std::nullopt;
            followWriteRate(family);
        },
        u"–"_s);
    writes_->setDecimals(2);
    writes_->setToolTip(tr("If all keys expire, this rate times the expiry gives their number."));
    expiring_ = makeNumberField(
        "familyExpiring", {0, 100}, [](const Family& family) { return 100 * family.expiringShareToday(); },
        [](Family& family, double value) {
            family.setExpiringShareToday(value / 100);
            followWriteRate(family);
        });
    expiring_->setToolTip(tr("The share of the keys that have an expiry today."));
    expiry_->setObjectName("familyExpiry");
    expiry_->setPlaceholderText(u"–"_s);
    expiry_->setToolTip(tr("How long a key lives, such as 15m, 12h or 30d. For keys that do not expire today, the "
                           "forecast shows what an expiry would save."));
    connect(expiry_, &QLineEdit::textEdited, this, &FamilyEditor::changeExpiry);
}

QWidget* FamilyEditor::makeForm() {
    makeSizeFields();
    makeTagFields();
    makeRateFields();
    const std::vector<std::pair<QString, QWidget*>> ofKeys{
        {tr("Pattern"), pattern_},         {tr("Keys"), count_},
        {tr("Key length"), keyBytes_},     {tr("Type"), type_},
        {tr("Value bytes"), valueBytes_},  {tr("Elements"), elements_},
        {tr("Longest element"), longest_}, {{}, integers_}};
    const std::vector<std::pair<QString, QWidget*>> ofUse{
        {tr("Tags"), tagCount_},        {tr("Tag sizes"), distribution_}, {tr("Requests/s"), requests_},
        {tr("Own growth, %"), growth_}, {tr("New keys/s"), writes_},      {tr("With an expiry, %"), expiring_},
        {tr("Expiry"), expiry_}};
    QWidget* upper = makeFieldGrid(static_cast<int>(ofKeys.size()), ofKeys);
    // A pattern, a count of keys and a long title need more room than the rest.
    for (int index = 0; const int stretch : {18, 12, 10, 10, 10, 9, 13, 10}) {
        dynamic_cast<QGridLayout&>(*upper->layout()).setColumnStretch(index++, stretch);
    }
    auto* form = new QWidget;
    QVBoxLayout* layout = column(form, 0, 2);
    layout->addWidget(upper);
    layout->addWidget(makeFieldGrid(static_cast<int>(ofUse.size()), ofUse));
    return form;
}

void FamilyEditor::changeExpiry(const QString& text) {
    std::optional<double> seconds;
    if (!text.trimmed().isEmpty()) {
        const model::Result<double> read = model::parseExpiry(text);
        if (!read) {
            showRemarks(model::joinSentences({model::reason(read.failure())}));
            return;
        }
        seconds = *read;
    }
    change([seconds, isNew = forecasts_.scenario().isNew](Family& family) {
        family.expirySeconds = seconds;
        if (isNew) {
            family.setExpiringShareToday(seconds ? 1 : 0);
        }
        followWriteRate(family);
    });
}

void FamilyEditor::change(const Change& change) {
    if (!isLoading_) {
        forecasts_.holdScenario();
        forecasts_.edit([&](Scenario& scenario) { change(scenario.families.at(chosen_)); });
        showList();
        showFields();
    }
}

void FamilyEditor::showList() {
    list_->present(model::familyTable(forecasts_.scenario().families, forecasts_.scenario().engine));
    list_->chooseIndex(chosen_);
}

void FamilyEditor::showChosen() {
    const std::vector<Family>& families = forecasts_.scenario().families;
    chosen_ = std::min(chosen_, std::max<std::size_t>(families.size(), 1) - 1);
    form_->setEnabled(!families.empty());
    if (families.empty()) {
        remarks_->setCaption({});
        return;
    }
    const Family& family = families[chosen_];
    pattern_->setText(model::displayBytes(family.pattern));
    expiry_->setText(family.expirySeconds ? model::formatExpiry(*family.expirySeconds) : QString());
    showFields();
}

void FamilyEditor::showFields() {
    const QScopedValueRollback loading(isLoading_, true);
    const Family& family = forecasts_.scenario().families.at(chosen_);
    for (const auto& [box, get] : numberFields_) {
        // Setting the field that is being typed in would move its cursor.
        if (box != sender()) {
            box->setValue(get(family));
        }
    }
    type_->setCurrentIndex(static_cast<int>(family.type));
    integers_->setChecked(family.holdsIntegers);
    distribution_->setCurrentIndex(static_cast<int>(family.tags));
    distribution_->setEnabled(family.hasManyTags());
    dynamic_cast<QStandardItemModel&>(*distribution_->model())
        .item(static_cast<int>(Family::Tags::Surveyed))
        ->setEnabled(family.canBeAsSurveyed());
    tagCount_->setEnabled(family.hasManyTags());
    expiring_->setEnabled(!forecasts_.scenario().isNew);
    elements_->setEnabled(family.type != model::ValueType::String);
    longest_->setEnabled(family.type != model::ValueType::String);
    showRemarks();
}

void FamilyEditor::showRemarks(const QString& error) {
    const Scenario& scenario = forecasts_.scenario();
    const Family& family = scenario.families.at(chosen_);
    const QStringList problems = error.isEmpty() ? model::contradictionsIn(family) : QStringList{error};
    setTone(remarks_, problems.isEmpty() ? Tone::Muted : Tone::Warning);
    remarks_->setCaption((problems + model::assumptionsIn(family, scenario.engine)).join(u' '));
}

} // namespace ui
