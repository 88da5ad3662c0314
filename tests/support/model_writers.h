#pragma once

#include <filesystem>
#include <fstream>
#include <protozero/pbf_writer.hpp>
#include <random>
#include <variant>
#include <vector>

/// Writes small ONNX and GGUF files for tests and benchmarks.
namespace rafter::writers {

/// A folder that is removed with all in it.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(m_path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(m_path); }

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

    /// `zeros` more bytes follow, as a hole where the file system has them.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes,
                                std::uint64_t zeros = 0) const {
        std::ofstream(m_path / name, std::ios::binary) << bytes;
        std::filesystem::resize_file(m_path / name, bytes.size() + zeros);
        return m_path / name;
    }

private:
    std::filesystem::path m_path =
        std::filesystem::temp_directory_path() / ("rafter-import-" + std::to_string(std::random_device()()));
};

using Sizes = std::vector<std::int64_t>;
using Names = std::vector<std::string>;
using Axis = std::variant<int, const char*>;

inline std::string bytesField(std::uint32_t number, const std::string& bytes) {
    std::string field;
    protozero::pbf_writer(field).add_bytes(number, bytes);
    return field;
}

inline std::string numberField(std::uint32_t number, std::int64_t value) {
    std::string field;
    protozero::pbf_writer(field).add_int64(number, value);
    return field;
}

