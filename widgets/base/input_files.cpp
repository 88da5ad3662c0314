#include "widgets/base/input_files.h"

#include "hardware/text_file.h"

#include <QFileInfo>
#include <algorithm>

namespace rafter {
namespace {

struct NotedFiles {
    std::vector<std::filesystem::path> inputs;
    std::vector<std::filesystem::path> studies;
};

NotedFiles& notedFiles() {
    static NotedFiles noted;
    return noted;
}

void noteOnce(std::vector<std::filesystem::path>& paths, const QFileInfo& file) {
    // Sorted, since a graph may keep each of its weights in a file of its own.
    const std::filesystem::path path = file.filesystemAbsoluteFilePath();
    if (const auto place = std::ranges::lower_bound(paths, path); place == paths.end() || *place != path) {
        paths.insert(place, path);
    }
}

} // namespace

void noteInputFile(const QString& path) {
    noteOnce(notedFiles().inputs, QFileInfo(path));
}

void noteStudyFile(const QString& path) {
    noteOnce(notedFiles().studies, QFileInfo(path));
}

Expected<void> checkExportTarget(const QString& path) {
    return checkStudyTarget(path).and_then([&] {
        return QFileInfo::exists(path) ? checkNotAnInput(path.toStdU16String(), notedFiles().studies)
                                       : Expected<void>();
    });
}

Expected<void> checkStudyTarget(const QString& path) {
    // An input that the user has since removed leaves its name free.
    return QFileInfo::exists(path) ? checkNotAnInput(path.toStdU16String(), notedFiles().inputs) : Expected<void>();
}

} // namespace rafter
