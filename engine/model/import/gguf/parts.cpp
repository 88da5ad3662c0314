#include "hardware/text_file.h"
#include "model/import/gguf/header.h"
#include "units/text.h"

#include <fmt/format.h>

namespace rafter::gguf {
namespace {

constexpr double kMaxParts = 9999;

std::string partSuffix(double part, double parts) {
    return fmt::format("-{:05.0f}-of-{:05.0f}", part, parts);
}

Header readPart(const std::filesystem::path& path, double part, double parts, const ImportProgress& progress) {
    try {
        Header header = readHeader(MappedFile(path).bytes(), [&](double done) { progress((part - 1 + done) / parts); });
        if (header.number("split.no") + 1 != part || header.number("split.count") != parts) {
            throw ImportFailure{Message::tr("it belongs to another set")};
        }
        return header;
    } catch (const ImportFailure& failure) {
        std::error_code error;
        const std::string name = pathText(path.filename());
        const Amount number(part, Unit::Count);
        const Amount count(parts, Unit::Count);
        throw ImportFailure{std::filesystem::exists(path, error)
                                ? Message::tr("part %1 of %2, %3: %4").with(number, count, name, failure.cause)
                                : Message::tr("part %1 of %2 of this split model is missing: put %3 in the same folder")
                                      .with(number, count, name)};
    }
}

} // namespace

Header readAllParts(const std::filesystem::path& path, const ImportProgress& progress, const SawFile& sawFile) {
    Header given = readHeader(MappedFile(path).bytes(), progress);
    const double parts = given.number("split.count");
    if (!(parts > 1)) {
        return given;
    }
    const std::string suffix = partSuffix(given.number("split.no") + 1, parts);
    const std::u8string name = path.filename().u8string();
    const std::size_t suffixAt = lowerCase(pathText(path.filename())).rfind(suffix);
    if (suffixAt == std::string::npos || parts > kMaxParts) {
        throw ImportFailure{Message::tr("this is one of %1 parts of a split model, and the others are missing or "
                                        "cannot be found, since its name does not end in “%2.gguf”")
                                .with(Amount(parts, Unit::Count), suffix)};
    }

    std::vector<std::filesystem::path> files;
    for (int part = 1; part <= parts; ++part) {
        const std::string other = partSuffix(part, parts);
        const std::u8string otherName = name.substr(0, suffixAt) + std::u8string(other.begin(), other.end()) +
                                        name.substr(suffixAt + suffix.size());
        sawFile(files.emplace_back(other == suffix ? path : path.parent_path() / otherName));
    }

    Header whole;
    for (std::size_t index = 0; index < files.size(); ++index) {
        Header header = readPart(files[index], static_cast<double>(index + 1), parts, progress);
        whole.entries.merge(header.entries);
        whole.tensors.merge(header.tensors);
        if (std::max(whole.entries.size(), whole.tensors.size()) > kMaxEntries) {
            throw ImportFailure{Message::tr("the parts hold more than %1 keys or tensors").with(kMaxEntries)};
        }
    }
    const double listed = whole.number("split.tensors.count");
    if (listed > 0 && listed != static_cast<double>(whole.tensors.size())) {
        throw ImportFailure{Message::tr("the parts hold %1 tensors, but the first promises %2: they are not of one set")
                                .with(whole.tensors.size(), Amount(listed, Unit::Count))};
    }
    return whole;
}

} // namespace rafter::gguf