template <typename T>
std::string rawBytes(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

inline std::string ints(const std::string& name, const Sizes& values) {
    std::string attribute = bytesField(1, name);
    for (const std::int64_t value : values) {
        attribute += numberField(8, value);
    }
    return attribute;
}

inline std::string text(const std::string& name, const std::string& value) {
    return bytesField(1, name) + bytesField(4, value);
}

/// `type` may be "domain:Type".
inline std::string nodeProto(const std::string& type, const Names& inputs, const Names& outputs,
                             const Names& attributes = {}) {
    const std::size_t colon = type.find(':');
    std::string node = bytesField(4, type.substr(colon + 1)) +
                       (colon == std::string::npos ? "" : bytesField(7, type.substr(0, colon)));
    for (const auto& [number, items] : {std::pair(1, &inputs), std::pair(2, &outputs), std::pair(5, &attributes)}) {
        for (const std::string& item : *items) {
            node += bytesField(number, item);
        }
    }
    return node;
}

inline std::string tensorProto(const std::string& name, const Sizes& shape, int type) {
    std::string tensor = bytesField(8, name) + numberField(2, type);
    for (const std::int64_t size : shape) {
        tensor += numberField(1, size);
    }
    return tensor;
}

class OnnxGraph {
public:
    static constexpr int kFloat = 1, kUint8 = 2, kInt8 = 3, kInt64 = 7, kBool = 9;

    OnnxGraph& input(const std::string& name, const std::vector<Axis>& shape, int type = kFloat) {
        return declare(11, name, shape, type);
    }
    OnnxGraph& valueInfo(const std::string& name, const std::vector<Axis>& shape) {
        return declare(13, name, shape, kFloat);
    }
    OnnxGraph& output(const std::string& name) { return add(12, bytesField(1, name)); }
    /// Without `raw`, as if its data were in another file.
    OnnxGraph& weight(const std::string& name, const Sizes& shape, int type = kFloat, const std::string& raw = {}) {
        return add(5, tensorProto(name, shape, type) + (raw.empty() ? "" : bytesField(9, raw)));
    }
    OnnxGraph& weightIn(const std::string& file, const std::string& name, const Sizes& shape) {
        return add(5, tensorProto(name, shape, kFloat) +
                          bytesField(13, bytesField(1, "location") + bytesField(2, file)) +
                          bytesField(13, bytesField(1, "offset") + bytesField(2, "0")));
    }
    OnnxGraph& constant(const std::string& name, const Sizes& values) {
        return weight(name, {static_cast<std::int64_t>(values.size())}, kInt64, rawBytes(values));
    }
    OnnxGraph& node(const std::string& type, const Names& inputs, const Names& outputs, const Names& attributes = {}) {
        return add(1, nodeProto(type, inputs, outputs, attributes));
    }

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    [[nodiscard]] std::string attribute(const std::string& name) const {
        return bytesField(1, name) + bytesField(6, m_bytes);
    }
    [[nodiscard]] std::string model(int opset = 21) const {
        return numberField(1, 10) + bytesField(7, m_bytes) + bytesField(8, numberField(2, opset));
    }

private:
    OnnxGraph& add(std::uint32_t number, const std::string& message) {
        m_bytes += bytesField(number, message);
        return *this;
    }
    OnnxGraph& declare(std::uint32_t number, const std::string& name, const std::vector<Axis>& shape, int type) {
        std::string axes;
        for (const Axis& axis : shape) {
            axes +=
                bytesField(1, axis.index() == 0 ? numberField(1, std::get<0>(axis)) : bytesField(2, std::get<1>(axis)));
        }
        return add(number,
                   bytesField(1, name) + bytesField(2, bytesField(1, numberField(1, type) + bytesField(2, axes))));
    }

    std::string m_bytes;
};

class GgufFile {
public:
    /// A ggml type's number and its bits a weight.
    struct Type {
        std::uint32_t id;
        double bits;
    };
    static constexpr Type kF32{0, 32}, kF16{1, 16}, kQ4K{12, 4.5};

    explicit GgufFile(std::string architecture) : m_architecture(std::move(architecture)) {
        entry("general.architecture", raw<std::uint32_t>(8) + string(m_architecture));
    }

    GgufFile& key(const std::string& name, std::uint32_t value) {
        return entry(m_architecture + '.' + name, raw<std::uint32_t>(4) + raw(value));
    }
    /// Counted from 1.
    GgufFile& part(std::uint32_t number, std::uint32_t parts) {
        return entry("split.no", raw<std::uint32_t>(4) + raw(number - 1))
            .entry("split.count", raw<std::uint32_t>(4) + raw(parts));
    }
    GgufFile& perLayer(const std::string& name, const std::vector<std::uint32_t>& values) {
        return entry(m_architecture + '.' + name, raw<std::uint32_t>(9) + raw<std::uint32_t>(4) +
                                                      raw<std::uint64_t>(values.size()) + rawBytes(values));
    }
    GgufFile& vocabulary(std::uint64_t tokens) {
        std::string value = raw<std::uint32_t>(9) + raw<std::uint32_t>(8) + raw(tokens);
        for (std::uint64_t token = 0; token < tokens; ++token) {
            value += string("token" + std::to_string(token));
        }
        return entry("tokenizer.ggml.tokens", value);
    }
    GgufFile& tensor(const std::string& name, const Sizes& sizes, Type type = kF16) {
        m_table += string(name) + raw(static_cast<std::uint32_t>(sizes.size())) + rawBytes(sizes) + raw(type.id) +
                   raw(m_dataBytes);
        double elements = 1;
        for (const std::int64_t size : sizes) {
            elements *= static_cast<double>(size);
        }
        m_weights += elements;
        m_dataBytes = aligned(m_dataBytes + static_cast<std::uint64_t>(elements * type.bits / 8));
        ++m_tensors;
        return *this;
    }
    /// The weights "blk.N.NAME.weight" of one layer.
    GgufFile& layer(int index, const std::vector<std::pair<std::string, Sizes>>& tensors, Type type = kF16) {
        for (const auto& [name, sizes] : tensors) {
            tensor("blk." + std::to_string(index) + '.' + name + ".weight", sizes, sizes.size() > 1 ? type : kF32);
        }
        return *this;
    }

    [[nodiscard]] double weights() const { return m_weights; }
    [[nodiscard]] std::uint64_t dataBytes() const { return m_dataBytes; }
    [[nodiscard]] std::string header() const {
        std::string bytes = "GGUF" + raw<std::uint32_t>(3) + raw(m_tensors) + raw(m_entries) + m_keys + m_table;
        bytes.resize(aligned(bytes.size()));
        return bytes;
    }

private:
    template <typename T>
    static std::string raw(T value) {
        return rawBytes(std::vector{value});
    }
    static std::string string(const std::string& value) { return raw<std::uint64_t>(value.size()) + value; }
    static std::uint64_t aligned(std::uint64_t size) { return (size + 31) / 32 * 32; }
    GgufFile& entry(const std::string& name, const std::string& value) {
        m_keys += string(name) + value;
        ++m_entries;
        return *this;
    }

    std::string m_architecture, m_keys, m_table;
    std::uint64_t m_entries = 0, m_tensors = 0, m_dataBytes = 0;
    double m_weights = 0;
};

} // namespace rafter::writers
