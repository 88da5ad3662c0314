#pragma once

#include "lessons/lesson.h"
#include "study/evaluation.h"

namespace rafter {

/// A figure that the editor offers, in the unit that its label gives.
struct OfferedFigure {
    std::string_view name;
    Message label;
    bool moreIsBetter = true;
};

const std::vector<OfferedFigure>& offeredFigures();

struct GoalDraft {
    std::size_t figure = 0; ///< Into offeredFigures().
    double limit = 0;
};

/// A task as the editor holds it. Its boards are the teacher's own, as they were captured.
struct TaskDraft {
    enum class Kind {
        Factor, ///< Predict how many times the figure changes.
        Number, ///< Predict the figure.
        Winner, ///< Predict the card with the best figure.
        Challenge,
    };

    std::string title;
    std::string text;
    std::string question; ///< Each of these two gets a plain one where it is empty.
    std::string reveal;
    std::string reason;
    std::vector<std::string> hints;
    Study before;
    std::optional<Study> after; ///< With the change made; a challenge's solution.
    std::string view;
    Kind kind = Kind::Factor;
    Key card = 0;
    std::size_t figure = 0;
    std::vector<GoalDraft> goals;
};

struct LessonDraft {
    std::string id;
    std::string title;
    std::string summary;
    bool isAssignment = false;
    std::vector<TaskDraft> tasks;
    std::string earlierText; ///< Of a file that the tasks are added to, which then gives all but those.
};

/// The lesson's file, with the texts that it makes up in that wording. The message says what a task still lacks.
Expected<std::string> lessonText(const LessonDraft& draft, const Wording& wording = {});

/// A goal that the task's solution meets with a little room, on its card. Nothing where that has no such figure.
std::optional<double> limitNear(const Evaluation& solution, Key card, std::size_t figure);

} // namespace rafter
