#include "workloads/training/kind.h"

#include "model/model.h"
#include "workloads/inputs/shared_inputs.h"
#include "workloads/schedule.h"

namespace rafter {
namespace {

std::vector<Alternatives> leanerTraining(const Case& /*job*/) {
    const auto open = [](Scenario& tried) {
        Setup& setup = tried.setup;
        setup.devices = setup.devices.value_or(1);
        clearLayout(setup);
        setup.microBatch.reset();
        setup.sharding.reset();
        setup.recompute.reset();
    };
    const Change openLayout{Message::tr("Let Rafter choose the layout"), open};
    return {{openLayout}};
}

std::vector<Alternatives> leanerLanguageTraining(const Case& job) {
    std::vector<Alternatives> ways = leanerTraining(job);
    ways.push_back(
        {Change{Message::tr("Fine-tune with LoRA"), [](Scenario& tried) { tried.workload.adapter = Adapter::Lora; }},
         Change{Message::tr("Fine-tune with QLoRA"),
                [](Scenario& tried) { tried.workload.adapter = Adapter::Qlora; }}});
    return ways;
}

bool trainsNetwork(const Workload& workload, const Model* model) {
    return workload.kind == WorkloadKind::Training && model != nullptr && model->kind == ModelKind::Network;
}

} // namespace

const Kind& languageTrainingKind() {
    static const Kind kKind{
        .id = "training",
        .label = Message::tr("Training a language model"),
        .notAnInput = Message::tr("Training a language model does not use it."),
        .takes = [](const Workload& workload, const Model*) { return workload.kind == WorkloadKind::Training; },
        .inputs = languageTrainingInputs,
        .schedule = scheduleTraining,
        .workUnit = WorkUnit::Token,
        .metrics = {Metric::TokensPerSPerDevice},
        .usualWeights = {Format::Fp32, Format::Bf16, Format::Fp8},
        .usualCompute = {Format::Fp32, Format::Bf16, Format::Fp8},
        .trains = true,
        .spansDevices = true,
        .waysToFit = leanerLanguageTraining,
    };
    return kKind;
}

const Kind& partialTrainingKind() {
    static const Kind kKind = [] {
        Kind kind = languageTrainingKind();
        kind.takes = [](const Workload& workload, const Model* model) {
            return workload.kind == WorkloadKind::Training && model != nullptr &&
                   (model->actionExpert || model->task == Task::Speech);
        };
        kind.schedule = [](const Case& job) -> Expected<Scheduled> {
            if (!job.model->actionExpert) {
                return scheduleTraining(job);
            }
            const Message reason = Message::tr("Rafter has no model of how a robot's policy is trained.");
            return Scheduled{{.inputs = job.inputs, .refusal = Refusal{RefusalCode::CannotTrain, reason}}};
        };
        kind.bandSuffix = [](const Scenario&) { return std::string_view("-speech"); };
        return kind;
    }();
    return kKind;
}

const Kind& networkTrainingKind() {
    static const Kind kKind{
        .id = "training",
        .label = Message::tr("Training a fixed-shape network"),
        .notAnInput = Message::tr("Training a fixed-shape network does not use it."),
        .takes = trainsNetwork,
        .inputs = networkTrainingInputs,
        .schedule = scheduleTraining,
        .workUnit = WorkUnit::Sample,
        .metrics = {Metric::ImagesPerS},
        .usualWeights = {Format::Fp32, Format::Bf16, Format::Fp8},
        .usualCompute = {Format::Fp32, Format::Bf16, Format::Fp8},
        .trains = true,
        .spansDevices = true,
        .waysToFit = leanerTraining,
    };
    return kKind;
}

} // namespace rafter
