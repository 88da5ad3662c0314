#pragma once

#include "rafter/message.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace rafter {

/// Thrown inside the readers and caught by importModel(), which adds the file's name.
struct ImportFailure {
    Message cause;
};

/// A file mapped read-only. Pages that are never touched, such as those of weights, are never read.
class MappedFile {
public:
    /// Throws ImportFailure for a file that is absent, empty or unreadable.
    explicit MappedFile(const std::filesystem::path& path);

    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

private:
    std::shared_ptr<const void> m_mapping;
    std::string_view m_bytes;
};

/// Told the share of the work that is done. Throws ImportFailure if the user has cancelled.
using ImportProgress = std::function<void(double done)>;

/// Told each file of a model, before it is opened.
using SawFile = std::function<void(const std::filesystem::path& file)>;

/// A name from a model file as short, valid UTF-8 on one line.
std::string printableName(std::string_view name);

} // namespace rafter
