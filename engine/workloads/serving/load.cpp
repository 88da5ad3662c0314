#include "workloads/serving/load.h"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>

namespace rafter {
namespace {

/// Prefills some prompts in chunks, with nothing decoding. The last counts as the part of a full one that it is.
Tally prefillPrompts(const Replica& replica, double prompts, Service& service) {
    Tally total;
    const double tokens = prompts * replica.request().fresh();
    if (tokens > 0) {
        const double passes =
            std::max(tokens / replica.prefillChunk() / std::min(prompts, replica.attentionCopies()), 1.0);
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
        // prompts wait a while for each copy to have one.
        const double copies = replica.attentionCopies();
        const double perStep = 1 / std::max(steps, 1e-9);
        const double together =
            std::clamp(std::max(perStep, std::min(copies, 1 + kMostHeldSteps * perStep)), 1.0, running);
        const double tokens = std::min(together * fresh, std::min(together, copies) * replica.prefillChunk());
        service.promptsTogether = std::min(together, copies);
        const double passes = fresh / tokens;
        // The other requests decode in those passes, and in as many steps fewer of their own.
        const double others = (running - 1) * std::min(1.0, steps / passes);
        const Tally mixed = replica.step(others, tokens);
        service.perRequest.add(decode, std::max(steps - passes * others / running, 0.0));
        service.perRequest.add(mixed, passes);
        service.prefillTime = std::max(service.perRequest.time - steps * decode.time, Seconds());
        // A pipeline shares a step out among its stages, but one prompt still passes them one after the other.
        service.ttft =
            std::max(images.time + std::max(fresh / replica.prefillChunk(), 1.0) * mixed.time, lone.service.ttft);
    } else {
        service.perRequest.add(decode, steps);
    }
    service.perRequest.add(images);
    service.requests = 1 / service.perRequest.time;
    service.latency = running * service.perRequest.time;
    return service;
}

/// The batch that a request finds itself in: itself, and those that arrive in the time of one (Little's law).
double settledBatch(const Replica& replica, const LonePrompt& lone, PerSecond arrivals, const Service& full) {
    const auto spareAt = [&](double logBatch) {
        return logBatch - std::log1p(arrivals * steadyState(replica, lone, std::exp(logBatch)).latency);
    };
    const double slots = full.running;
    const double spareWhenFull = std::log(slots) - std::log1p(arrivals * full.latency);
    if (spareWhenFull <= 0) {
        return slots;
    }
    // Under a light load, the batch is near that which arrives in the time of a lone request.
    std::pair low{0.0, spareAt(0)};
    std::pair high{std::log(slots), spareWhenFull};
    if (const double guess = -1.5 * low.second; guess > 0 && guess < high.first) {
        const double spare = spareAt(guess);
        (spare > 0 ? high : low) = {guess, spare};
    }
    constexpr double kPrecision = 1e-7;
    std::uintmax_t mostSteps = 60;
    const auto bracket = boost::math::tools::toms748_solve(
        spareAt, low.first, high.first, low.second, high.second,
        [](double one, double other) { return other - one < kPrecision; }, mostSteps);
    return std::min(std::exp(bracket.second), slots);
}

/// A request's pace is the mean of the steps that it lives through. Those follow the number of others, which is about
/// Poisson, and feeds on itself: a slower step keeps each request longer.
Distribution pacesOf(const Replica& replica, const Service& service, const Service& full, double alone) {
    const Request& request = replica.request();
    const double sensitivity = std::clamp(1 - alone / service.tpot.value, 0.0, 0.95);
    const double ofPrompts = std::min(service.prefillTime / service.perRequest.time, sensitivity);
    const double ofBatch = sensitivity - ofPrompts;
    const double variance = ofPrompts * ofPrompts * (1 + request.spread * request.spread) *
                                (1 + request.outputSpread * request.outputSpread) +
                            2 * ofPrompts * ofBatch + ofBatch * ofBatch * 2 / 3;
    const double others = std::max(service.running - 1, 0.1);
    const double logSpread = logSpreadOf(std::sqrt(variance / others / (1 - sensitivity)));
    // A full replica takes no more, but its prompts may still come in a run.
    const Seconds slowest =
        full.latency / std::max(request.decoded(), 1.0) * (1 + 3 * ofPrompts / std::sqrt(full.running));
    return logNormalAround(service.tpot, logSpread, Seconds(alone), slowest);
}

/// A prompt waits for the step under way and for the prompts before it (M/G/1, Pollaczek-Khinchine), and its own step
/// also takes those that came meanwhile, as far as the chunk goes.
FirstToken waitsAmongPrompts(const Replica& replica, const Service& service, PerSecond arrivals) {
    const Seconds step = service.decodePass.time;
    const Seconds added = service.prefillTime + service.visionTime;
    FirstToken first = firstTokenOf(replica.request(), std::clamp(added, service.ttft - step, service.ttft));
    first.fixed = service.ttft - first.prompt + requestOverhead(replica);
    const double isRunning = std::min(1.0, arrivals * service.latency);
    first.step = isRunning * step;
    if (replica.request().fresh() <= 0) {
        return first;
    }
    const double together = service.promptsTogether;
    const double load = std::min(arrivals * added, service.busy);
    const double inPass = std::min(arrivals * service.ttft / together, 1.0);
    const double joining =
        std::min(load, std::max(replica.prefillChunk() / replica.request().fresh() - 1, 0.0)) / together;
    const double ofOwn = first.prompt / service.ttft;
    const Seconds behind =
        inPass * service.ttft * (1 + ofOwn * ofOwn * first.variance()) / (2 * std::pow(1 - load, 1 / together));
    first.forPrompts = {inPass, (1 + joining) * behind};
    first.step *= (1 - inPass) * (1 + joining);
    first.step += isRunning * std::min(kMostHeldSteps * step, (replica.attentionCopies() - 1) / arrivals);
    return first;
}

/// Adds the queues to a steady state, for arrivals that the replica keeps up with.
Service underArrivals(const Replica& replica, Service service, const Service& full, PerSecond arrivals) {
    const Request& request = replica.request();
    const double decoded = request.decoded();
    const Seconds step = service.decodePass.time;
    service.busy = arrivals / full.requests;
    const Seconds unqueued = service.ttft;
    FirstToken first = waitsAmongPrompts(replica, service, arrivals);
    if (decoded > 0) {
        // The prompts that came while a request waited are worked through before it decodes at the usual pace.
        const double load = std::min(arrivals * service.prefillTime, service.busy);
        const Seconds behind =
            load / (1 - load) * first.forPrompts.mean * (1 + request.outputSpread * request.outputSpread);
        const Seconds steady = std::max((service.latency - unqueued) / decoded, step / replica.tokensPerStep());
        service.tpot = steady + std::min(behind / decoded, load * steady);
        service.tpots = pacesOf(replica, service, full, replica.step(1, 0).time.value / replica.tokensPerStep());
    }
    // It also queues for room in the cache (M/G/c). Requests slow each other down, so the room fills more often than
    // their mean number says; and a long prompt takes the room of several.
    const double occupancy =
        std::sqrt(std::min(arrivals * service.latency / full.running, service.busy) * service.busy);
    const double ofSizes = full.running < replica.batchCap() ? request.spread * request.spread : 0;
    const double roomChance = chanceOfWaiting(std::max(full.running / (1 + ofSizes), 1.0), occupancy);
    first.forRoom = {roomChance, roomChance * (1 + ofSizes + request.outputSpread * request.outputSpread) /
                                     (full.requests - arrivals) / 2};

    service.ttft = first.mean();
    service.firstToken = first;
    service.latency = service.ttft + decoded * service.tpot;
    service.waiting = arrivals * first.forRoom.mean;
    service.requests = arrivals;
    service.perRequest.wait(std::max(1 / arrivals - service.perRequest.time, Seconds()), Cause::Idle, Loss::Idle);
    return service;
}

} // namespace

double stepsOf(const Replica& replica) {
    return replica.request().decoded() / replica.tokensPerStep();
}

Seconds requestOverhead(const Replica& replica) {
    return replica.overhead() + replica.reloadTime(replica.request().fromHost);
}

FirstToken firstTokenOf(const Request& request, Seconds own) {
    FirstToken first{.prompt = own, .spread = request.spread};
    if (request.missChance > 1e-6 && request.fresh() > 0) {
        first.missChance = request.missChance;
        first.missed = own * std::min(request.evicted / request.fresh(), 1.0) / request.missChance;
    }
    return first;
}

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

    service.staggeredTpot = decoded > 0 ? (service.latency - service.ttft) / decoded : Seconds();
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
    const double running = settledBatch(replica, lone, arrivals, full);
    return underArrivals(replica, steadyState(replica, lone, running), full, arrivals);
}

Service serveArrivalsAtBatch(const Replica& replica, double running) {
    const LonePrompt lone(replica);
    const Service full = steadyState(replica, lone, replica.room(false));
    const Service steady = steadyState(replica, lone, std::min(running + 1, full.running));
    return underArrivals(replica, steady, full, std::min(running / steady.latency, 0.999 * full.requests));
}

} // namespace rafter
