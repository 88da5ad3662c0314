#include "rafter/message.h"

#include <gtest/gtest.h>

namespace rafter {

TEST(Message, FillsTypedArgumentsAndLeavesUsersTextAlone) {
    const Message inner = Message::tr("%1 of %2").with(141.1 * kGigabyte, 80 * kGigabyte);
    EXPECT_EQ(Message::tr("%1 needs %2 on %3").with("50%2 off", inner, 16384).render(),
              "50%2 off needs 141 GB of 80 GB on 16,384");
}

TEST(Message, FollowsTheWording) {
    const Wording german{[](const std::string&) { return "%2 bei %1"; }, ",", "."};
    EXPECT_EQ(Message::tr("%1 gives %2").with(BytesPerSecond(3.35e12), 4123.0).render(german), "4.120 bei 3,35 TB/s");
}

TEST(FormatAmount, KeepsTwoOrThreeDigitsWithTheRightUnit) {
    for (const auto& [amount, text] :
         std::vector<std::pair<Amount, std::string>>{{0.5612, "0.56"},
                                                     {Bytes(999.7e6), "1 GB"},
                                                     {Seconds(0.0123), "12.3 ms"},
                                                     {14 * kDay, "14 days"},
                                                     {Dollars(1.9), "$1.90"},
                                                     {Dollars(-230400), "−$230k"},
                                                     {Amount(0.45, Unit::Change), "+45%"},
                                                     {Watts(10200), "10.2 kW"},
                                                     {Amount(8.03e9, Unit::Compact), "8.03B"}}) {
        EXPECT_EQ(formatAmount(amount), text);
    }
}

} // namespace rafter
