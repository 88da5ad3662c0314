#pragma once

#include "rafter/result.h"
#include "widgets/base/link_button.h"

namespace rafter {

class StudyView;

/// "Power at the chip ▾": a menu that asks `view` to change where the study counts power.
class ScopeChooser : public LinkButton {
    Q_OBJECT

public:
    explicit ScopeChooser(StudyView& view);
    void setScope(PowerScope scope);

private:
    QList<QAction*> m_choices;
};

} // namespace rafter
