#include "workloads/serving/simulation/simulation.h"

#include "workloads/serving/simulation/recorder.h"
#include "workloads/serving/simulation/worker.h"
#include "workloads/serving/traffic/trace.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace rafter {
namespace {

/// The workers of one pool behind their router.
class SimulatedPool {
public:
    SimulatedPool(const Replica& replica, Count workers) : m_replica(replica), m_table(replica) {
        m_workers.reserve(static_cast<std::size_t>(workers));
        for (Count index = 0; index < workers; ++index) {
            m_workers.emplace_back(replica, m_table);
        }
    }

    [[nodiscard]] double longest() const { return std::floor(m_replica.cacheTokens() / m_replica.attentionCopies()); }
    [[nodiscard]] const Moment& state() const { return m_state; }

    /// Infinite while all are idle.
    double due() {
        while (!m_due.empty() && m_due.top().first != m_workers[m_due.top().second].due()) {
            m_due.pop();
        }
        return m_due.empty() ? HUGE_VAL : m_due.top().first;
    }

    void advance(std::vector<SimulatedRequest>& out) {
        change(m_due.top().second, [&](Worker& worker) { worker.advance(out); });
    }

    void receive(SimulatedRequest request, double now) {
        const std::size_t chosen = route(request);
        change(chosen, [&](Worker& worker) { worker.receive(std::move(request), now); });
    }

private:
    using Event = std::pair<double, std::size_t>;

    template <typename Change>
    void change(std::size_t index, const Change& apply) {
        Worker& worker = m_workers[index];
        const double before = worker.due();
        count(worker, -1);
        apply(worker);
        count(worker, 1);
        if (worker.due() != before && std::isfinite(worker.due())) {
            m_due.emplace(worker.due(), index);
        }
    }

    void count(const Worker& worker, double sign) {
        const double capacity = worker.cache().capacity() * static_cast<double>(m_workers.size());
        m_state.waiting += sign * static_cast<double>(worker.waiting());
        m_state.running += sign * static_cast<double>(worker.running());
        m_state.cacheInUse += sign * worker.cache().held() / capacity;
        m_state.cacheKept += sign * worker.cache().kept() / capacity;
    }

    std::size_t route(SimulatedRequest& request) {
        if (m_replica.role() != PoolRole::Decode && m_replica.job().inputs.workload.routing == "random") {
            // Each copy of the attention has a cache of its own, so it knows a prefix under a key of its own.
            const std::uint64_t copy = m_random() % static_cast<std::uint64_t>(m_replica.attentionCopies());
            for (PromptPiece& piece : request.pieces) {
                piece.key += copy << 48U;
            }
            return m_random() % m_workers.size();
        }
        // The least work, in prompt tokens: those that this request would add, those that wait, and a share of a prompt
        // for each request under way. Recomputing is also lost to all who come later, so it counts several times.
        constexpr double kRecomputing = 4;
        const double perRequest = std::max(m_replica.request().fresh(), 1.0) / m_replica.attentionCopies();
        // A worker with far more than the idlest gets no such credit, so that a hot prefix spreads.
        const auto loadOn = [](const Worker& worker) {
            return static_cast<double>(worker.waiting() + worker.running());
        };
        const double mostLoad =
            2 * loadOn(*std::ranges::min_element(m_workers, {}, loadOn)) + 4 * m_replica.attentionCopies();
        std::size_t best = 0;
        double least = HUGE_VAL;
        for (std::size_t index = 0; index < m_workers.size(); ++index) {
            const Worker& worker = m_workers[index];
            const double load = loadOn(worker);
            const double work =
                worker.backlog() / m_replica.attentionCopies() + perRequest * load -
                (request.pieces.empty() || load > mostLoad ? 0
                                                           : kRecomputing * worker.cache().find(request.pieces).tokens);
            if (work < least) {
                least = work;
                best = index;
            }
        }
        return best;
    }

    const Replica& m_replica;
    StepTable m_table;
    std::vector<Worker> m_workers;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_due; ///< With outdated ones, which are skipped.
    Moment m_state;
    std::mt19937_64 m_random{2};
};

class Simulation {
public:
    Simulation(const ServingPlan& plan, const SimulationRun& run)
        : m_plan(plan), m_job(plan.replica.job()), m_run(run), m_isClosed(m_job.inputs.workload.load != Load::Poisson),
          m_rate(m_isClosed ? plan.requests() : PerSecond(*m_job.inputs.workload.arrivalRate)),
          m_last(plan.replica, plan.layout.replicas),
          m_prefill(plan.prefill ? std::make_unique<SimulatedPool>(plan.prefill->replica, plan.prefill->layout.replicas)
                                 : nullptr),
          m_arrivals(m_job, m_rate, m_job.trace ? run.speed * (m_rate / m_job.trace->summary.meanRate) : 1,
                     std::min(m_last.longest(), first().longest())),
          m_recorder(m_job.inputs.workload.targets, plan.replica.overhead()) {
        const Workload& workload = m_job.inputs.workload;
        if (m_job.trace || workload.requests) {
            m_total = m_job.trace ? static_cast<double>(m_job.trace->requests.size())
                                  : static_cast<double>(*workload.requests);
            return;
        }
        // Long enough for the batches, the sessions and the prefixes to turn over a few times, first unseen.
        constexpr double kLeastCounted = 20'000;
        constexpr double kMostInAll = 600'000;
        const double inFlight = plan.service ? plan.requests() * plan.service->latency
                                             : static_cast<double>(plan.layout.replicas) * plan.replica.room(false);
        const double turnover = std::max(
            {inFlight, static_cast<double>(m_arrivals.sessions()), static_cast<double>(workload.prefixes.value_or(0))});
        m_warmUp = std::min(std::round(5 * turnover + 100), kMostInAll / 2);
        // A busy queue builds up over seconds, so in one minute of traffic a single such spell would set the tail.
        constexpr Seconds kLeastTraffic(400);
        const double inTime = m_isClosed ? 0 : std::min(plan.requests() * kLeastTraffic, 5 * kLeastCounted);
        m_total = std::min(m_warmUp + std::round(std::max({kLeastCounted, inTime, 5 * inFlight})), kMostInAll);
    }

