#include "widgets/help/manual_browser.h"

#include "widgets/base/look.h"
#include "widgets/base/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace rafter {
namespace {

constexpr int kWidestPicture = 700;

void dressTable(QTextTable& table, const Theme& theme) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat rule = cell.format().toTableCellFormat();
        rule.setBottomBorder(1);
        rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        rule.setBottomBorderBrush(theme.border);
        cell.setFormat(rule);
    }
}

void dressWords(const QTextBlock& block, const Theme& theme) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        const QUrl target = QUrl("qrc:/manual/").resolved(format.anchorHref());
        if (format.isAnchor() && target.scheme() == "qrc" && !QFile::exists(':' + target.path())) {
            // It leads to a file of the source tree that is not part of the manual.
            format = {};
        } else if (format.isAnchor()) {
            format.setForeground(theme.accent);
            format.setFontUnderline(true);
        } else if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, theme.scaled(12));
            format.setBackground(theme.inset);
        } else {
            continue;
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void dressBlock(const QTextBlock& block, const Theme& theme) {
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(16);
        format.setBottomMargin(6);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(theme.inset);
        format.setNonBreakableLines(false);
    } else if (QTextCursor(block).currentTable() == nullptr) {
        format.setTopMargin(block.textList() != nullptr ? 3 : 8);
        format.setBottomMargin(format.topMargin());
    }
    QTextCursor(block).setBlockFormat(format);
}

} // namespace

std::vector<ManualEntry> manualEntries() {
    std::vector<ManualEntry> entries;
    for (const QFileInfo& page : QDir(":/manual").entryInfoList({"*.md"})) {
        QFile file(page.filePath());
        file.open(QFile::ReadOnly | QFile::Text);
        const QString markdown = QString::fromUtf8(file.readAll());
        entries.push_back({"qrc" + page.filePath(), markdown.section('\n', 0, 0).mid(2).remove('`'), markdown});
    }
    std::ranges::sort(entries, {}, [](const ManualEntry& entry) {
        return entry.url.fileName() == "user-guide.md" ? QString() : entry.title;
    });
    return entries;
}

ManualBrowser::ManualBrowser() {
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    followLook(this, [this] { dress(); });
}

QTextBlock ManualBrowser::headingFor(const QString& fragment) const {
    static const QRegularExpression kNotInFragments(R"([^\w\- ])");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(kNotInFragments).replace(' ', '-') == fragment) {
            return block;
        }
    }
    return {};
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
    QVariant data = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return data;
    }
    // A picture with a palette would be dithered back to that palette once it is scaled.
    const QImage whole = QImage::fromData(data.toByteArray()).convertToFormat(QImage::Format_RGB32);
    QImage picture = whole.scaledToWidth(qRound(std::min(whole.width(), kWidestPicture) * devicePixelRatioF()),
                                         Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    dress();
    // Qt's Markdown gives headings no anchors.
    if (const QTextBlock heading = headingFor(name.fragment()); heading.isValid()) {
        verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(heading).top()));
    }
}

void ManualBrowser::dress() {
    const Theme& theme = Theme::screen();
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table, theme);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block, theme);
        dressWords(block, theme);
    }
    edit.endEditBlock();
}

} // namespace rafter
