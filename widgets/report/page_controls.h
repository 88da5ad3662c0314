#pragma once

#include "widgets/report/report_pages.h"

#include <functional>

class QDialog;
class QLayout;
class QWidget;

// What the dialogs that preview pages have in common.

namespace rafter {

QWidget* paperChooser(QPageSize::PageSizeId paper, const std::function<void(QPageSize::PageSizeId)>& chosen);
/// Close, Print… and Save PDF….
QLayout* pageButtons(QDialog& dialog, const std::function<void()>& print, const std::function<void()>& save);

/// Asks for a file, writes the PDF, and reports a failure. Returns the path, or nothing if no file was written.
QString askAndSavePdf(const ReportPages& report, const QString& name, QWidget* parent);
/// Shows the print dialog, prints the pages that it picks, and reports a failure.
void askAndPrint(const ReportPages& report, QWidget* parent);

} // namespace rafter
