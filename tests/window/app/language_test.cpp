#include "app/window/language.h"
#include "study/edits.h"
#include "widgets/base/text.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class LanguageTest : public testing::Test {
protected:
    void TearDown() override { ASSERT_TRUE(useLanguage("en")); }
};

TEST_F(LanguageTest, AnEngineReasonIsTranslatedWithItsArguments) {
    const QTemporaryDir folder;
    QFile source(folder.filePath("rafter_de.ts"));
    ASSERT_TRUE(source.open(QFile::WriteOnly));
    source.write(R"(<TS version="2.1" language="de"><context><name>rafter::Message</name><message>
        <source>The board holds up to %1 cards. Remove one first.</source>
        <translation>Mehr als %1 Karten passen nicht.</translation></message></context></TS>)");
    source.close();
    ASSERT_EQ(QProcess::execute(RAFTER_LRELEASE, {"-silent", source.fileName()}), 0);

    const Message reason = withCard({.cards = std::vector<Card>(kMaxCards)}, "nvidia-l4").error();
    ASSERT_TRUE(useLanguage("de", folder.path()));
    EXPECT_EQ(toText(reason), "Mehr als 8 Karten passen nicht.");
}

TEST_F(LanguageTest, NumbersAndQtsOwnWordsFollowTheLanguage) {
    ASSERT_TRUE(useLanguage("de"));
    EXPECT_EQ(toText(3350 * kGigabytePerSecond), "3,35 TB/s");
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
}

TEST_F(LanguageTest, AnUnknownCodeIsBadInput) {
    EXPECT_THAT(useLanguage("klingonese").error().render(), testing::HasSubstr("klingonese"));
}

} // namespace
} // namespace rafter
