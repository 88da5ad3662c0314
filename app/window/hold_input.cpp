#include "app/window/hold_input.h"

#include <QCursor>
#include <QGuiApplication>

namespace rafter {

void holdInputWhile(const std::function<bool()>& busy) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    while (busy()) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
    QGuiApplication::restoreOverrideCursor();
}

} // namespace rafter
