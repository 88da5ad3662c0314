#include "tests/engine/estimate/scenarios.h"
#include "views/accuracy/benchmark_command.h"
#include "views/accuracy/shell_word.h"

#include <array>
#include <gmock/gmock.h>

namespace rafter {
namespace {

ShellCommand benchmarkFor(const std::string& model, const std::string& device, const std::string& inputs,
                          std::string_view name = "m") {
    return benchmarkOf(resultOf(model, device, inputs), {}, name);
}

} // namespace

TEST(BenchmarkCommand, GivesVllmTheCardsLengthsFormatsLayoutAndCaps) {
    EXPECT_EQ(benchmarkFor("llama-3-70b", "nvidia-h100-sxm",
                           "devices=8 tp=2 pp=2 weights=fp8 kv_cache=fp8 input_tokens=1000 output_tokens=200 "
                           "prefix_hit_rate=0.25 concurrency=40 max_batch=16")
                  .command,
              "vllm serve 'm' --tensor-parallel-size 2 --pipeline-parallel-size 2 --data-parallel-size 2 "
              "--quantization fp8 --kv-cache-dtype fp8_e4m3 --max-model-len 1200 --max-num-seqs 16 "
              "--max-num-batched-tokens 8192\n"
              "vllm bench serve --model 'm' --dataset-name random --random-input-len 750 --random-output-len 200 "
              "--random-prefix-len 250 --max-concurrency 40 --num-prompts 400 --ignore-eos");
}

TEST(BenchmarkCommand, NamesAPowerModeThatNoFlagSets) {
    const auto conditions = [](const std::string& mode) {
        return benchmarkFor("llama-3.2-1b", "nvidia-jetson-agx-orin-64gb",
                            "workload=on-device runtime=llama.cpp " + mode)
            .conditions.render();
    };
    EXPECT_THAT(conditions("power_mode_w=15"), testing::HasSubstr("Power mode"));
    EXPECT_THAT(conditions(""), testing::Not(testing::HasSubstr("Power mode")));
}

TEST(BenchmarkCommand, TellsLlamaCppWhatStaysInTheHost) {
    const std::string home = "workload=on-device weights=q4_k_m host_layers=90 offload=";
    EXPECT_THAT(benchmarkFor("qwen3-235b-a22b", "nvidia-rtx-4090", home + "experts").command,
                testing::HasSubstr("-ngl 999 -ncmoe 90 "));
    EXPECT_THAT(benchmarkFor("qwen3-235b-a22b", "nvidia-rtx-4090", home + "layers").command,
                testing::HasSubstr("-ngl 5 "))
        << "four of the 94 layers, and the head";
}

TEST(BenchmarkCommand, UsesTheCardsOwnRuntime) {
    const std::string experts = "devices=8 tp=1 ep=8 weights=fp8 arrival_rate=2 max_batch=10 runtime=";
    EXPECT_THAT(benchmarkFor("deepseek-v3", "nvidia-h200-sxm", experts + "sglang").command,
                testing::AllOf(testing::HasSubstr("--tp-size 8 --ep-size 8 --dp-size 8 --enable-dp-attention"),
                               testing::HasSubstr("--max-running-requests 80"),
                               testing::HasSubstr("--request-rate 2 ")));
    EXPECT_THAT(benchmarkFor("deepseek-v3", "nvidia-h200-sxm", experts + "tensorrt-llm").command,
                testing::AllOf(testing::StartsWith("trtllm-serve 'm' --tp_size 8 --ep_size 8 --enable_attention_dp"),
                               testing::HasSubstr("--max_batch_size 10 ")));
    EXPECT_EQ(benchmarkFor("llama-3-8b", "apple-m4-gpu", "workload=on-device runtime=mlx weights=int4").command,
              "python3 -m mlx_lm.benchmark --model 'm' -p 128 -g 128 -b 1");
    const ShellCommand none = benchmarkFor("llama-3-8b", "aws-trainium-2", "");
    EXPECT_EQ(none.command, "");
    EXPECT_THAT(none.conditions.render(), testing::HasSubstr("AWS Neuron"));
}

TEST(BenchmarkCommand, GivesLlamaCppTheToolForItsLoad) {
    const auto command = [](const std::string& device, const std::string& inputs) {
        return benchmarkFor("llama-3-8b", device, "workload=on-device " + inputs).command;
    };
    EXPECT_THAT(command("nvidia-rtx-4090", "pp=2 kv_cache=q8_0"),
                testing::HasSubstr("-d 128 -n 128 -ub 1024 -ngl 999 -sm layer -ts 1/1 -fa on -ctk q8_0 -ctv q8_0"));
    EXPECT_THAT(command("amd-ryzen-9-7950x", "concurrency=4"),
                testing::StartsWith("llama-batched-bench -m 'm' -c 1024 -npp 128 -ntg 128 -npl 4 -ub 1024 -ngl 0"));
    EXPECT_THAT(command("nvidia-rtx-4090", "load=closed concurrency=8 max_batch=4"),
                testing::AllOf(testing::HasSubstr("-np 4 "), testing::HasSubstr("--max-concurrency 8 ")));
}

TEST(BenchmarkCommand, SaysWhatNoFlagSets) {
    const ShellCommand benchmark =
        benchmarkFor("mixtral-8x7b", "nvidia-h100-sxm", "devices=4 tp=1 weights=int4 concurrency=64 draft_tokens=3");
    EXPECT_THAT(benchmark.command, testing::HasSubstr("--max-concurrency 16 "));
    EXPECT_THAT(benchmark.conditions.render(),
                testing::AllOf(testing::HasSubstr("INT4 weights"), testing::HasSubstr("one of 4 copies"),
                               testing::HasSubstr("Draft tokens")));
}

TEST(BenchmarkCommand, SetsOllamaUpByItsEnvironment) {
    const auto command = [](const std::string& inputs) {
        return benchmarkFor("llama-3-8b", "nvidia-rtx-4090", "workload=on-device runtime=ollama " + inputs).command;
    };
    EXPECT_EQ(command("kv_cache=q8_0"),
              "OLLAMA_NUM_PARALLEL=1 OLLAMA_CONTEXT_LENGTH=260 OLLAMA_FLASH_ATTENTION=1 OLLAMA_KV_CACHE_TYPE=q8_0 "
              "ollama serve\ngo run ./cmd/bench -model 'm' -prompt-tokens 128 -max-tokens 128");
    EXPECT_THAT(command("load=closed concurrency=8 max_batch=4"),
                testing::AllOf(testing::StartsWith("OLLAMA_NUM_PARALLEL=4 "),
                               testing::HasSubstr("--max-concurrency 8 "), testing::EndsWith("--port 11434")));
}

TEST(BenchmarkCommand, GivesMegatronTheModelAndTheLayout) {
    const ShellCommand dense =
        benchmarkFor("llama-3-8b", "nvidia-h100-sxm",
                     "workload=training devices=8 tp=2 pp=2 cp=1 micro_batch=1 global_batch=64 sequence=4096 "
                     "virtual_stages=4 sharding=zero1 recompute=none");
    // The sizes are those of Megatron-LM's own example for this model.
    for (const char* part :
         {"CUDA_DEVICE_MAX_CONNECTIONS=1 torchrun --nproc_per_node 8 pretrain_gpt.py --num-layers 32 ",
          "--hidden-size 4096 --ffn-hidden-size 14336 --num-attention-heads 32 ", "--num-query-groups 8 ",
          "--micro-batch-size 1 --global-batch-size 64 --bf16 --tensor-model-parallel-size 2 --sequence-parallel ",
          "--pipeline-model-parallel-size 2 --num-virtual-stages-per-pipeline-rank 4 ", "--use-distributed-optimizer ",
          "--vocab-size 128256 "}) {
        EXPECT_THAT(dense.command, testing::HasSubstr(part));
    }
    EXPECT_THAT(dense.command, testing::Not(testing::HasSubstr("--recompute")));
    EXPECT_THAT(dense.conditions.render(), testing::HasSubstr("divide 32,768 ")) << "64 × 4,096 tokens ÷ 8 devices";

    const ShellCommand experts = benchmarkFor("qwen3-30b-a3b", "nvidia-h100-sxm",
                                              "workload=training devices=16 tp=1 pp=1 cp=1 ep=8 sharding=zero3 "
                                              "recompute=full global_batch=100 micro_batch=1");
    EXPECT_THAT(experts.command, testing::StartsWith("torchrun --nproc_per_node 8 --nnodes 2 "));
    for (const char* part : {"--num-experts 128 --moe-router-topk 8 ", "--expert-model-parallel-size 8 ",
                             "optim_grads_params ", "--recompute-granularity full ", "--global-batch-size 112 "}) {
        EXPECT_THAT(experts.command, testing::HasSubstr(part));
    }
    EXPECT_THAT(experts.conditions.render(), testing::HasSubstr("rounded up to 112"));
}

TEST(BenchmarkCommand, GuessesNoFlagsForADesignThatItCannotDescribe) {
    const ShellCommand latent =
        benchmarkFor("deepseek-v3", "nvidia-h100-sxm", "workload=training devices=1024 tp=1 pp=16 ep=64");
    EXPECT_THAT(latent.command, testing::AllOf(testing::HasSubstr("pretrain_gpt.py $MODEL_ARGS "),
                                               testing::HasSubstr("--decoder-last-pipeline-num-layers 1 ")));
    EXPECT_THAT(latent.conditions.render(), testing::HasSubstr("Set MODEL_ARGS"));
}

TEST(BenchmarkCommand, TimesAKernelAtItsOwnSizes) {
    const auto command = [](const std::string& inputs) { return benchmarkFor("", "nvidia-h100-sxm", inputs).command; };
    EXPECT_THAT(command("kernel=gemm m=128 n=2048 k=1024"),
                testing::AllOf(testing::HasSubstr("dtype=torch.bfloat16"), testing::HasSubstr("F.linear(x, w)"),
                               testing::HasSubstr("x, w = new(128, 1024), new(2048, 1024)")));
    EXPECT_THAT(command("kernel=gemm m=128 format=fp8"), testing::HasSubstr("torch._scaled_mm("));
    EXPECT_THAT(command("kernel=attention-decode batch=16"),
                testing::HasSubstr("q, k, v = new(16, 32, 1, 128), new(16, 8, 4096, 128), "));
    EXPECT_EQ(command("kernel=all-gather devices=8 bytes=1048576"),
              "./build/all_gather_perf -b 1048576 -e 1048576 -G 10 -g 8");
    EXPECT_THAT(command("kernel=all-reduce devices=16"), testing::StartsWith("mpirun -np 16 ./build/all_reduce_perf "));
}

TEST(BenchmarkCommand, TimesANetworkWithTrtexecOnNvidiaOnly) {
    EXPECT_THAT(benchmarkFor("resnet50", "nvidia-h100-sxm", "").command,
                testing::StartsWith("trtexec --onnx=model.onnx"));
    const ShellCommand none = benchmarkFor("resnet50", "hailo-8", "");
    EXPECT_EQ(none.command, "");
    EXPECT_THAT(none.conditions.render(), testing::HasSubstr("exported"));
}

TEST(BenchmarkCommand, SaysWhyThereIsNone) {
    for (const auto& [model, inputs, why] : {std::array{"llama-3-8b", "workload=training adapter=lora", "script"},
                                             std::array{"", "kernel=gemm format=w4a16", "PyTorch has no kernel"}}) {
        const ShellCommand none = benchmarkFor(model, "nvidia-h100-sxm", inputs);
        EXPECT_EQ(none.command, "");
        EXPECT_THAT(none.conditions.render(), testing::HasSubstr(why));
    }
}

TEST(LaunchCommand, StartsTheDeploymentAndTimesNothing) {
    const auto launch = [](const std::string& model, const std::string& inputs) {
        return launchCommandOf(resultOf(model, "nvidia-h100-sxm", inputs), {}, "m");
    };
    const ShellCommand server =
        launch("llama-3-70b", "devices=16 tp=8 pp=2 weights=fp8 input_tokens=1000 output_tokens=200 max_batch=16");
    EXPECT_EQ(server.command, "vllm serve 'm' --tensor-parallel-size 8 --pipeline-parallel-size 2 --quantization fp8 "
                              "--max-model-len 1200 --max-num-seqs 16 --max-num-batched-tokens 8192");
    EXPECT_THAT(server.conditions.render(), testing::HasSubstr("2 nodes"));
    EXPECT_THAT(launch("mixtral-8x7b", "devices=4 tp=1 weights=int4 concurrency=64").conditions.render(),
                testing::HasSubstr("Start 4 copies"));
    EXPECT_THAT(launch("llama-3-70b", "workload=training devices=64 compute=fp8").command,
                testing::AllOf(testing::HasSubstr("--fp8-format hybrid"), testing::EndsWith(" $RUN_ARGS"),
                               testing::Not(testing::HasSubstr("--mock-data"))));
    EXPECT_EQ(launch("", "kernel=gemm").command, "");
}

TEST(BenchmarkCommand, QuotesTheName) {
#ifdef _WIN32
    EXPECT_THAT(benchmarkFor("llama-3-8b", "nvidia-h100-sxm", "", "a'; rm x #").command,
                testing::StartsWith("vllm serve " + shellQuoted("a'; rm x #") + ' '));
#else
    EXPECT_THAT(benchmarkFor("llama-3-8b", "nvidia-h100-sxm", "", "a'; rm x #").command,
                testing::StartsWith("vllm serve 'a'\\''; rm x #' "));
#endif
    EXPECT_THAT(benchmarkFor("llama-3-8b", "apple-m4-gpu", "workload=on-device", "-x.gguf").command,
                testing::StartsWith("llama-bench -m './-x.gguf' -p 128 "));
}

TEST(ShellWord, StaysOneWordInEachShell) {
    EXPECT_EQ(shellQuoted("a'b $c", Shell::Posix), R"('a'\''b $c')");
    EXPECT_EQ(shellQuoted(R"(C:\Ada's ‘models’\$a)", Shell::PowerShell), R"('C:\Ada''s ‘‘models’’\$a')");
}

} // namespace rafter
