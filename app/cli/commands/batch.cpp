#include "commands/batch.h"

#include "commands/estimate_report.h"
#include "commands/scenario_files.h"
#include "estimate/table/csv.h"
#include "estimate/table/scenario_table.h"
#include "rafter/estimate.h"

#include <algorithm>
#include <deque>
#include <fmt/format.h>
#include <future>
#include <span>
#include <thread>

namespace rafter::cli {
namespace {

constexpr std::size_t kRowsInChunk = 256;
constexpr std::string_view kBatchHeader = "id,value,low,high,power_w,system_power_w,memory_gb,error\n";

struct BatchRow {
    std::string id;
    std::optional<Metric> metric;
    Expected<LoadedScenario> loaded;
};

/// A row that names no metric gets its throughput.
Expected<Band> figureOf(const Result& result, std::optional<Metric> metric) {
    if (!metric) {
        const auto perDevice = result.metrics.find(Metric::TokensPerSPerDevice);
        return perDevice != result.metrics.end() ? perDevice->second : result.throughput;
    }
    if (const auto found = result.metrics.find(*metric); found != result.metrics.end()) {
        return found->second;
    }
    std::vector<std::string_view> ids;
    for (const auto& entry : result.metrics) {
        ids.push_back(metricId(entry.first));
    }
    return fail(Message::tr("metric: %1 does not apply to this scenario, which has %2")
                    .with(metricId(*metric), fmt::format("{}", fmt::join(ids, ", "))));
}

std::string errorLine(const std::string& id, const Message& error) {
    return csvRow(std::array<CsvCell, 8>{id, {}, {}, {}, {}, {}, {}, error.render()});
}

/// Each different warning once, with the first row that gave it.
class Warnings {
public:
    void add(const Message& warning, const std::string& id) {
        // Wording one takes as long as an estimate, so that is left to the few that are new.
        if (!isFull() && std::ranges::find(m_seen, warning) == m_seen.end()) {
            add(warning.render(), id);
            m_seen.push_back(warning);
        }
    }

    void add(const Warnings& later) {
        for (const auto& [text, id] : later.m_found) {
            add(text, id);
        }
    }

    [[nodiscard]] bool isFull() const { return m_found.size() > kMostWarnings; }

    void print(std::ostream& err) const {
        for (const auto& [text, id] : std::span(m_found).first(std::min(m_found.size(), kMostWarnings))) {
            printDiagnostic(err, Message::tr("Row %1: %2").with(id, text));
        }
        if (isFull()) {
            printDiagnostic(err, Message::tr("Further warnings are left out; estimate a row alone to see its own."));
        }
    }

private:
    void add(std::string text, const std::string& id) {
        if (!isFull() && std::ranges::count(m_found, text, &Entry::first) == 0) {
            m_found.emplace_back(std::move(text), id);
        }
    }

    using Entry = std::pair<std::string, std::string>;
    static constexpr std::size_t kMostWarnings = 50;
    std::vector<Entry> m_found;
    std::vector<Message> m_seen;
};

struct Chunk {
    std::string lines;
    Warnings warnings;
};

std::string batchLine(const BatchRow& row, Warnings& warnings) {
    if (!row.loaded) {
        return errorLine(row.id, row.loaded.error());
    }
    const auto result = estimate(row.loaded->scenario, row.loaded->catalog, Detail::Figures);
    if (!result || !result->fits()) {
        return errorLine(row.id, result ? result->refusal->reason : result.error());
    }
    const auto figure = figureOf(*result, row.metric);
    if (!figure) {
        return errorLine(row.id, figure.error());
    }
    for (const Message& warning : result->warnings) {
        warnings.add(warning, row.id);
    }
    const PowerDraw& power = reportedPower(*result);
    const CsvCell memory = result->memory ? CsvCell(result->memory->total() / kGigabyte) : CsvCell();
    return csvRow(std::array<CsvCell, 8>{
        row.id, figure->value, figure->low, figure->high, power.chip.value, power.system.value, memory, {}});
}

Chunk estimateChunk(const std::vector<BatchRow>& rows) {
    Chunk chunk;
    for (const BatchRow& row : rows) {
        chunk.lines += batchLine(row, chunk.warnings);
    }
    return chunk;
}

/// Estimates chunks of rows on every core while the next are read, and writes them in order.
class BatchWriter {
public:
    explicit BatchWriter(std::ostream& out) : m_out(out) {}

    void add(BatchRow&& row) {
        m_chunk.reserve(kRowsInChunk);
        m_chunk.push_back(std::move(row));
        if (m_chunk.size() == kRowsInChunk) {
            startChunk();
            writeUntil(std::thread::hardware_concurrency());
        }
    }

    const Warnings& finish() {
        startChunk();
        writeUntil(0);
        return m_warnings;
    }

private:
    void startChunk() {
        m_running.push_back(std::async(std::launch::async, estimateChunk, std::exchange(m_chunk, {})));
    }

    void writeUntil(std::size_t stillRunning) {
        for (; m_running.size() > stillRunning; m_running.pop_front()) {
            const Chunk chunk = m_running.front().get();
            m_out << std::exchange(m_header, {}) << chunk.lines;
            m_warnings.add(chunk.warnings);
        }
    }

    std::ostream& m_out;
    std::string_view m_header = kBatchHeader; ///< Held back, so that a file that is no table prints nothing.
    std::vector<BatchRow> m_chunk;
    std::deque<std::future<Chunk>> m_running;
    Warnings m_warnings;
};

} // namespace

void runBatch(const std::filesystem::path& table, const Console& console) {
    ScenarioFiles files(table.parent_path());
    BatchWriter writer(console.out);
    const auto notices = required(readTableFile(table, [&](const TableRow& row) {
        writer.add({row.id, row.metric,
                    row.scenario ? files.load(*row.scenario, row.namesWorkload) : fail(row.scenario.error())});
        return console.out.good();
    }));
    writer.finish().print(console.err);
    for (const Message& notice : notices) {
        printDiagnostic(console.err, notice);
    }
}

} // namespace rafter::cli
