#include "tests/fuzz/targets.h"

#include "calibrate/measurements.h"
#include "calibrate/tool_output/tool_output.h"
#include "estimate/trace/trace_file.h"
#include "lessons/classroom/class_views.h"
#include "lessons/progress.h"
#include "lessons/solved.h"
#include "model/import/import.h"
#include "rafter/estimate.h"
#include "study/evaluation.h"
#include "study/ready_made.h"
#include "study/store.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/study_rows.h"
#include "tests/support/model_writers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace rafter::fuzz {
namespace {

const writers::ScratchFolder& scratch() {
    static const writers::ScratchFolder kFolder;
    return kFolder;
}

void require(bool promise, const std::string& otherwise) {
    if (!promise) {
        throw std::logic_error(otherwise);
    }
}

template <typename T>
bool accepted(const Expected<T>& read) {
    require(read || !read.error().render().empty(), "a refusal gives no cause");
    return read.has_value();
}

template <typename T>
void requireReadBack(const Expected<T>& read) {
    require(read.has_value(), read ? "" : "what was accepted cannot be stored: " + read.error().render());
}

void requireFinite(const Expected<Result>& result) {
    if (!accepted(result) || !result->fits()) {
        return;
    }
    for (const auto& [metric, band] : result->metrics) {
        require(band.low >= 0 && std::isfinite(band.value + band.high), std::string(metricId(metric)) + " is unsound");
    }
    require(std::isfinite(result->throughput.value + result->achieved.value), "the throughput is not finite");
    require(std::isfinite(result->power.facility.value), "the power is not finite");
    require(!result->memory || std::isfinite(result->memory->total().value), "the memory is not finite");
}

/// Each input gets one job, since an estimate costs more than reading does. `choice` is the input's length.
void estimateModel(Model model, std::size_t choice) {
    struct Use {
        WorkloadKind kind;
        const char* device;
    };
    constexpr std::array kUses{
        Use{WorkloadKind::CloudInference, "nvidia-h100-sxm"}, Use{WorkloadKind::Training, "nvidia-h200-sxm"},
        Use{WorkloadKind::OnDevice, "qualcomm-8-gen-3-npu"}, Use{WorkloadKind::OnDevice, "amd-kria-kv260"},
        Use{WorkloadKind::OnDevice, "google-edge-tpu"}};
    require(std::isfinite(summarize(model).parameters), "the parameters are not finite");
    const Use use = kUses[choice % kUses.size()];
    const Scenario scenario{{.kind = use.kind, .model = model.id}, {use.device}};
    Catalog catalog;
    catalog.add(std::make_shared<const Model>(std::move(model)));
    requireFinite(estimate(scenario, catalog, Detail::Figures));
}

bool importAndEstimate(std::string_view bytes, std::uint64_t zeros) {
    const auto imported = importModel(scratch().write("input", bytes, zeros));
    if (!accepted(imported)) {
        return false;
    }
    requireReadBack(modelToKeep(imported->model, "kept"));
    estimateModel(imported->model, bytes.size());
    return true;
}

bool runImport(std::string_view bytes) {
    return importAndEstimate(bytes, 0);
}

/// The input is a header, and zeros stand for the weights. One in eight goes without, as a file that is cut off.
bool runGguf(std::string_view bytes) {
    return importAndEstimate(bytes, bytes.size() % 8 == 1 ? 0 : 1 << 22);
}

/// The input is the config of every part of a pipeline.
bool runPipeline(std::string_view bytes) {
    for (const std::string part : {"unet", "vae"}) {
        create_directory(scratch().path() / part);
        scratch().write(part + "/config.json", bytes);
    }
    return importAndEstimate(R"({"_class_name": "Pipeline", "unet": ["diffusers", "U"], "vae": ["diffusers", "V"]})" +
                                 std::string(bytes.size() % 5, ' '),
                             0);
}

bool runModel(std::string_view bytes) {
    auto model = modelFromText(bytes, "model.toml");
    if (!accepted(model)) {
        return false;
    }
    estimateModel(*std::move(model), bytes.size());
    return true;
}

bool runDevice(std::string_view bytes) {
    const auto device = deviceFromToml(bytes, "device.toml");
    if (!accepted(device)) {
        return false;
    }
    requireReadBack(deviceFromToml(deviceToToml(*device), "saved.toml"));
    Catalog catalog;
    catalog.add(std::make_shared<const Device>(*device));
    const StudyWorkload& ready = readyWorkloads()[bytes.size() % readyWorkloads().size()].workload;
    Scenario scenario{ready.workload, {device->id}, ready.start};
    scenario.setup.devices = std::min<Count>(scenario.setup.devices.value_or(1), 2);
    const auto result = estimate(scenario, catalog, Detail::Figures);
    requireFinite(result);
    if (result && result->fits()) {
        const Cost cost = costOf(*result, *device, {});
        require(!cost.own || std::isfinite(cost.own->total.value), "the cost is not finite");
    }
    return true;
}

bool runTable(std::string_view bytes) {
    bool anyRow = false;
    const auto notices = readTableText(bytes, "table.csv", [&](const TableRow& row) {
        if (accepted(row.scenario)) {
            anyRow = true;
            requireFinite(estimate(*row.scenario, {}, Detail::Figures));
        }
        return true;
    });
    accepted(readMeasurements(bytes, "table.csv"));
    const auto takeNeed = [](const TableRow& row) {
        require(std::isfinite(row.fanOut.value_or(1)), "the fan-out is not finite");
        return true;
    };
    accepted(readTableText(bytes, "needs.csv", takeNeed, TableUse::Needs));
    return accepted(notices) && anyRow;
}

bool runTrace(std::string_view bytes) {
    auto trace = readTraceText(bytes, "log");
    if (!accepted(trace)) {
        return false;
    }
    requireReadBack(readTraceText(traceText(*trace), "saved"));
    Catalog catalog;
    catalog.add(std::make_shared<const Trace>(*std::move(trace)));
    requireFinite(estimate({{.model = "llama-3.2-1b", .trace = "log"}, {"nvidia-l4"}}, catalog, Detail::Figures));
    return true;
}

bool runStudy(std::string_view bytes) {
    const std::string file = bytes.starts_with("SQLite") ? std::string(bytes) : studyFileOfRows(bytes);
    const auto opened = openStudy(scratch().write("input.rafter", file));
    if (!accepted(opened)) {
        return false;
    }
    const auto evaluation = evaluate(opened->study);
    for (const CardEvaluation& card : evaluation->cards) {
        for (const Outcome& outcome : card.outcomes) {
            requireFinite(outcome.result);
            require(!outcome.cost || !outcome.cost->own || std::isfinite(outcome.cost->own->total.value),
                    "the cost is not finite");
        }
    }
    requireReadBack(saveStudy(opened->study, scratch().path() / "saved.rafter"));
    return true;
}

bool runBenchmark(std::string_view bytes) {
    const auto output = readToolOutput(bytes, "run.txt", {});
    if (!accepted(output)) {
        return false;
    }
    for (const MatchedRun& run : matchRuns(*output, {{.model = "llama-3-8b"}, {"nvidia-l4"}}, {})) {
        require(!accepted(run.estimated) || std::isfinite(*run.estimated + *run.row.measured.value),
                "a run is not finite");
    }
    return true;
}

bool runHandIn(std::string_view bytes) {
    const writers::ScratchFolder folder;
    static_cast<void>(folder.write("a.handin.txt", std::string(bytes)));
    const Gradebook book = gradeFolder(folder.path()).value();
    require((book.lessons.empty() ? book.skipped.size() : book.lessons.size()) == 1,
            "a file is neither graded nor named");
    for (const LessonGrades& grades : book.lessons) {
        require(studentsTable(grades).rows.size() == 1 && !wrongPredictionsTable(grades).title.empty() &&
                    !classDesignsChart(grades).title.empty() && !gradebookCsv(book).empty(),
                "a student has no row");
    }
    return book.skipped.empty();
}

bool runLesson(std::string_view bytes) {
    // A student's progress is the other file that a class passes around.
    if (const auto progress = progressFromToml(bytes, "progress.toml"); accepted(progress)) {
        requireReadBack(progressFromToml(progressToToml(*progress), "saved.toml"));
        return true;
    }
    auto lesson = lessonFromToml(bytes, "lesson.toml");
    if (!accepted(lesson)) {
        return false;
    }
    lesson->tasks = {lesson->tasks.at(bytes.size() % lesson->tasks.size())};
    const auto solved = solveLesson(*lesson);
    const SolvedTask& task = solved->tasks.at(0);
    require(!task.answer || !verdictOn(task, *task.answer).render().empty(), "an answer gets no verdict");
    for (const Message& text : {task.text, task.question, task.instruction, task.reveal}) {
        static_cast<void>(text.render());
    }
    return true;
}

} // namespace

std::span<const Target> targets() {
    static constexpr auto kTargets = std::to_array<Target>({{"config", runImport, configSeeds},
                                                            {"onnx", runImport, onnxSeeds},
                                                            {"gguf", runGguf, ggufSeeds},
                                                            {"safetensors", runImport, safetensorsSeeds},
                                                            {"tflite", runImport, tfliteSeeds},
                                                            {"pipeline", runPipeline, pipelineSeeds},
                                                            {"model", runModel, modelSeeds},
                                                            {"device", runDevice, deviceSeeds},
                                                            {"table", runTable, tableSeeds},
                                                            {"trace", runTrace, traceSeeds},
                                                            {"study", runStudy, studySeeds},
                                                            {"lesson", runLesson, lessonSeeds},
                                                            {"benchmark", runBenchmark, benchmarkSeeds},
                                                            {"hand-in", runHandIn, handInSeeds}});
    return kTargets;
}

} // namespace rafter::fuzz
