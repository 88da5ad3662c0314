#pragma once

#include "app/window/document.h"
#include "widgets/base/background_job.h"

namespace rafter {

/// Keeps an evaluation of the document's study up to date, off the UI thread.
class Evaluator : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void(std::shared_ptr<const Evaluation>)>;

    explicit Evaluator(const Document& document);

    /// Never null. While edits come faster than results it lags a little behind the document.
    [[nodiscard]] const std::shared_ptr<const Evaluation>& evaluation() const { return m_evaluation; }
    /// What was shown before the last undo step; null if that step changed the board or the current workload.
    [[nodiscard]] const std::shared_ptr<const Evaluation>& before() const { return m_before; }
    void forgetBefore();
    [[nodiscard]] bool isSettled() const { return m_evaluation->study == m_document.study(); }
    /// Goes on with the results of the study as it is now, whatever is edited meanwhile: at once if they are known,
    /// else when they arrive.
    void withResults(const Then& then);
    /// Whether withResults() still owes an answer.
    [[nodiscard]] bool owesResults() const { return m_owed > 0; }
    /// Shows results that were worked out elsewhere, with their baseline. If they lag, newer ones follow.
    void adopt(const std::shared_ptr<const Evaluation>& known);

    /// Keeps this card's results for the study as it is now, to show changes against.
    void pinBaseline(Key card);
    void clearBaseline();

signals:
    void evaluated();

private:
    [[nodiscard]] BackgroundJob::Work evaluating(Then then) const;
    void start();
    void publish(const std::shared_ptr<const Evaluation>& evaluation);

    const Document& m_document;
    std::shared_ptr<const Evaluation> m_evaluation = std::make_shared<Evaluation>();
    std::shared_ptr<const Evaluation> m_before;
    std::shared_ptr<const Evaluation> m_nextBefore; ///< It takes that place with the results of the step.
    std::shared_ptr<const CardEvaluation> m_baseline;
    int m_baselineRequests = 0; ///< Tells a pin that waited whether it is still wanted.
    int m_owed = 0;
    BackgroundJob m_job;
};

} // namespace rafter
