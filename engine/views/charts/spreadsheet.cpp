#include "views/spreadsheet.h"

#include "estimate/table/csv.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace rafter {
namespace {

std::string_view baseUnit(Unit unit) {
    switch (unit) {
    case Unit::Bytes: return "B";
    case Unit::BytesPerSecond: return "B/s";
    case Unit::Seconds: return "s";
    case Unit::Operations: return "OP";
    case Unit::Tops:
    case Unit::Flops: return "OP/s";
    case Unit::Watts: return "W";
    case Unit::Joules: return "J";
    case Unit::Dollars: return "USD";
    default: return {};
    }
}

/// Empty unless all numbers of the column have the same one.
std::string_view columnUnit(const DataTable& table, std::size_t column) {
    std::optional<std::string_view> common;
    for (const DataRow& row : table.rows) {
        if (column < row.cells.size() && row.cells[column].value) {
            const std::string_view unit = baseUnit(row.cells[column].unit);
            if (common && *common != unit) {
                return {};
            }
            common = unit;
        }
    }
    return common.value_or("");
}

std::string delimited(const DataTable& table, const Wording& wording, char delimiter, char decimalPoint) {
    std::vector<CsvCell> cells;
    for (const DataColumn& column : table.columns) {
        const std::string heading = column.heading.render(wording);
        const std::string_view unit = columnUnit(table, cells.size());
        cells.emplace_back(unit.empty() ? heading : fmt::format("{} ({})", heading, unit));
    }
    std::string text = csvRow(cells, delimiter);
    for (const DataRow& row : table.rows) {
        std::ranges::fill(cells, CsvCell());
        for (std::size_t column = 0; column < std::min(cells.size(), row.cells.size()); ++column) {
            const DataCell& cell = row.cells[column];
            cells[column] =
                cell.value && std::isfinite(*cell.value) ? CsvCell(*cell.value) : CsvCell(cell.text.render(wording));
        }
        text += csvRow(cells, delimiter, decimalPoint);
    }
    return text;
}

DataCell numberCell(std::optional<double> value, const ChartAxis& axis) {
    if (!value) {
        return {};
    }
    DataCell cell(Amount(*value, axis.unit));
    cell.text = axis.text(*value);
    return cell;
}

void addSpanCells(DataRow& row, const std::optional<ChartSpan>& span, const ChartAxis& axis) {
    row.cells.push_back(span ? numberCell(span->low, axis) : DataCell());
    row.cells.push_back(span ? numberCell(span->high, axis) : DataCell());
}

DataTable barNumbers(const Chart& chart) {
    DataTable table{.columns = {{Message::tr("Name"), false},
                                {Message::tr("Part"), false},
                                {!chart.x.title.empty()  ? chart.x.title
                                 : chart.caption.empty() ? chart.title
                                                         : Message::tr("%1 (%2)").with(chart.title, chart.caption)},
                                {Message::tr("Out of")},
                                {Message::tr("Low")},
                                {Message::tr("High")}}};
    for (const ChartBar& bar : chart.bars) {
        for (const BarSegment& segment : bar.segments) {
            DataRow row{
                {bar.info.name, segment.name, numberCell(segment.value, chart.x), numberCell(bar.reference, chart.x)}};
            addSpanCells(row, bar.range, chart.x);
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

DataTable pointNumbers(const Chart& chart) {
    DataTable table{.columns = {{Message::tr("Name"), false},
                                {chart.x.title},
                                {chart.y.title},
                                {Message::tr("Low")},
                                {Message::tr("High")}}};
    const auto add = [&](const Message& name, ChartXy at, const std::optional<ChartSpan>& range) {
        DataRow row{{name, numberCell(at.x, chart.x), numberCell(at.y, chart.y)}};
        addSpanCells(row, range, chart.y);
        table.rows.push_back(std::move(row));
    };
    for (const ChartPoint& point : chart.points) {
        add(point.info.name.empty() ? point.label : point.info.name, point.at, point.yRange);
    }
    for (const ChartLine& line : chart.lines) {
        // A roof without a name only carries a label for another.
        for (std::size_t index = 0; !(line.isRoof && line.info.name.empty()) && index < line.points.size(); ++index) {
            add(line.info.name.empty() ? line.label : line.info.name, line.points[index],
                index < line.band.size() ? std::optional(line.band[index]) : std::nullopt);
        }
    }
    return table;
}

void dropBlankColumns(DataTable& table) {
    for (std::size_t column = table.columns.size(); column-- > 1;) {
        if (std::ranges::all_of(table.rows, [&](const DataRow& row) { return row.cells[column].text.empty(); })) {
            table.columns.erase(table.columns.begin() + static_cast<std::ptrdiff_t>(column));
            for (DataRow& row : table.rows) {
                row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    }
}

} // namespace

DataTable numbersOf(const Chart& chart) {
    DataTable table = chart.bars.empty() ? pointNumbers(chart) : barNumbers(chart);
    table.title = chart.title;
    dropBlankColumns(table);
    return table;
}

std::string toCsv(const DataTable& table) {
    return delimited(table, {}, ',', '.');
}

std::string toTabbed(const DataTable& table, const Wording& wording) {
    return delimited(table, wording, '\t', wording.decimalPoint == "," ? ',' : '.');
}

} // namespace rafter
