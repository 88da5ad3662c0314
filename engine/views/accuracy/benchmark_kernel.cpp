#include "views/accuracy/command_parts.h"
#include "workloads/kernel/shapes.h"

#include <fmt/format.h>
#include <map>

namespace rafter {
namespace {

// NVIDIA/nccl-tests, README.md. Its sizes are those of the whole buffer, and -G replays a recorded graph.
CommandDraft collectiveCommand(const Result& result, const Device& device) {
    static const std::map<KernelKind, const char*> kPrograms{{KernelKind::AllReduce, "all_reduce"},
                                                             {KernelKind::AllGather, "all_gather"},
                                                             {KernelKind::ReduceScatter, "reduce_scatter"},
                                                             {KernelKind::AllToAll, "alltoall"},
                                                             {KernelKind::SendRecv, "sendrecv"}};
    const Count devices = *result.inputs.setup.devices;
    const Count nodes = nodesFor(devices, result, device);
    const std::string run =
        fmt::format("./build/{0}_perf -b {1:.0f} -e {1:.0f} -G 10", kPrograms.at(*result.inputs.workload.kernel),
                    result.inputs.workload.buffer->value);
    CommandDraft draft{nodes > 1 ? fmt::format("mpirun -np {} {} -g 1", devices, run)
                                 : fmt::format("{} -g {}", run, devices),
                       {Message::tr("Run it in a build of %1, and read the column “time”.")
                            .with(device.family.starts_with("gpu/amd") ? "rccl-tests" : "nccl-tests")}};
    draft.noteIf(nodes > 1, Message::tr("Build it with MPI=1, and give mpirun %1 hosts.").with(nodes));
    return draft;
}

/// Python that makes the operands, and the expression that is timed.
struct TorchKernel {
    std::string operands;
    std::string call;
};

/// Null for a format that PyTorch's plain operators do not take.
const char* torchTypeOf(Format format) {
    switch (format) {
    case Format::Fp32:
    case Format::Tf32: return "float32";
    case Format::Bf16: return "bfloat16";
    case Format::Fp16: return "float16";
    default: return nullptr;
    }
}

std::optional<TorchKernel> torchProduct(const Workload& workload, const Setup& setup) {
    const std::string operands =
        fmt::format("x, w = new({0}, {2}), new({1}, {2})", *workload.m, *workload.n, *workload.k);
    if (setup.compute == Format::Tf32) {
        return TorchKernel{operands + "; torch.set_float32_matmul_precision('high')", "F.linear(x, w)"};
    }
    if (setup.weights == setup.compute && torchTypeOf(*setup.compute) != nullptr) {
        return TorchKernel{operands, "F.linear(x, w)"};
    }
    constexpr Count kFp8Alignment = 16;
    if (setup.weights == Format::Fp8 && setup.compute == Format::Fp8 && setup.kernelFormat != KernelFormat::Fp8Block &&
        *workload.n % kFp8Alignment == 0 && *workload.k % kFp8Alignment == 0) {
        return TorchKernel{operands + "\nx, w, one = x.to(torch.float8_e4m3fn), w.to(torch.float8_e4m3fn), "
                                      "torch.ones((), device='cuda')",
                           "torch._scaled_mm(x, w.t(), one, one, out_dtype=torch.bfloat16)"};
    }
    return std::nullopt;
}

std::optional<TorchKernel> torchAttention(const Workload& workload, const Setup& setup) {
    if (workload.window > 0 || nominalBits(setup.kvCache.value_or(*setup.compute)) < 16) {
        return std::nullopt;
    }
    const bool isPrefill = workload.kernel == KernelKind::AttentionPrefill;
    return TorchKernel{
        fmt::format("q, k, v = new({0}, {1}, {2}, {5}), new({0}, {3}, {4}, {5}), new({0}, {3}, {4}, {5})",
                    *workload.sequences, *workload.heads, isPrefill ? *workload.sequence : 1, *workload.kvHeads,
                    *workload.sequence, *workload.headWidth),
        fmt::format("F.scaled_dot_product_attention(q, k, v, is_causal={}, enable_gqa=True)",
                    isPrefill ? "True" : "False")};
}

std::optional<TorchKernel> torchKernelOf(const Workload& workload, const Setup& setup) {
    if (workload.kernel == KernelKind::Gemm) {
        return torchProduct(workload, setup);
    }
    if (torchTypeOf(*setup.compute) == nullptr) {
        return std::nullopt;
    }
    const std::string rows =
        fmt::format("x, y = new({0}, {1}), new({0}, {1})", workload.m.value_or(1), workload.n.value_or(1));
    switch (*workload.kernel) {
    case KernelKind::AttentionPrefill:
    case KernelKind::AttentionDecode: return torchAttention(workload, setup);
    case KernelKind::RmsNorm: return TorchKernel{rows + "; w = y[0]", "F.rms_norm(x, w.shape, w)"};
    case KernelKind::SiluMul:
        return TorchKernel{rows + "; fused = torch.compile(lambda a, b: F.silu(a) * b)", "fused(x, y)"};
    case KernelKind::Add: return TorchKernel{rows, "x + y"};
    default: return std::nullopt;
    }
}

} // namespace

CommandDraft kernelCommand(const Result& result, const RunParts& parts) {
    const Workload& workload = result.inputs.workload;
    const Setup& setup = result.inputs.setup;
    const Device& device = *parts.device;
    // Serving runtimes bring kernels of their own.
    if ((!device.family.starts_with("gpu/nvidia") && !device.family.starts_with("gpu/amd")) ||
        (parts.runtime->profile != "vendor" && parts.runtime->id != "pytorch")) {
        return {};
    }
    if (movesBuffer(*workload.kernel)) {
        return collectiveCommand(result, device);
    }
    const auto kernel = torchKernelOf(workload, setup);
    if (!kernel) {
        return {.conditions = {Message::tr("PyTorch has no kernel for it in this form; each runtime brings its own.")}};
    }
    const char* type = torchTypeOf(*setup.compute);
    // Triton's timer replays a recorded graph, as the estimate assumes, and gives milliseconds.
    return {fmt::format("python3 - <<'END'\n"
                        "import torch, torch.nn.functional as F, triton.testing\n"
                        "new = lambda *shape: torch.randn(shape, device='cuda', dtype=torch.{})\n"
                        "{}\n"
                        "print(1000 * triton.testing.do_bench_cudagraph(lambda: {}), 'us')\n"
                        "END",
                        type != nullptr ? type : "bfloat16", kernel->operands, kernel->call),
            {Message::tr("It needs PyTorch 2.5 or later, with Triton.")}};
}

} // namespace rafter
