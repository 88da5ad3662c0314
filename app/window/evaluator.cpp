#include "app/window/evaluator.h"

#include "views/ghost.h"

namespace rafter {
namespace {

std::shared_ptr<const Evaluation> withBaseline(const std::shared_ptr<const Evaluation>& evaluation,
                                               const std::shared_ptr<const CardEvaluation>& baseline) {
    if (evaluation->baseline == baseline) {
        return evaluation;
    }
    auto pinned = std::make_shared<Evaluation>(*evaluation);
    pinned->baseline = baseline;
    return pinned;
}

} // namespace

Evaluator::Evaluator(const Document& document) : m_document(document) {
    connect(&document, &Document::studyChanged, this, &Evaluator::start);
    connect(&document, &Document::replaced, this, [this] {
        m_job.discard();
        m_before = m_nextBefore = nullptr;
        m_baseline = nullptr;
        ++m_baselineRequests;
    });
    connect(&document, &Document::stepBegins, this, [this] { m_nextBefore = m_evaluation; });
}

void Evaluator::forgetBefore() {
    m_nextBefore = nullptr;
    publish(m_evaluation);
}

void Evaluator::withResults(const Then& then) {
    if (isSettled()) {
        then(m_evaluation);
        return;
    }
    // A job of its own, which later edits do not cancel.
    auto* job = new BackgroundJob(this);
    ++m_owed;
    job->start(evaluating([this, job, then, baseline = m_baseline](const auto& evaluation) {
        job->deleteLater();
        --m_owed;
        then(withBaseline(evaluation, baseline));
    }));
}

void Evaluator::adopt(const std::shared_ptr<const Evaluation>& known) {
    m_job.discard();
    m_baseline = known->baseline;
    publish(known);
    if (!isSettled()) {
        start();
    }
}

void Evaluator::pinBaseline(Key card) {
    withResults([this, card, request = ++m_baselineRequests](const auto& evaluation) {
        const auto found =
            std::ranges::find(evaluation->cards, card, [](const CardEvaluation& held) { return held.card.key; });
        if (request == m_baselineRequests && found != evaluation->cards.end()) {
            m_baseline = std::make_shared<CardEvaluation>(*found);
            publish(m_evaluation);
        }
    });
}

void Evaluator::clearBaseline() {
    ++m_baselineRequests;
    m_baseline = nullptr;
    publish(m_evaluation);
}

BackgroundJob::Work Evaluator::evaluating(Then then) const {
    return [then = std::move(then), study = m_document.study(),
            previous = m_evaluation](const BackgroundJob::Cancelled& cancelled) {
        return [then, evaluation = evaluate(study, cancelled, previous.get())] {
            if (evaluation) {
                then(evaluation);
            }
        };
    };
}

void Evaluator::start() {
    m_job.start(evaluating([this](const auto& evaluation) { publish(evaluation); }));
}

void Evaluator::publish(const std::shared_ptr<const Evaluation>& evaluation) {
    m_evaluation = withBaseline(evaluation, m_baseline);
    m_before = m_nextBefore && isEditOf(*m_evaluation, *m_nextBefore) ? m_nextBefore : nullptr;
    emit evaluated();
}

} // namespace rafter
