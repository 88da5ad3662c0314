#include "tests/engine/study/store/support.h"

namespace rafter {
namespace {

using testing::HasSubstr;

TEST_F(StudyFile, SaysWhatKindOfFileItIsInstead) {
    const std::string good = bytes();
    for (const auto& [content, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "plan.rafter: is empty"},
             {"%PDF-1.7", "is not a Rafter study"},
             {good.substr(0, 50), "is damaged"},
             {good.substr(0, good.size() / 2), "is damaged"},
             {good.substr(0, good.size() - 1), "is damaged"},
         }) {
        ASSERT_TRUE(writeFileAtomically(m_path, content));
        EXPECT_THAT(refusal(), HasSubstr(cause));
    }
    EXPECT_THAT(openStudy(m_folder / "absent.rafter").error().render(), HasSubstr("no such file"));
    EXPECT_THAT(openStudy(m_folder).error().render(), HasSubstr("cannot be read"));
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(StudyFile, RefusesAWrongDatabaseWithItsCause) {
    const std::string good = bytes();
    for (const auto& [sql, cause] : std::vector<std::pair<std::string, std::string>>{
             {"PRAGMA application_id = 0", "another program's database"},
             {"PRAGMA user_version = 2", "newer Rafter, in format 2"},
             {"DROP TABLE cards", "no such table: cards"},
             {"DROP TABLE cards; CREATE VIEW cards(key, style, rowid) AS "
              "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i, i FROM n",
              "view, trigger or computed table (“cards”)"},
             {"CREATE TRIGGER wipe AFTER INSERT ON cards BEGIN DELETE FROM inputs; END", "(“wipe”)"},
             {"ALTER TABLE cards ADD COLUMN big AS (zeroblob(900000000))", "(“cards”)"},
             {"UPDATE inputs SET value = -4 WHERE field = 'demand'", "demand: must be"},
             {"UPDATE inputs SET value = 9e999 WHERE field = 'demand'", "demand: must be a number"},
             {"UPDATE inputs SET value = 7 WHERE field = 'workload'", "workload: must be one of"},
             {"UPDATE inputs SET value = 'h1000' WHERE field = 'device'", "unknown device “h1000”"},
             {"UPDATE inputs SET card = 9 WHERE field = 'device'", "there is no card 9"},
             {"INSERT INTO inputs VALUES (1, 1, 'model', 'gpt2')", "wrong part"},
             {"UPDATE cards SET style = 8 WHERE key = 1", "style of its own"},
             {"UPDATE cards SET key = 1", "used twice"},
             {"UPDATE cards SET key = 1e18", "must be at most"},
             {"UPDATE assignments SET workload = 5", "there is no workload 5"},
             {"UPDATE properties SET value = 5 WHERE key = 'current'", "there is no workload 5"},
             {"INSERT INTO assumptions VALUES ('pue', 'high')", "must be a number, found “high”"},
             {"INSERT INTO devices VALUES ('mine', 'id = ')", "its table “devices”"},
         }) {
        ASSERT_TRUE(writeFileAtomically(m_path, good));
        edit(sql);
        EXPECT_THAT(refusal(), HasSubstr(cause)) << sql;
    }
}

TEST_F(StudyFile, ADamagedByteGivesAStudyOrAMessage) {
    const std::string good = bytes();
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 100;) {
        std::string damaged = good;
        // The board lies in the first part. Unused space is all zeros, and changing it shows nothing.
        if (char& byte = damaged[random() % (round % 2 == 0 ? good.size() : good.size() / 4)]; byte != 0) {
            byte = static_cast<char>(random());
            ASSERT_TRUE(writeFileAtomically(m_path, damaged));
            const std::string said = refusal();
            EXPECT_THAT(said, testing::AnyOf("it opens", HasSubstr("plan.rafter: ")));
            refused += said == "it opens" ? 0 : 1;
            ++round;
        }
    }
    EXPECT_GT(refused, 0);
}

} // namespace
} // namespace rafter
