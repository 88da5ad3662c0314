#include "workloads/serving/load.h"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>

namespace rafter {
namespace {

double stepsOf(const Replica& replica) {
    return replica.request().decoded() / replica.tokensPerStep();
}

Seconds requestOverhead(const Replica& replica) {
    return replica.profile()[Parameter::RequestUs] * kMicrosecond;
}

/// Prefills some prompts in chunks, with nothing decoding. The last counts as the part of a full one that it is.
Tally prefillPrompts(const Replica& replica, double prompts, Service& service) {
    Tally total;
    const double tokens = prompts * replica.request().fresh();
    if (tokens > 0) {
        const double passes = std::max(tokens / replica.prefillChunk(), 1.0);
        service.prefillTokens = tokens / passes;
        service.prefillPass = replica.step(0, service.prefillTokens);
        total.add(service.prefillPass, passes);
    }
    return total;
}

/// What one prompt takes by itself, which is the same under any load.
struct LonePrompt {
    Tally images;
    Service service;

    explicit LonePrompt(const Replica& replica) : images(replica.encodeImages()) {
        service.prefillAlone = prefillPrompts(replica, 1, service).time;
        service.visionTime = images.time;
        service.ttft = images.time + service.prefillAlone;
    }
};

/// Continuous batching with `running` requests in flight: a prompt joins the decode step that it meets, and shares
/// its read of the weights (Agrawal et al. 2024, Sarathi-Serve). The first token's time is without any wait.
Service steadyState(const Replica& replica, const LonePrompt& lone, double running) {
    const double fresh = replica.request().fresh();
    const double steps = stepsOf(replica) / running;
    const Tally& images = lone.images;
    Service service = lone.service;
    service.running = running;

    const Tally decode = steps > 0 ? replica.step(running, 0) : Tally();
    service.decodePass = decode;
    if (fresh > 0) {
        // Where prompts outnumber steps, several share a pass, up to the chunk. Attention copies step together, so
        // prompts wait until each copy has one.
        const double together =
            std::clamp(std::max(1 / std::max(steps, 1e-9), replica.attentionCopies()), 1.0, running);
        const double tokens = std::min(together * fresh, replica.prefillChunk());
        const double passes = fresh / tokens;
        // The other requests decode in those passes, and in as many steps fewer of their own.
        const double others = (running - 1) * std::min(1.0, steps / passes);
        const Tally mixed = replica.step(others, tokens);
        service.perRequest.add(decode, std::max(steps - passes * others / running, 0.0));
        service.perRequest.add(mixed, passes);
        service.prefillTime = std::max(service.perRequest.time - steps * decode.time, Seconds());
        // A pipeline shares a step out among its stages, but one prompt still passes them one after the other.
        service.ttft = std::max(images.time + std::max(passes, 1.0) * mixed.time, lone.service.ttft);
    } else {
        service.perRequest.add(decode, steps);
    }
    service.perRequest.add(images);
    service.requests = 1 / service.perRequest.time;
    service.latency = running * service.perRequest.time;
    return service;
}

/// The batch at which requests finish as fast as they arrive. `spareWhenFull` is by how much faster they can.
double settledBatch(const Replica& replica, const LonePrompt& lone, PerSecond arrivals, double slots,
                    double spareWhenFull) {
    const auto spareAt = [&](double logBatch) {
        return std::log(steadyState(replica, lone, std::exp(logBatch)).requests / arrivals);
    };
    const double spareAlone = spareAt(0);
    if (!(spareAlone < 0) || slots <= 1) {
        return 1;
    }
    constexpr double kPrecision = 1e-7;
    std::uintmax_t mostSteps = 60;
    const auto bracket = boost::math::tools::toms748_solve(
        spareAt, 0.0, std::log(slots), spareAlone, spareWhenFull,
        [](double low, double high) { return high - low < kPrecision; }, mostSteps);
    return std::min(std::exp(bracket.second), slots);
}

/// The chance that an arrival finds every one of `servers` slots taken (Sakasegawa 1977).
double chanceOfWaiting(double servers, double occupancy) {
    return std::pow(occupancy, std::sqrt(2 * (servers + 1)) - 1);
}

/// The 99th percentile of a wait that is exponential for those who wait at all.
Seconds tailOfWait(Seconds mean, double chance) {
    return chance > 0.01 ? mean / chance * std::log(chance / 0.01) : Seconds();
}

} // namespace

Service serveStatic(const Replica& replica, double requests) {
    const double waves = std::ceil(requests / replica.room(true));
    const double running = requests / waves;
    Service service{.running = running, .waiting = requests - running};
    const Tally images = replica.encodeImages();
    const Tally prefill = prefillPrompts(replica, running, service);
    const Tally decode = stepsOf(replica) > 0 ? replica.step(running, 0) : Tally();

    service.perRequest.add(images);
    service.perRequest.add(prefill, 1 / running);
    service.perRequest.add(decode, stepsOf(replica) / running);
    service.visionTime = images.time;
    service.prefillTime = service.prefillAlone = prefill.time / running;
    service.decodePass = decode;
    service.requests = 1 / service.perRequest.time;
    service.latency = requests * service.perRequest.time;
    const Seconds firstTokens = prefill.time.value > 0 ? running * images.time + prefill.time : decode.time;
    service.ttft = (waves - 1) * running * service.perRequest.time + firstTokens;
    service.tpot = decode.time / replica.tokensPerStep();
    return service;
}

Service serveClosed(const Replica& replica, double users) {
    Service service = steadyState(replica, LonePrompt(replica), std::min(users, replica.room(false)));
    const double running = service.running;
    const double decoded = replica.request().decoded();

    // Users who started together keep finishing together, so a prompt waits behind some others.
    const double ahead = std::min(running - 1, std::max(replica.profile()[Parameter::Bunching] * std::sqrt(running - 1),
                                                        (running - 1) / (1 + decoded)));
    const Seconds leastDecoding = stepsOf(replica) * service.decodePass.time;
    const Seconds firstToken = std::min(service.ttft + ahead * (service.prefillTime + service.visionTime),
                                        std::max(service.latency - leastDecoding, service.ttft));
    service.tpot = decoded > 0 ? std::max(service.latency - firstToken, leastDecoding) / decoded : Seconds();

    // Little's law: users = requests a second × latency, so those without room add their wait to the first token.
    const Seconds inService =
        (decoded > 0 ? firstToken + decoded * service.tpot : service.latency) + requestOverhead(replica);
    service.waiting = users - running;
    service.latency = inService * users / running;
    service.ttft = service.latency - decoded * service.tpot;
    service.requests = users / service.latency;
    service.perRequest.wait(1 / service.requests - service.perRequest.time, Cause::Host, Loss::Host);
    return service;
}

Seconds loneLatency(const Replica& replica) {
    return steadyState(replica, LonePrompt(replica), 1).latency;
}

tl::expected<Service, PerSecond> servePoisson(const Replica& replica, PerSecond arrivals) {
    const double slots = replica.room(false);
    const LonePrompt lone(replica);
    const Service full = steadyState(replica, lone, slots);
    if (arrivals >= full.requests) {
        return tl::make_unexpected(full.requests);
    }
    Service service =
        steadyState(replica, lone, settledBatch(replica, lone, arrivals, slots, std::log(full.requests / arrivals)));
    const double decoded = replica.request().decoded();
    service.tpot = decoded > 0 ? std::max((service.latency - service.ttft) / decoded,
                                          service.decodePass.time / replica.tokensPerStep())
                               : Seconds();

    // A prompt queues behind other prompts (M/D/1, Pollaczek-Khinchine), and for a slot in the cache (M/M/c).
    const Seconds prompt = service.prefillTime + service.visionTime;
    const double promptLoad = std::min(arrivals * prompt, arrivals / full.requests);
    const Seconds promptWait = promptLoad * prompt / (2 * (1 - promptLoad));
    const double slotLoad = std::min(arrivals * service.latency / slots, arrivals / full.requests);
    const double slotChance = chanceOfWaiting(slots, slotLoad);
    const Seconds slotWait = slotChance / (full.requests - arrivals) / 2;
    const Seconds stepWait = std::min(1.0, arrivals * service.latency) * service.decodePass.time;

    const Seconds unqueued = service.ttft + requestOverhead(replica);
    service.ttft = unqueued + stepWait / 2 + promptWait + slotWait;
    service.ttftP99 = std::max(service.ttft, unqueued + stepWait + tailOfWait(promptWait, promptLoad) +
                                                 tailOfWait(slotWait, slotChance));
    service.latency = service.ttft + decoded * service.tpot;
    service.waiting = arrivals * slotWait;
    service.requests = arrivals;
    service.perRequest.wait(std::max(1 / arrivals - service.perRequest.time, Seconds()), Cause::Bubble, Loss::Bubble);
    return service;
}

} // namespace rafter
