#include "units/text.h"

#include <gtest/gtest.h>

namespace rafter {

TEST(ParseNumber, ReadsNumbersAsPeopleTypeThem) {
    for (const auto& [text, number] : {std::pair{"1024", 1024.0},
                                       {" 1,024 ", 1024},
                                       {"1 024.5", 1024.5},
                                       {"1.1k", 1100},
                                       {"15T", 15e12},
                                       {"60%", 0.6},
                                       {"+2e3", 2000},
                                       {"-4", -4}}) {
        EXPECT_EQ(parseNumber(text).value_or(0), number) << text;
    }
    EXPECT_EQ(parseNumber("1,5", ',').value_or(0), 1.5);
    EXPECT_EQ(parseNumber("1.024,5", ',').value_or(0), 1024.5);
}

TEST(ParseNumber, RefusesWhatIsAmbiguousOrNoNumber) {
    for (const char* text : {"", "k", "nan", "inf", "1e999", "1,5", "0,500", "12 34", "4x", "1.2.3"}) {
        EXPECT_FALSE(parseNumber(text)) << text;
    }
}

TEST(NearestWord, FindsTyposAndParts) {
    const std::vector<std::string> ids{"hailo-8", "nvidia-h100-sxm", "nvidia-l4"};
    EXPECT_EQ(nearestWord("H100", ids), "nvidia-h100-sxm");
    EXPECT_EQ(nearestWord("nvidai-l4", ids), "nvidia-l4");
}

} // namespace rafter
