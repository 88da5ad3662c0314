#pragma once

#include "rafter/message.h"
#include "widgets/base/panel.h"

class QAbstractButton;
class QHBoxLayout;
class QMenu;

namespace rafter {

class DataTableView;
struct DataTable;

/// What the panels of charts and tables share: notes under the content, controls, and a menu of exports.
class ViewPanel : public Panel {
    Q_OBJECT

public:
    /// Goes to the right of the title.
    void addControl(QWidget* control);
    /// In a short panel, the notes then go behind a sign beside the title.
    void allowFoldedNotes() { m_mayFoldNotes = true; }

protected:
    explicit ViewPanel(QWidget* parent);

    void setContent(QWidget* content);
    /// Without content, the notes take its place.
    void setTexts(const Message& title, const Message& finding, const std::vector<Message>& notes, bool hasContent);
    [[nodiscard]] QMenu& menu() const { return *m_menu; }
    /// Adds a button that shows this table in place of the content. It is asked for only while it is shown.
    void offerTable(std::function<DataTable()> source);
    /// Adds an action that asks for a file, writes it and reports a failure.
    void addSaveAction(const QString& text, const QString& suffix, const std::function<QByteArray()>& bytes);

    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QAbstractButton* makeEnlargeButton();
    void showContent();
    void showFinding();
    void showNotes();

    QHBoxLayout* m_controls;
    QMenu* m_menu;
    QWidget* m_menuButton;
    QWidget* m_content = nullptr;
    QAbstractButton* m_tableButton = nullptr;
    DataTableView* m_table = nullptr;
    std::function<DataTable()> m_tableSource;
    Label* m_notes;
    Label* m_placeholder;
    Label* m_notesSign;
    QString m_findingText;
    QString m_notesText;
    bool m_mayFoldNotes = false;
};

/// Asks where to save; empty if the user declines.
QString askSavePath(QWidget* parent, const QString& name, const QString& suffix);
void showExportFailure(QWidget* parent, const Message& cause);

} // namespace rafter
