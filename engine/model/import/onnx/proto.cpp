#include "model/import/onnx/proto.h"

#include "model/import/onnx/wire.h"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

// Field numbers are those of onnx.proto.
namespace rafter::onnx {
namespace {

constexpr std::size_t kMaxEntries = 20 * kMaxNodes;
constexpr std::size_t kMaxValues = 3 * kMaxNodes;
constexpr std::size_t kMaxOperands = 10'000;
constexpr std::size_t kMaxNameBytes = 64'000'000;

void checkOperands(std::size_t count) {
    if (count > kMaxOperands) {
        throw ImportFailure{
            Message::tr("the graph, or one of its nodes, has more than %1 inputs or outputs").with(kMaxOperands)};
    }
}

std::string readDomain(Reader& reader) {
    const std::string domain = printableName(textOf(reader));
    return domain == "ai.onnx" ? "" : domain;
}

Dimension readDimension(Reader reader) {
    Dimension dimension;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case varintField(1): dimension.size = static_cast<double>(reader.get_int64()); break;
        case bytesField(2): dimension.symbol = printableName(textOf(reader)); break;
        default: reader.skip();
        }
    }
    // Some exporters write 0, -1 or "?" for an axis without a name.
    if (dimension.size && *dimension.size <= 0) {
        dimension.size.reset();
    }
    if (dimension.symbol == "?" || dimension.symbol == "None" || dimension.symbol == "-1") {
        dimension.symbol.clear();
    }
    return dimension;
}

/// The message in a field, or an empty one.
Reader messageIn(Reader reader, std::uint32_t number) {
    return reader.next(number, protozero::pbf_wire_type::length_delimited) ? reader.get_message() : Reader();
}

Declaration readDeclaration(const Reader& valueInfo, std::string name) {
    Declaration declaration{.name = std::move(name)};
    for (Reader tensorType = messageIn(messageIn(valueInfo, 2), 1); tensorType.next();) {
        switch (tensorType.tag_and_type()) {
        case varintField(1): declaration.type = static_cast<DataType>(tensorType.get_int32()); break;
        case bytesField(2):
            declaration.dimensions.emplace();
            for (Reader shape = tensorType.get_message(); declaration.dimensions->size() <= kMaxRank &&
                                                          shape.next(1, protozero::pbf_wire_type::length_delimited);) {
                declaration.dimensions->push_back(readDimension(shape.get_message()));
            }
            break;
        default: tensorType.skip();
        }
    }
    return declaration;
}

void readOpset(Reader reader, ModelProto& model) {
    std::string domain;
    std::optional<std::int64_t> version;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case bytesField(1): domain = readDomain(reader); break;
        case varintField(2): version = reader.get_int64(); break;
        default: reader.skip();
        }
    }
    if (domain.empty()) {
        model.opset = version;
    }
}

class ProtoReader {
public:
    ProtoReader(std::string_view bytes, const ImportProgress& progress) : m_bytes(bytes), m_progress(progress) {}

    ModelProto model() {
        ModelProto model;
        for (Reader reader(m_bytes.data(), m_bytes.size()); reader.next();) {
            count(reader);
            switch (reader.tag_and_type()) {
            case bytesField(7): model.graph = graph(reader.get_message(), 0); break;
            case bytesField(8): readOpset(reader.get_message(), model); break;
            case bytesField(25): model.functions.insert(function(reader.get_message())); break;
            default: reader.skip();
            }
        }
        model.dataFiles = std::move(m_dataFiles);
        return model;
    }

private:
    Tensor tensorOf(NamedTensor named) {
        constexpr std::size_t kLongestPath = 4096;
        const std::string_view file = named.dataFile;
        if (!file.empty() && file.size() <= kLongestPath) {
            m_dataFiles.insert(boost::locale::conv::utf_to_utf<char>(keep(file)));
        }
        return std::move(named.tensor);
    }

    GraphProto graph(Reader reader, int depth) {
        if (depth > kMaxNesting) {
            throw ImportFailure{Message::tr("subgraphs are nested more than %1 deep").with(kMaxNesting)};
        }
        GraphProto graph;
        const auto store = [&](NamedTensor named) {
            countValue(numbersIn(named.tensor));
            Tensor& stored = graph.initializers[keep(named.name)];
            stored = tensorOf(std::move(named));
        };
        const auto declare = [&](const Declaration& value) {
            graph.declared[value.name] = value;
            return value.name;
        };
        while (reader.next()) {
            count(reader);
            switch (reader.tag_and_type()) {
            case bytesField(1): graph.nodes.push_back(node(reader.get_message(), depth)); break;
            case bytesField(5): store(readTensor(reader.get_message())); break;
            case bytesField(15): store(readSparseTensor(reader.get_message())); break;
            case bytesField(11): declare(graph.inputs.emplace_back(declaration(reader.get_message()))); break;
            case bytesField(12): graph.outputs.push_back(declare(declaration(reader.get_message()))); break;
            case bytesField(13): declare(declaration(reader.get_message())); break;
            default: reader.skip();
            }
        }
        // Old files list their weights among the inputs too.
        std::erase_if(graph.inputs, [&](const Declaration& input) { return graph.initializers.contains(input.name); });
        checkOperands(std::max(graph.inputs.size(), graph.outputs.size()));
        sortNodes(graph.nodes);
        return graph;
    }

    Declaration declaration(const Reader& valueInfo) {
        Reader name = valueInfo;
        const bool named = name.next(1, protozero::pbf_wire_type::length_delimited);
        Declaration read = readDeclaration(valueInfo, named ? nameIn(name) : "");
        countValue(read.dimensions ? read.dimensions->size() : 0);
        return read;
    }

