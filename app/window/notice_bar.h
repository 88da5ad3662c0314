#pragma once

#include "widgets/base/label.h"

#include <functional>

namespace rafter {

/// Messages under the header that stay until they are closed or acted on, and never block the window.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Offer {
        QString text;
        std::function<void()> run;
    };

    NoticeBar();

    /// Takes the place of any notice on the same topic.
    void post(const QString& topic, const QString& text, Tone tone = Tone::Normal,
              const std::vector<Offer>& offers = {});
    void withdraw(const QString& topic);
    /// Empty if there is no notice on that topic.
    [[nodiscard]] QString text(const QString& topic) const;

private:
    QHash<QString, QWidget*> m_notices;
};

} // namespace rafter
