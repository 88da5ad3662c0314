#include "estimate/table/csv.h"

#include "units/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <csv.h>
#include <istream>

namespace rafter {
namespace {

/// Feeds libcsv a line at a time, so that each record knows where it began.
class CsvParser {
public:
    CsvParser(char delimiter, const CsvSink& sink) : m_sink(sink) {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(delimiter));
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&m_parser); }

    [[nodiscard]] bool stopped() const { return m_stopped; }

    Expected<void> feed(std::string_view text) {
        while (!text.empty() && !m_stopped) {
            const auto end = std::find_if(text.begin(), text.end() - 1, [](char c) { return c == '\r' || c == '\n'; });
            const std::string_view piece(text.begin(), end + 1);
            text.remove_prefix(piece.size());
            if (m_recordBytes == 0) {
                m_record.line = m_line;
            }
            m_recordBytes += piece.size();
            if (m_recordBytes > kMaxCsvRecordBytes) {
                return fail(Message::tr("%1: the row is longer than %2; is a closing quote missing?")
                                .with(std::to_string(m_record.line), Bytes(kMaxCsvRecordBytes)));
            }
            csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRecordEnd, this);
            const bool secondHalfOfCrLf = m_afterReturn && piece == "\n";
            m_afterReturn = piece.back() == '\r';
            m_line += (m_afterReturn || piece.back() == '\n') && !secondHalfOfCrLf ? 1 : 0;
            deliver();
        }
        return {};
    }

    Expected<void> finish() {
        // Strictness begins only here: a stray quote inside a cell is text, but one that never closes is not.
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        if (!m_stopped && csv_fini(&m_parser, onCell, onRecordEnd, this) != 0) {
            return fail(Message::tr("%1: a quote is never closed").with(std::to_string(m_record.line)));
        }
        deliver();
        return {};
    }

private:
    static void onCell(void* text, std::size_t size, void* self) {
        static_cast<CsvParser*>(self)->m_record.cells.emplace_back(trimmed({static_cast<const char*>(text), size}));
    }
    static void onRecordEnd(int /*lineEnd*/, void* self) { static_cast<CsvParser*>(self)->m_complete = true; }

    // The sink is called from here and not from libcsv's callback, so that no exception crosses C code.
    void deliver() {
        if (!m_complete) {
            return;
        }
        if (!std::ranges::all_of(m_record.cells, &std::string::empty)) {
            m_stopped = !m_sink(m_record);
        }
        m_record.cells.clear();
        m_recordBytes = 0;
        m_complete = false;
    }

    csv_parser m_parser{};
    const CsvSink& m_sink;
    CsvRecord m_record;
    std::size_t m_recordBytes = 0;
    std::size_t m_line = 1;
    bool m_afterReturn = false;
    bool m_complete = false;
    bool m_stopped = false;
};

std::string csvText(std::string text) {
    // OWASP, "CSV Injection".
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(",;\"\r\n\t") == std::string::npos && trimmed(text).size() == text.size()) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

std::string csvNumber(double number) {
    constexpr int kDigits = 6;
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    std::array<char, 32> text{};
    char* const last = text.data() + text.size();
    const std::to_chars_result written =
        whole ? std::to_chars(text.data(), last, static_cast<std::int64_t>(number))
              : std::to_chars(text.data(), last, number, std::chars_format::general, kDigits);
    return {text.data(), written.ptr};
}

} // namespace

Expected<void> readCsv(std::string_view start, std::istream& rest, char delimiter, const CsvSink& sink) {
    CsvParser parser(delimiter, sink);
    auto fed = parser.feed(start);
    std::string chunk(std::size_t{1} << 16, '\0');
    while (fed && !parser.stopped() && rest) {
        rest.read(chunk.data(), static_cast<std::streamsize>(chunk.size()));
        fed = parser.feed({chunk.data(), static_cast<std::size_t>(rest.gcount())});
    }
    return fed ? parser.finish() : fed;
}

std::string csvRow(std::span<const CsvCell> cells, char delimiter, char decimalPoint) {
    std::string row;
    for (const CsvCell& cell : cells) {
        row.append(&cell == cells.data() ? 0 : 1, delimiter);
        if (const auto* number = std::get_if<double>(&cell)) {
            std::ranges::replace_copy(csvNumber(*number), std::back_inserter(row), '.', decimalPoint);
        } else if (const auto* text = std::get_if<std::string>(&cell)) {
            row += csvText(*text);
        }
    }
    return row + '\n';
}

} // namespace rafter
