#pragma once

#include "widgets/base/background_job.h"
#include "widgets/report/report_pages.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QPlainTextEdit;

namespace rafter {

class Label;
class PagePreview;

/// Picks a report's sections and paper, edits its title, author and notes, previews the pages, and saves or prints
/// them.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once; the pages follow. `known` may lag behind the study, and saves estimating what has not changed.
    ReportDialog(Study study, std::shared_ptr<const Evaluation> known, QWidget* parent = nullptr);

    /// The study with the title, author and notes as they were typed here.
    [[nodiscard]] Study withTexts(Study study) const;
    /// Null while they lag behind the controls.
    [[nodiscard]] std::shared_ptr<const ReportPages> pages() const;
    /// Empty until a file has been written.
    [[nodiscard]] const QString& savedPath() const { return m_savedPath; }

    /// Asks first if the study could not keep the texts.
    void done(int result) override;

private:
    QLayout* makeFields();
    QLayout* makeSectionBoxes();
    QLayout* makeButtons();
    void layOutPages();
    void showPages(const Report& report);
    void goOn();
    void save();
    void print();

    Study m_study;
    std::shared_ptr<const Evaluation> m_known;
    ReportOptions m_options;
    std::shared_ptr<const ReportPages> m_pages;
    QString m_savedPath;
    void (ReportDialog::*m_chosen)() = nullptr; ///< What a button asked for, until the pages are ready for it.
    QTimer m_pause;                             ///< Lets typing end before the pages follow.
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_notes;
    Label* m_count;
    PagePreview* m_preview;
    BackgroundJob m_job;
};

} // namespace rafter
