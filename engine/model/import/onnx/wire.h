#pragma once

#include "model/import/onnx/tensor.h"

#include <protozero/pbf_reader.hpp>

namespace rafter::onnx {

using Reader = protozero::pbf_reader;

// Case labels for Reader::tag_and_type(). A field of an unexpected wire type matches none, and is skipped.
constexpr std::uint32_t varintField(std::uint32_t number) {
    return protozero::tag_and_type(number, protozero::pbf_wire_type::varint);
}
constexpr std::uint32_t floatField(std::uint32_t number) {
    return protozero::tag_and_type(number, protozero::pbf_wire_type::fixed32);
}
constexpr std::uint32_t bytesField(std::uint32_t number) {
    return protozero::tag_and_type(number, protozero::pbf_wire_type::length_delimited);
}

/// Stops at one more than `most`, which is enough to tell that there are too many.
template <typename Range>
void appendNumbers(Numbers& numbers, const Range& packed, std::size_t most) {
    for (auto number = packed.begin(); number != packed.end() && numbers.size() <= most; ++number) {
        numbers.push_back(static_cast<double>(*number));
    }
}

/// A text field, without a copy.
inline std::string_view textOf(Reader& reader) {
    const protozero::data_view text = reader.get_view();
    return {text.data(), text.size()};
}

struct NamedTensor {
    std::string_view name; ///< In the file.
    Tensor tensor;
    std::string_view dataFile; ///< Empty unless its values are in a file of their own.
};

/// Reads the contents only of a tensor that is small enough to hold a shape.
NamedTensor readTensor(Reader reader);
NamedTensor readSparseTensor(Reader reader);

} // namespace rafter::onnx
