#include "app/window/chart_features.h"
#include "app/window/launch.h"
#include "study/store.h"
#include "tests/window/support/window_fixture.h"

#include <QMessageBox>
#include <QProcess>
#include <QSplitter>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class FilesTest : public WindowTest {
protected:
    void retitle(const std::string& title) {
        window->document().edit(
            [&](Study study) {
                study.title = title;
                return study;
            },
            "Title");
    }

    static void answerNextQuestion(QMessageBox::StandardButton answer) {
        QTimer::singleShot(
            0, [answer] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click(); });
    }

    static QStringList copies() { return Recovery::folder().entryList({"*.rafter"}); }

    QString path = folder.filePath("étude 一.rafter");
};

TEST_F(FilesTest, ASavedStudyOpensAgainByADrop) {
    window->document().addToBoard(DeviceItem{builtInDevice("nvidia-l4")});
    const Study saved = study();
    ASSERT_TRUE(window->files().saveTo(path));
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(StudyFiles::recent().value(0), path);
    ASSERT_TRUE(window->files().startNew());

    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    drop(*window, {5, 5}, file);
    EXPECT_EQ(study().cards, saved.cards);
    EXPECT_EQ(study().workloads, saved.workloads);
    EXPECT_EQ(window->document().path(), path);
}

TEST_F(FilesTest, ADroppedCardReachesTheExportedPdf) {
    dropOnBoard({1, 1}, DeviceItem{builtInDevice("amd-mi300x")});
    ASSERT_TRUE(window->files().saveTo(path));
    const QString pdf = folder.filePath("report.pdf");
    ASSERT_EQ(exportWithoutWindow(path, pdf), 0);
    QProcess reader;
    reader.start("pdftotext", {pdf, "-"});
    ASSERT_TRUE(reader.waitForFinished());
    EXPECT_TRUE(reader.readAllStandardOutput().contains("MI300X"));
}

TEST_F(FilesTest, TheNoticeOfAnExportGoesWithTheNextEdit) {
    announceExport(*window, path);
    EXPECT_FALSE(window->notices().text("export").isEmpty());
    retitle("Mine");
    EXPECT_TRUE(window->notices().text("export").isEmpty());
}

TEST(ExportWithoutWindow, TellsBadInputFromAFailedWrite) {
    const QTemporaryDir folder;
    EXPECT_EQ(exportWithoutWindow("example:absent", folder.filePath("a.csv")), 2);
    EXPECT_EQ(exportWithoutWindow("example:chat-service", folder.filePath("a.docx")), 2);
    EXPECT_EQ(exportWithoutWindow("example:chat-service", folder.filePath("absent/a.csv")), 1);
}

TEST_F(FilesTest, AFailedOpenOrSaveSaysSoAndKeepsTheStudy) {
    EXPECT_FALSE(window->files().open(path));
    EXPECT_TRUE(window->notices().text("file").contains("étude"));
    EXPECT_EQ(study().cards.size(), 4U);
    retitle("Mine");
    EXPECT_FALSE(window->files().saveTo(folder.filePath("absent/a.rafter")));
    EXPECT_EQ(window->notices().text("file").count("not saved"), 1);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(FilesTest, ClosingAsksAboutUnsavedChanges) {
    ASSERT_TRUE(window->files().saveTo(path));
    retitle("Mine");
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    answerNextQuestion(QMessageBox::Save);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(openStudy(toPath(path)).value().study.title, "Mine");
}

TEST_F(FilesTest, AChangeOnDiskIsNoticedButOurOwnSaveIsNot) {
    ASSERT_TRUE(window->files().saveTo(path));
    ASSERT_TRUE(window->files().save());
    QTest::qWait(50);
    EXPECT_TRUE(window->notices().text("disk").isEmpty());
    ASSERT_TRUE(saveStudy({.title = "Theirs"}, toPath(path)));
    click(window->notices(), "Drop this version");
    EXPECT_EQ(study().title, "Theirs");
}

TEST_F(FilesTest, UnsavedWorkIsCopiedUntilItIsSaved) {
    retitle("Mine");
    ASSERT_TRUE(QTest::qWaitFor([] { return copies().size() == 1; }, kPatience));
    EXPECT_EQ(openStudy(toPath(Recovery::folder().filePath(copies()[0]))).value().study.title, "Mine");
    EXPECT_TRUE(MainWindow().notices().text("recovery").isEmpty()) << "a living window's copy is not abandoned";
    ASSERT_TRUE(window->files().saveTo(path));
    EXPECT_TRUE(copies().isEmpty());
}

TEST_F(FilesTest, AnAbandonedCopyIsRestoredAsUnsaved) {
    Recovery::folder().mkpath(".");
    ASSERT_TRUE(saveStudy({.title = "Lost"}, toPath(Recovery::folder().filePath("crashed.rafter"))));
    SetUp();
    click(window->notices(), "Restore");
    EXPECT_EQ(study().title, "Lost");
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(copies().size(), 1);
    EXPECT_TRUE(window->notices().text("recovery").isEmpty());
}

TEST_F(FilesTest, TheLayoutIsRemembered) {
    window->findChild<QSplitter*>()->setSizes({250, 800, 314});
    const int width = window->findChild<QSplitter*>()->sizes().front();
    ASSERT_TRUE(window->close());
    SetUp();
    EXPECT_EQ(window->findChild<QSplitter*>()->sizes().front(), width);
}

} // namespace
} // namespace rafter
