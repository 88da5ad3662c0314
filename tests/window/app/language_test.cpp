#include "app/window/language.h"
#include "app/window/language_switch.h"
#include "study/edits.h"
#include "widgets/base/number_field.h"
#include "widgets/base/text.h"
#include "widgets/report/export.h"

#include <QApplication>
#include <QPointer>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class LanguageTest : public testing::Test {
protected:
    void TearDown() override {
        QSettings().clear();
        ASSERT_TRUE(useLanguage("en"));
    }

    static std::string shown(const char* code, Amount amount) {
        EXPECT_TRUE(useLanguage(code));
        return toText(amount).replace(QChar::Nbsp, ' ').toStdString();
    }

    /// Nothing if the field refuses the text.
    static std::optional<double> typed(const char* code, const QString& text) {
        EXPECT_TRUE(useLanguage(code));
        NumberField field;
        std::optional<double> value;
        QObject::connect(&field, &NumberField::edited, [&](std::optional<double> edited) { value = edited; });
        field.insert(text);
        QTest::keyClick(&field, Qt::Key_Return);
        return value;
    }

    static void chooseLanguage(const LanguageSwitch& shell, const QString& name) {
        const QPointer<MainWindow> before(&shell.window());
        for (QAction* action : before->findChildren<QAction*>()) {
            if (action->text().startsWith(name)) {
                action->trigger();
            }
        }
        ASSERT_TRUE(QTest::qWaitFor([&] { return before.isNull(); }, 60000));
    }
};

TEST_F(LanguageTest, AnEngineReasonIsTranslatedWithItsArguments) {
    const Message reason = withCard({.cards = std::vector<Card>(kMaxCards)}, "nvidia-l4").error();
    ASSERT_TRUE(useLanguage("de"));
    EXPECT_THAT(toText(reason).toStdString(), testing::HasSubstr("bis zu 8 Karten"));
}

TEST_F(LanguageTest, QtsOwnWordsFollowTheLanguage) {
    for (const auto& [code, cancel] : {std::pair{"de_AT", "Abbrechen"}, {"es_MX", "Cancelar"}, {"zh-Hans", "取消"}}) {
        ASSERT_TRUE(useLanguage(code));
        EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(), cancel);
    }
}

TEST_F(LanguageTest, TheFirstLanguageThatRafterHasIsUsedWhateverItsRegion) {
    EXPECT_EQ(bestLanguage({"de-AT"}), "de");
    EXPECT_EQ(bestLanguage({"es-419"}), "es");
    EXPECT_EQ(bestLanguage({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(bestLanguage({"zh-TW"}), "en");
    EXPECT_EQ(bestLanguage({"fr-CH", "de-CH", "en"}), "de");
    EXPECT_EQ(bestLanguage({"en-GB", "de-DE"}), "en");
    EXPECT_EQ(bestLanguage({"C"}), "en");
}

TEST_F(LanguageTest, AnUnknownCodeIsBadInput) {
    EXPECT_THAT(useLanguage("klingonese").error().render(), testing::HasSubstr("klingonese"));
}

TEST_F(LanguageTest, NumbersAreWrittenTheLocalWay) {
    EXPECT_EQ(shown("de", 3350 * kGigabytePerSecond), "3,35 TB/s");
    EXPECT_EQ(shown("es_MX", 3350 * kGigabytePerSecond), "3.35 TB/s");
    EXPECT_EQ(shown("de", {8.03e9, Unit::Compact}), "8,03 Mrd.");
    EXPECT_EQ(shown("es", {8.03e9, Unit::Compact}), "8,03 mil M");
    EXPECT_EQ(shown("zh_CN", {8.03e9, Unit::Compact}), "80.3亿");
    EXPECT_EQ(shown("zh_CN", {15e12, Unit::Compact}), "15万亿");
    EXPECT_EQ(shown("zh_CN", {2048, Unit::Compact}), "2,050");
    EXPECT_EQ(shown("de", Dollars(-1.2e6)), "−1,2 Mio. $");
    EXPECT_EQ(shown("de", {0.61, Unit::Percent}), "61 %");
}

TEST_F(LanguageTest, NumbersAreTypedTheLocalWay) {
    EXPECT_EQ(typed("de", "1.500,5"), 1500.5);
    EXPECT_EQ(typed("de", "1,5 mrd"), 1.5e9);
    EXPECT_EQ(typed("de", "8k"), 8000);
    EXPECT_EQ(typed("es", "2 k"), 2000);
    EXPECT_EQ(typed("es", "2 mil M"), 2e9);
    EXPECT_EQ(typed("zh_CN", "１。５万"), 15000);
    EXPECT_EQ(typed("zh_CN", "8B"), 8e9);
    EXPECT_EQ(typed("de", "3.35"), std::nullopt);
    EXPECT_EQ(typed("de", "8B"), std::nullopt);
    EXPECT_EQ(typed("es", "15T"), std::nullopt);
}

TEST_F(LanguageTest, WhatAFieldShowsCanBeTypedBack) {
    for (const Language& language : languages()) {
        for (const double value : {0.25, 1024.0, 2.5e6, 1234567.0, 7e9, 1.5e13}) {
            ASSERT_TRUE(useLanguage(language.code));
            EXPECT_EQ(typed(language.code, NumberField::textOf(value)), value) << language.code;
        }
    }
}

TEST_F(LanguageTest, ACsvFileIsTheSameInEveryLanguage) {
    const QTemporaryDir folder;
    const auto evaluation = evaluate(withItem({}, DeviceItem{builtInDevice("nvidia-l4")}, {}, {}).value());
    std::set<QByteArray> contents;
    for (const Language& language : languages()) {
        QFile file(folder.filePath("results.csv"));
        ASSERT_TRUE(useLanguage(language.code));
        ASSERT_TRUE(exportStudy(*evaluation, file.fileName()));
        ASSERT_TRUE(file.open(QFile::ReadOnly));
        contents.insert(file.readAll());
    }
    EXPECT_EQ(contents.size(), 1);
}

TEST_F(LanguageTest, TheMenuSwitchesAtOnceKeepsTheWorkAndIsRemembered) {
    const LanguageSwitch shell("en");
    ASSERT_TRUE(shell.window().files().open("example:chat-service"));
    const Study opened = shell.window().document().study();
    shell.window().document().addToBoard(DeviceItem{builtInDevice("nvidia-l4")});
    const Study edited = shell.window().document().study();
    shell.window().evaluator().pinBaseline(edited.cards.front().key);
    ASSERT_TRUE(QTest::qWaitFor([&] { return shell.window().evaluation()->baseline != nullptr; }, 60000));

    chooseLanguage(shell, "Deutsch");
    Document& document = shell.window().document();
    EXPECT_EQ(shell.window().tabs().tabText(0), "Übersicht");
    EXPECT_TRUE(document.study() == edited);
    EXPECT_TRUE(document.isModified());
    EXPECT_NE(shell.window().evaluation()->baseline, nullptr);
    document.undoStack().undo();
    EXPECT_TRUE(document.study() == opened);
    EXPECT_FALSE(document.isModified());

    ASSERT_TRUE(useLanguage("en"));
    ASSERT_TRUE(useLanguage({}));
    EXPECT_EQ(toText(Message::tr("Does not fit")), "Passt nicht");
}

} // namespace
} // namespace rafter
