#include "model/import/onnx/wire.h"

#include "model/import/file/mapped_file.h"

#include <array>
#include <cmath>
#include <cstring>

namespace rafter::onnx {
namespace {

template <typename T>
Numbers rawNumbers(protozero::data_view raw, double count) {
    Numbers numbers(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        T number{};
        std::memcpy(&number, raw.data() + index * sizeof(T), sizeof(T));
        numbers[index] = static_cast<double>(number);
    }
    return numbers;
}

std::optional<Numbers> rawContents(protozero::data_view raw, DataType type, double count) {
    switch (type) {
    case DataType::Float: return rawNumbers<float>(raw, count);
    case DataType::Double: return rawNumbers<double>(raw, count);
    case DataType::Int32: return rawNumbers<std::int32_t>(raw, count);
    case DataType::Int64: return rawNumbers<std::int64_t>(raw, count);
    case DataType::Bool: return rawNumbers<std::uint8_t>(raw, count);
    default: return std::nullopt;
    }
}

/// From the typed fields, which exporters use in place of raw bytes.
std::optional<Numbers> typedContents(Reader reader, DataType type, double count) {
    const auto most = static_cast<std::size_t>(count);
    Numbers numbers;
    while (numbers.size() <= count && reader.next()) {
        switch (reader.tag_and_type()) {
        case floatField(4): numbers.push_back(reader.get_float()); break;
        case bytesField(4): appendNumbers(numbers, reader.get_packed_float(), most); break;
        case varintField(5):
        case varintField(7): numbers.push_back(static_cast<double>(reader.get_int64())); break;
        case bytesField(5):
        case bytesField(7): appendNumbers(numbers, reader.get_packed_int64(), most); break;
        case bytesField(10): appendNumbers(numbers, reader.get_packed_double(), most); break;
        default: reader.skip();
        }
    }
    // Narrow reals are kept there as bit patterns.
    const bool plain = !isReal(type) || type == DataType::Float || type == DataType::Double;
    return plain && numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

/// From one entry of external_data.
void readDataFile(Reader entry, NamedTensor& named) {
    std::string_view key;
    std::string_view value;
    while (entry.next()) {
        switch (entry.tag_and_type()) {
        case bytesField(1): key = textOf(entry); break;
        case bytesField(2): value = textOf(entry); break;
        default: entry.skip();
        }
    }
    if (key == "location") {
        named.dataFile = value;
    }
}

void checkShape(const NamedTensor& named) {
    if (!isValidShape(named.tensor.shape)) {
        throw ImportFailure{Message::tr("tensor “%1” has the impossible shape %2")
                                .with(printableName(named.name), shapeText(named.tensor.shape))};
    }
}

} // namespace

NamedTensor readTensor(Reader reader) {
    const Reader start = reader;
    NamedTensor named;
    Tensor& tensor = named.tensor;
    protozero::data_view raw;
    double typedBytes = 0;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case varintField(1): appendNumbers(tensor.shape, std::array{reader.get_int64()}, kMaxRank); break;
        case bytesField(1): appendNumbers(tensor.shape, reader.get_packed_int64(), kMaxRank); break;
        case varintField(2): tensor.type = static_cast<DataType>(reader.get_int32()); break;
        case bytesField(4): typedBytes += static_cast<double>(reader.get_view().size()); break;
        case bytesField(8): named.name = textOf(reader); break;
        case bytesField(9): raw = reader.get_view(); break;
        case bytesField(13): readDataFile(reader.get_message(), named); break;
        default: reader.skip();
        }
    }
    checkShape(named);

    // No bytes at all is fine: the weights are in another file, or were taken out.
    const double count = elementsOf(tensor.shape);
    const Bytes needed(std::ceil(count * bitsOf(tensor.type) / 8));
    const Bytes held(raw.empty() ? typedBytes : static_cast<double>(raw.size()));
    if (held > Bytes(0) && held < needed) {
        throw ImportFailure{Message::tr("tensor “%1” claims %2 values (%3), but the file holds only %4 for it")
                                .with(printableName(named.name), Amount(count, Unit::Count), needed, held)};
    }
    constexpr double kMostScales = 2 * kMaxRank;
    if (count <= (isReal(tensor.type) ? kMostScales : kMaxFolded)) {
        tensor.contents = raw.empty() ? typedContents(start, tensor.type, count) : rawContents(raw, tensor.type, count);
    }
    return named;
}

NamedTensor readSparseTensor(Reader reader) {
    NamedTensor named;
    Shape dense;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case bytesField(1): named = readTensor(reader.get_message()); break;
        case varintField(3): appendNumbers(dense, std::array{reader.get_int64()}, kMaxRank); break;
        case bytesField(3): appendNumbers(dense, reader.get_packed_int64(), kMaxRank); break;
        default: reader.skip();
        }
    }
    named.tensor = {.shape = dense, .type = named.tensor.type};
    checkShape(named);
    return named;
}

} // namespace rafter::onnx
