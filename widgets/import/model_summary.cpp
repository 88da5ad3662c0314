#include "widgets/import/model_summary.h"

#include "widgets/base/label.h"
#include "widgets/base/text.h"
#include "widgets/import/import_dialog.h"

#include <QBoxLayout>

namespace rafter {
namespace {

QWidget* makeFigures(const std::vector<ImportView::Figure>& figures) {
    constexpr int kColumns = 3;
    auto* frame = new QFrame;
    frame->setProperty("role", "inset");
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(8);
    int place = 0;
    for (const ImportView::Figure& figure : figures) {
        auto* cell = new QVBoxLayout;
        cell->setSpacing(0);
        cell->addWidget(new Label(toText(figure.label), TextRole::Small, Tone::Muted));
        cell->addWidget(new Label(toText(figure.value), TextRole::Heading));
        grid->addLayout(cell, place / kColumns, place % kColumns);
        grid->setColumnStretch(place++ % kColumns, 1);
    }
    return frame;
}

} // namespace

QWidget* makeModelSummary(const ImportView& view) {
    auto* summary = new QWidget;
    auto* column = new QVBoxLayout(summary);
    column->setContentsMargins({});
    column->setSpacing(4);
    const auto addCaption = [&](const QString& caption) {
        column->addSpacing(8);
        column->addWidget(Label::caption(caption));
    };
    column->addWidget(makeFigures(view.figures));
    addCaption(ImportDialog::tr("Operators"));
    column->addWidget(Label::wrapped(toText(view.operators), TextRole::Small));
    addCaption(ImportDialog::tr("Assumptions"));
    for (const Message& assumption : view.assumptions) {
        column->addWidget(Label::wrapped(toText(assumption), TextRole::Small, Tone::Warning));
    }
    if (view.assumptions.empty()) {
        column->addWidget(Label::wrapped(ImportDialog::tr("Nothing had to be assumed."), TextRole::Small));
    }
    return summary;
}

} // namespace rafter