    std::optional<Simulated> run() {
        constexpr std::uint64_t kEventsBetweenReports = 8192;
        const double coming = m_isClosed ? m_plan.inFlight : 1;
        for (Count user = 0; user < std::llround(coming); ++user) {
            // Users who start together would stay in step.
            addArrival(static_cast<double>(user) / m_rate.value);
        }
        for (std::uint64_t events = 0; !isOver(); ++events) {
            if (events % kEventsBetweenReports == 0 && m_run.progress && !m_run.progress(m_ended / m_total)) {
                return std::nullopt;
            }
            handleNextEvent();
        }
        return m_recorder.summary();
    }

private:
    using Timed = std::multimap<double, SimulatedRequest>;

    SimulatedPool& first() { return m_prefill ? *m_prefill : m_last; }
    /// A steady service is cut off while it is still under load.
    [[nodiscard]] bool isOver() const { return m_ended >= m_total || (m_warmUp > 0 && m_made > 2 * m_total); }

    void addArrival(double closedAt) {
        if (m_warmUp > 0 || m_made < m_total) {
            SimulatedRequest request = m_arrivals.next();
            // A service does not meet its peak with cold caches, under which it might never catch up.
            const double ramp = m_warmUp > 0 ? std::min(0.1 + 1.3 * m_made / m_warmUp, 1.0) : 1;
            m_delay += (request.arrived - std::exchange(m_lastArrival, request.arrived)) * (1 / ramp - 1);
            request.arrived = m_isClosed ? closedAt : request.arrived + m_delay;
            m_coming.emplace(request.arrived, std::move(request));
            m_made += 1;
        }
    }

    [[nodiscard]] Moment state() const {
        Moment now = m_last.state();
        if (m_prefill) {
            now.waiting += m_prefill->state().waiting;
            now.running += m_prefill->state().running + static_cast<double>(m_travelling.size());
            now.cacheKept = m_prefill->state().cacheKept;
        }
        return now;
    }

    void handleNextEvent() {
        const auto firstOf = [](const Timed& requests) {
            return requests.empty() ? HUGE_VAL : requests.begin()->first;
        };
        const double ofPrefill = m_prefill ? m_prefill->due() : HUGE_VAL;
        const double ofLast = m_last.due();
        const double now = std::min({firstOf(m_coming), firstOf(m_travelling), ofPrefill, ofLast});
        m_recorder.pass(state(), now);
        m_out.clear();
        if (now == firstOf(m_coming)) {
            arrive(std::move(m_coming.extract(m_coming.begin()).mapped()), now);
        } else if (now == firstOf(m_travelling)) {
            m_last.receive(std::move(m_travelling.extract(m_travelling.begin()).mapped()), now);
        } else if (now == ofPrefill) {
            m_prefill->advance(m_out);
            for (SimulatedRequest& request : m_out) {
                handOver(std::move(request), now);
            }
        } else {
            m_last.advance(m_out);
            for (const SimulatedRequest& request : m_out) {
                end(request, now);
            }
        }
    }

    void arrive(SimulatedRequest request, double now) {
        if (request.prompt + request.output > m_last.longest() || request.prompt > first().longest()) {
            m_recorder.turnAway();
            m_ended += 1;
        } else {
            first().receive(std::move(request), now);
        }
        if (!m_isClosed) {
            addArrival(now);
        }
    }

    void handOver(SimulatedRequest request, double now) {
        if (request.output <= 1) {
            end(request, now);
            return;
        }
        request.pieces.clear();
        const double transfer = m_plan.prefill->transfer.value * request.prompt / m_plan.replica.request().prompt;
        m_travelling.emplace(now + transfer, std::move(request));
    }

    void end(const SimulatedRequest& request, double now) {
        m_recorder.finish(request, now);
        m_ended += 1;
        if (m_ended == m_warmUp) {
            m_recorder.restart(now);
        }
        if (m_isClosed) {
            addArrival(now + m_plan.replica.overhead().value);
        }
    }

    const ServingPlan& m_plan;
    const Case& m_job;
    const SimulationRun& m_run;
    bool m_isClosed;
    PerSecond m_rate;
    SimulatedPool m_last; ///< The pool that decodes.
    std::unique_ptr<SimulatedPool> m_prefill;
    Arrivals m_arrivals;
    Recorder m_recorder;
    Timed m_coming;
    Timed m_travelling;
    std::vector<SimulatedRequest> m_out;
    double m_total = 0;
    double m_warmUp = 0;
    double m_lastArrival = 0;
    double m_delay = 0;
    double m_made = 0;
    double m_ended = 0;
};

} // namespace

std::optional<Simulated> simulate(const ServingPlan& plan, const SimulationRun& run) {
    return Simulation(plan, run).run();
}

} // namespace rafter
