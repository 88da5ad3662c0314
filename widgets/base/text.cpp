#include "widgets/base/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace rafter {

Wording userWording() {
    const QLocale locale;
    const bool grouped = !locale.numberOptions().testFlag(QLocale::OmitGroupSeparator) || locale == QLocale::c();
    return {.translate =
                [](const std::string& english) {
                    return QCoreApplication::translate("rafter::Message", english.c_str()).toStdString();
                },
            .decimalPoint = locale.decimalPoint().toStdString(),
            .groupSeparator = grouped ? locale.groupSeparator().toStdString() : ""};
}

QString toText(const Message& message) {
    return QString::fromStdString(message.render(userWording()));
}

QString toText(Amount amount) {
    return QString::fromStdString(formatAmount(amount, userWording()));
}

QString nameText(const std::string& name) {
    return toText(Message::fromCatalog(name));
}

} // namespace rafter