    std::pair<std::string, Function> function(Reader reader) {
        Function function;
        Node call;
        while (reader.next()) {
            count(reader);
            switch (reader.tag_and_type()) {
            case bytesField(1): call.type = nameIn(reader); break;
            case bytesField(4): function.body.inputs.push_back({.name = nameIn(reader)}); break;
            case bytesField(5): function.body.outputs.push_back(nameIn(reader)); break;
            case bytesField(7): function.body.nodes.push_back(node(reader.get_message(), 0)); break;
            case bytesField(10): call.domain = readDomain(reader); break;
            case bytesField(11): function.defaults.insert(attribute(reader.get_message(), 0)); break;
            case bytesField(13): call.overload = nameIn(reader); break;
            default: reader.skip();
            }
            checkOperands(std::max(function.body.inputs.size(), function.body.outputs.size()));
        }
        countValue(0);
        sortNodes(function.body.nodes);
        return {functionKey(call), std::move(function)};
    }

    Node node(Reader reader, int depth) {
        if (++m_nodes > kMaxNodes) {
            throw ImportFailure{Message::tr("the graph has more than %1 nodes").with(kMaxNodes)};
        }
        Node node;
        while (reader.next()) {
            count(reader);
            switch (reader.tag_and_type()) {
            case bytesField(1): node.inputs.push_back(nameIn(reader)); break;
            case bytesField(2): node.outputs.push_back(nameIn(reader)); break;
            case bytesField(3): node.name = nameIn(reader); break;
            case bytesField(4): node.type = nameIn(reader); break;
            case bytesField(5): node.attributes.insert(attribute(reader.get_message(), depth)); break;
            case bytesField(7): node.domain = readDomain(reader); break;
            case bytesField(8): node.overload = nameIn(reader); break;
            default: reader.skip();
            }
        }
        checkOperands(std::max(node.inputs.size(), node.outputs.size()));
        const bool nameless = node.name.empty() && !node.outputs.empty();
        node.name = printableName(nameless ? node.type + ' ' + node.outputs.front() : node.name);
        return node;
    }

    std::pair<std::string, Attribute> attribute(Reader reader, int depth) {
        std::string name;
        Attribute value;
        while (reader.next()) {
            count(reader);
            value.real |= reader.tag() == 2 || reader.tag() == 7;
            value.list |= reader.tag() == 7 || reader.tag() == 8;
            switch (reader.tag_and_type()) {
            case bytesField(1): name = nameIn(reader); break;
            case floatField(2):
            case floatField(7): value.numbers.push_back(reader.get_float()); break;
            case varintField(3):
            case varintField(8): value.numbers.push_back(static_cast<double>(reader.get_int64())); break;
            case bytesField(7): appendNumbers(value.numbers, reader.get_packed_float(), kMaxEntries); break;
            case bytesField(8): appendNumbers(value.numbers, reader.get_packed_int64(), kMaxEntries); break;
            case bytesField(4):
            case bytesField(9): value.texts.push_back(printableName(textOf(reader))); break;
            case bytesField(5): value.tensor = tensorOf(readTensor(reader.get_message())); break;
            case bytesField(22): value.tensor = tensorOf(readSparseTensor(reader.get_message())); break;
            case bytesField(6):
                value.graph = std::make_shared<GraphProto>(graph(reader.get_message(), depth + 1));
                break;
            case bytesField(21): value.reference = nameIn(reader); break;
            default: reader.skip();
            }
        }
        countValue(value.numbers.size() + (value.tensor ? numbersIn(*value.tensor) : 0));
        return {std::move(name), std::move(value)};
    }

    // These bound the memory that a file can ask for.

    std::string keep(std::string_view name) {
        m_nameBytes += name.size();
        if (m_nameBytes > kMaxNameBytes) {
            throw ImportFailure{Message::tr("the graph's names add up to more than %1").with(Bytes(kMaxNameBytes))};
        }
        return std::string(name);
    }

    std::string nameIn(Reader& reader) { return keep(textOf(reader)); }

    void countValue(std::size_t numbers) {
        if (++m_values > kMaxValues) {
            throw ImportFailure{
                Message::tr("the graph has more than %1 weights, declared values and attributes").with(kMaxValues)};
        }
        countEntries(numbers);
    }

    void countEntries(std::size_t entries) {
        m_entries += entries;
        if (m_entries > kMaxEntries) {
            throw ImportFailure{Message::tr("the graph has more than %1 entries").with(kMaxEntries)};
        }
    }

    /// Also reports how far into the file the reader is.
    void count(const Reader& reader) {
        countEntries(1);
        if (m_entries % 64 == 0) {
            m_progress(static_cast<double>(reader.data().data() - m_bytes.data()) / m_bytes.size());
        }
    }

    std::string_view m_bytes;
    const ImportProgress& m_progress;
    std::set<std::string> m_dataFiles;
    std::size_t m_nodes = 0;
    std::size_t m_values = 0;
    std::size_t m_entries = 0;
    std::size_t m_nameBytes = 0;
};

} // namespace

std::string functionKey(const Node& call) {
    return call.domain + ':' + call.type + ':' + call.overload;
}

ModelProto readModelProto(std::string_view bytes, const ImportProgress& progress) {
    try {
        return ProtoReader(bytes, progress).model();
    } catch (const protozero::end_of_buffer_exception&) {
        throw ImportFailure{Message::tr("the ONNX file is cut off: it declares more data than its %1 hold")
                                .with(Bytes(static_cast<double>(bytes.size())))};
    } catch (const protozero::exception&) {
        throw ImportFailure{Message::tr("the file begins like an ONNX model, but is damaged or of another kind")};
    }
}

} // namespace rafter::onnx
