#include "model/transformer.h"
#include "views/accuracy/command_parts.h"
#include "workloads/training/layout.h"
#include "workloads/training/training_detail.h"

#include <cmath>
#include <fmt/format.h>

// Flags as in NVIDIA/Megatron-LM: megatron/training/arguments.py, docs/user-guide/parallelism-guide.md, and the
// scripts under examples/llama and examples/mixtral.
namespace rafter {
namespace {

/// Whether it is Llama's design, with or without experts in every layer, and has nothing that its flags leave out.
bool isPlainDecoder(const TransformerShape& shape) {
    TransformerShape plain;
    for (const auto size :
         {&TransformerShape::hidden, &TransformerShape::vocabulary, &TransformerShape::heads,
          &TransformerShape::kvHeads, &TransformerShape::headWidth, &TransformerShape::ffn, &TransformerShape::experts,
          &TransformerShape::activeExperts, &TransformerShape::expertFfn, &TransformerShape::sharedFfn}) {
        plain.*size = shape.*size;
    }
    for (const auto flag : {&TransformerShape::tied, &TransformerShape::qkvBias, &TransformerShape::qkNorm}) {
        plain.*flag = shape.*flag;
    }
    plain.layers = {{.count = shape.layers.front().count,
                     .feedForward = shape.experts > 0 ? FeedForward::Experts : FeedForward::Dense}};
    return plain == shape;
}

std::string sizeFlag(std::string_view name, double size) {
    return flagIf(size > 0, fmt::format("{} {:.0f}", name, size));
}

std::string shapeFlags(const TransformerShape& shape) {
    return sizeFlag("--num-layers", shape.layers.front().count) + sizeFlag("--hidden-size", shape.hidden) +
           sizeFlag("--ffn-hidden-size", shape.ffn) + sizeFlag("--num-attention-heads", shape.heads) +
           sizeFlag("--group-query-attention --num-query-groups", shape.kvHeads) +
           sizeFlag("--kv-channels", shape.headWidth) + sizeFlag("--num-experts", shape.experts) +
           sizeFlag("--moe-router-topk", shape.activeExperts) + sizeFlag("--moe-ffn-hidden-size", shape.expertFfn) +
           sizeFlag("--moe-shared-expert-intermediate-size", shape.sharedFfn) +
           " --position-embedding-type rope --normalization RMSNorm --swiglu --disable-bias-linear"
           " --attention-dropout 0 --hidden-dropout 0" +
           flagIf(shape.qkvBias, "--add-qkv-bias") + flagIf(shape.qkNorm, "--qk-layernorm") +
           flagIf(!shape.tied, "--untie-embeddings-and-output-weights");
}

std::string splitFlags(const TrainingLayout& layout, bool hasExperts) {
    const std::string experts =
        fmt::format("--expert-model-parallel-size {} --expert-tensor-parallel-size {} --moe-grouped-gemm "
                    "--moe-token-dispatcher-type alltoall",
                    layout.ep, std::max<Count>(layout.tp / layout.ep, 1));
    return flagAboveOne("--tensor-model-parallel-size", layout.tp) + flagIf(layout.tp > 1, "--sequence-parallel") +
           flagAboveOne("--pipeline-model-parallel-size", layout.pp) +
           flagAboveOne("--context-parallel-size", layout.cp) + flagIf(hasExperts, experts);
}

std::string shardingFlags(Sharding sharding) {
    const std::string fsdp =
        fmt::format("--use-megatron-fsdp --ckpt-format fsdp_dtensor --data-parallel-sharding-strategy {}",
                    sharding == Sharding::Zero3 ? "optim_grads_params" : "optim_grads");
    return " --overlap-grad-reduce" +
           flagIf(sharding >= Sharding::Zero1, "--use-distributed-optimizer --overlap-param-gather") +
           flagIf(sharding >= Sharding::Zero2, fsdp);
}

/// Whole layers are counted for each chunk of a stage.
std::string recomputeFlags(const TrainingDetail& detail, Count chunkLayers) {
    if (detail.recomputed <= 0) {
        return flagIf(detail.layout.recompute != Recompute::None, "--recompute-granularity selective");
    }
    constexpr double kRoundingError = 1e-9;
    const auto repeated =
        static_cast<Count>(std::ceil(detail.recomputed * static_cast<double>(chunkLayers) - kRoundingError));
    return fmt::format(" --recompute-granularity full --recompute-method {} --recompute-num-layers {}",
                       repeated < chunkLayers ? "block" : "uniform", repeated < chunkLayers ? repeated : 1);
}

std::string trainingFormatFlags(Format compute) {
    return flagIf(compute == Format::Fp16, "--fp16") +
           flagIf(compute == Format::Bf16 || nominalBits(compute) < 16, "--bf16") +
           flagIf(compute == Format::Fp8, "--fp8-format hybrid");
}

std::string torchrunLine(Count devices, Count nodes, Sharding sharding) {
    // Its tensor parallelism needs one queue to the GPU, and its FSDP refuses that.
    return fmt::format(
        "{}torchrun --nproc_per_node {}{} pretrain_gpt.py",
        sharding < Sharding::Zero2 ? "CUDA_DEVICE_MAX_CONNECTIONS=1 " : "", devices / nodes,
        flagIf(nodes > 1, fmt::format(R"(--nnodes {} --node_rank "$NODE_RANK" --master_addr "$MASTER_ADDR")", nodes)));
}

} // namespace

CommandDraft trainingCommand(const Result& result, const RunParts& parts, CommandPurpose purpose) {
    const Workload& workload = result.inputs.workload;
    const Setup& setup = result.inputs.setup;
    const auto shape = parts.model->kind == ModelKind::Language ? transformerShapeOf(*parts.model) : std::nullopt;
    if (parts.runtime->id != "megatron" || !shape || shape->encoderLayers > 0 ||
        workload.adapter.value_or(Adapter::None) != Adapter::None) {
        return {.conditions = {Message::tr("It depends on your own training script or recipe.")}};
    }
    const TrainingDetail& detail = *result.training;
    const TrainingLayout& layout = detail.layout;
    const Count devices = layout.devices();
    const Count nodes = nodesFor(devices, result, *parts.device);
    const Count stageLayers = (parts.layers + layout.pp - 1) / layout.pp;
    const Count lastLayers = parts.layers - stageLayers * (layout.pp - 1);
    if (devices % nodes != 0 || lastLayers < 1) {
        return {.conditions = {Message::tr("Its nodes or its pipeline stages would be too uneven.")}};
    }
    const bool interleaves = layout.pp > 1 && parts.layers % (layout.pp * layout.virtualStages) == 0;
    const Count chunks = interleaves ? layout.virtualStages : 1;
    const Count round = layout.copies * layout.microBatch;
    const Count batch = (*workload.globalBatch + round - 1) / round * round;
    const bool isPlain = isPlainDecoder(*shape);
    const bool isTimed = purpose == CommandPurpose::Benchmark;

    CommandDraft draft;
    draft.lines =
        torchrunLine(devices, nodes, shardingOf(layout)) + (isPlain ? shapeFlags(*shape) : " $MODEL_ARGS") +
        fmt::format(" --seq-length {0} --max-position-embeddings {0} --micro-batch-size {1} "
                    "--global-batch-size {2}",
                    *workload.sequence, layout.microBatch, batch) +
        trainingFormatFlags(*setup.compute) + splitFlags(layout, parts.hasExperts) +
        flagAboveOne("--num-virtual-stages-per-pipeline-rank", chunks) +
        flagIf(lastLayers != stageLayers, fmt::format("--decoder-last-pipeline-num-layers {}", lastLayers)) +
        shardingFlags(shardingOf(layout)) + recomputeFlags(detail, stageLayers / chunks) +
        (isTimed ? fmt::format(" --mock-data --tokenizer-type NullTokenizer --vocab-size {:.0f} --split 99,1,0 "
                               "--lr 1e-5 --train-iters 20 --log-interval 5 --eval-iters 0 --eval-interval 100",
                               shape->vocabulary)
                 : " $RUN_ARGS");

    draft.conditions = {nodes > 1 ? Message::tr("Run it in a checkout of Megatron-LM on each of %1 nodes, with "
                                                "NODE_RANK and MASTER_ADDR set.")
                                        .with(nodes)
                                  : Message::tr("Run it in a checkout of Megatron-LM.")};
    draft.noteIf(!isPlain, Message::tr("Set MODEL_ARGS to the flags that describe the model."));
    draft.noteIf(batch != *workload.globalBatch,
                 Message::tr("The global batch is rounded up to %1, which fills every micro-batch.").with(batch));
    const double tokens = static_cast<double>(batch) * static_cast<double>(*workload.sequence);
    draft.conditions.push_back(
        isTimed
            ? Message::tr("For tokens a second on each device, divide %1 by the seconds that a late iteration takes.")
                  .with(static_cast<Count>(std::llround(tokens / static_cast<double>(devices))))
            : Message::tr("Set RUN_ARGS to the flags for your data, tokenizer, learning rate and checkpoints."));
    draft.leaveOutIf(nominalBits(*setup.compute) < 16 && setup.compute != Format::Fp8, "compute");
    draft.leaveOutIf(layout.pp > 1 && chunks != layout.virtualStages, "virtual_stages");
    draft.leaveOutIf(setup.optimizerState.value_or(OptimizerState::Fp32) != OptimizerState::Fp32, "optimizer_state");
    draft.leaveOutIf(setup.chunkedLoss.value_or(false), "chunked_loss");
    draft.leaveOutIf(result.memory->offloaded > Bytes(), "offload");
    return draft;
}

} // namespace rafter
