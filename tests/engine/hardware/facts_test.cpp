#include "estimate/table/csv.h"
#include "hardware/figure_spec.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <gtest/gtest.h>
#include <set>

namespace rafter {
namespace {

/// Without the header; empty if the table is absent.
std::vector<std::vector<std::string>> factRows(const std::string& name) {
    std::ifstream file(RAFTER_SHARED_DIR "/facts/" + name);
    std::vector<std::vector<std::string>> rows;
    if (file) {
        EXPECT_TRUE(readCsv({}, file, ',', [&](const CsvRecord& record) {
            if (record.line > 1) {
                rows.push_back(record.cells);
            }
            return true;
        }));
    }
    return rows;
}

/// The table lists an FPGA's whole chip first and its overlay apart; a device file does the reverse.
std::string keyOfFact(const Device& device, const std::string& field) {
    if (field.starts_with("dpu_")) {
        return field.substr(4);
    }
    if (device.fabric && device.fabric->hasOverlay && (field.starts_with("peak_") || field == "sram_mb")) {
        return "fabric_" + field;
    }
    return field == "vector_fp32_tops" ? "vector_tops" : field;
}

void expectFact(const Device& device, const std::vector<std::string>& row) {
    const std::string key = keyOfFact(device, row[1]);
    const ArrayShape& array = device.engine.array;
    if (key == "matrix_unit") {
        EXPECT_TRUE(row[2].starts_with(std::to_string(int(array.depth)) + "x" + std::to_string(int(array.columns))));
    } else if (key == "ops_per_clock") {
        EXPECT_EQ(2 * array.depth * array.columns * array.rows, parseNumber(row[2]).value());
    } else if (key == "buffer_mb") {
        EXPECT_NEAR(device.memory.sram / kMegabyte, device.engine.units * parseNumber(row[2]).value(), 0.01);
    } else {
        const Figure* figure = findFigure(device.figures, key);
        ASSERT_TRUE(figure);
        if (figureSpec(key)->isNumber()) {
            EXPECT_NEAR(figure->value, parseNumber(row[2]).value(), 1e-6);
        } else {
            EXPECT_EQ(figure->text, row[2]);
        }
        if (figureSpec(key)->kind != FigureSpec::Kind::Label) {
            EXPECT_EQ(figure->provenance.source, row[4]);
            EXPECT_TRUE(row[3] != "assumed" || figure->provenance.basis == Basis::Assumed);
        }
    }
}

TEST(DeviceFacts, EveryPublishedFigureIsInTheCatalogWithItsSource) {
    const auto rows = factRows("devices.csv");
    if (rows.empty()) {
        GTEST_SKIP() << "no reference tables";
    }
    // Each one's note in the catalog says what it rests on instead.
    const std::set<std::pair<std::string, std::string>> corrected{{"hailo-10h", "memory_gb_per_s"},
                                                                  {"apple-m4-gpu", "peak_fp16_tops"},
                                                                  {"apple-m4-pro-gpu", "peak_fp16_tops"},
                                                                  {"apple-m4-max-gpu", "peak_fp16_tops"}};
    for (const auto& row : rows) {
        SCOPED_TRACE(row[0] + " " + row[1]);
        const auto device = builtInDevice(row[0]);
        ASSERT_TRUE(device);
        if (!corrected.contains({row[0], row[1]})) {
            expectFact(*device, row);
        }
    }
}

TEST(DeviceFacts, EveryRentIsInTheCatalogOrANewerOne) {
    const auto rows = factRows("prices.csv");
    if (rows.empty()) {
        GTEST_SKIP() << "no reference tables";
    }
    for (const auto& row : rows) {
        EXPECT_TRUE(std::ranges::any_of(
            builtInDevice(row[0])->prices.rentals,
            [&](const Rental& rental) {
                return rental.provider == row[1] && rentalPlanId(rental.plan) == row[4] &&
                       (rental.provenance.date > row[6] ||
                        (rental.provenance.date == row[6] &&
                         std::abs((rental.rate * kHour).value - parseNumber(row[5]).value()) < 1e-9));
            }))
            << row[0] << " " << row[1] << " " << row[4];
    }
}

} // namespace
} // namespace rafter
