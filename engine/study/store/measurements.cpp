#include "study/own_measurements.h"
#include "study/store/parts.h"
#include "units/text.h"

namespace rafter {
namespace {

void readMeasurementCell(const StudyRow& cell, Measurement& row) {
    const std::string& key = cell.text(1);
    const auto positive = [&] {
        if (cell.number(2) <= 0) {
            cell.reject(Message::tr("must be above 0, found %1").with(cell.number(2)));
        }
        return cell.number(2);
    };
    if (key == "id" || key == "table" || key == "source") {
        (key == "id" ? row.id : key == "table" ? row.table : row.source) = cell.text(2);
    } else if (key == "metric" && parseMetric(cell.text(2))) {
        row.metric = *parseMetric(cell.text(2));
    } else if (key == "value") {
        row.measured.value = positive();
    } else if (key == "power_w" || key == "system_power_w") {
        (key == "power_w" ? row.measured.power : row.measured.systemPower) = Watts(positive());
    } else if (const auto set = setField(row.scenario, key, fieldText(cell.value(2))); !set) {
        cell.reject(set.error());
    }
}

} // namespace

void writeOwnMeasurements(StudyDatabase& file, const Study& study) {
    file.createTable("measurements", "run INTEGER NOT NULL, field TEXT NOT NULL, value NOT NULL");
    for (std::size_t run = 0; study.measurements && run < study.measurements->rows.size(); ++run) {
        const Measurement& row = study.measurements->rows[run];
        const auto write = [&](std::string_view key, const FieldValue& value) {
            if (!std::holds_alternative<std::monostate>(value)) {
                file.insert("measurements", {static_cast<double>(run), std::string(key), value});
            }
        };
        write("id", row.id);
        write("table", row.table);
        write("source", row.source);
        write("metric", std::string(metricId(row.metric)));
        write("value", row.measured.value ? FieldValue(*row.measured.value) : FieldValue());
        write("power_w", row.measured.power ? FieldValue(row.measured.power->value) : FieldValue());
        write("system_power_w", row.measured.systemPower ? FieldValue(row.measured.systemPower->value) : FieldValue());
        for (const Field& field : scenarioFields()) {
            write(field.key, field.get(row.scenario));
        }
    }
}

void readOwnMeasurements(const StudyDatabase& file, OpenedStudy& opened) {
    if (!file.has("measurements")) {
        return;
    }
    std::vector<Measurement> rows;
    for (const StudyRow& cell : file.rows("measurements", "run, field, value")) {
        const auto run = static_cast<std::size_t>(cell.key(0));
        if (run >= kMaxOwnMeasurements) {
            cell.reject(Message::tr("A study holds up to %1 measurements.").with(kMaxOwnMeasurements));
        }
        rows.resize(std::max(rows.size(), run + 1));
        readMeasurementCell(cell, rows[run]);
    }
    opened.study.measurements = refittedTo(std::move(rows), opened.study);
}

} // namespace rafter
