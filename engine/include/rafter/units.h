#pragma once

#include <compare>

namespace rafter {

/// A number with a dimension: powers of bytes, operations, seconds, joules and dollars. Always in base units.
template <int B, int O, int S, int J, int D>
struct Quantity {
    double value = 0;

    constexpr Quantity() = default;
    constexpr explicit Quantity(double amount) : value(amount) {}

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.value + b.value); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.value - b.value); }
    friend constexpr Quantity operator*(Quantity a, double b) { return Quantity(a.value * b); }
    friend constexpr Quantity operator*(double a, Quantity b) { return Quantity(a * b.value); }
    friend constexpr Quantity operator/(Quantity a, double b) { return Quantity(a.value / b); }
    friend constexpr auto operator/(double a, Quantity b) { return Quantity<-B, -O, -S, -J, -D>(a / b.value); }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
    constexpr Quantity& operator*=(double factor) { return *this = *this * factor; }

    template <int B2, int O2, int S2, int J2, int D2>
    constexpr auto operator*(Quantity<B2, O2, S2, J2, D2> other) const {
        return typed<B + B2, O + O2, S + S2, J + J2, D + D2>(value * other.value);
    }
    template <int B2, int O2, int S2, int J2, int D2>
    constexpr auto operator/(Quantity<B2, O2, S2, J2, D2> other) const {
        return typed<B - B2, O - O2, S - S2, J - J2, D - D2>(value / other.value);
    }

private:
    template <int B3, int O3, int S3, int J3, int D3>
    static constexpr auto typed(double amount) {
        if constexpr (B3 == 0 && O3 == 0 && S3 == 0 && J3 == 0 && D3 == 0) {
            return amount;
        } else {
            return Quantity<B3, O3, S3, J3, D3>(amount);
        }
    }
};

using Bytes = Quantity<1, 0, 0, 0, 0>;
using Operations = Quantity<0, 1, 0, 0, 0>; ///< One multiply-add is two.
using Seconds = Quantity<0, 0, 1, 0, 0>;
using Joules = Quantity<0, 0, 0, 1, 0>;
using Dollars = Quantity<0, 0, 0, 0, 1>;
using PerSecond = Quantity<0, 0, -1, 0, 0>;
using BytesPerSecond = Quantity<1, 0, -1, 0, 0>;
using OpsPerSecond = Quantity<0, 1, -1, 0, 0>;
using Watts = Quantity<0, 0, -1, 1, 0>;
using DollarsPerSecond = Quantity<0, 0, -1, 0, 1>;

inline constexpr Bytes kMegabyte{1e6};
inline constexpr Bytes kGigabyte{1e9};
inline constexpr BytesPerSecond kGigabytePerSecond{1e9};
inline constexpr OpsPerSecond kTops{1e12};
inline constexpr Seconds kMicrosecond{1e-6};
inline constexpr Seconds kMillisecond{1e-3};
inline constexpr Seconds kHour{3600};
inline constexpr Seconds kDay{86400};
inline constexpr Seconds kWeek{7 * 86400};
inline constexpr Seconds kYear{365 * 86400};
inline constexpr Watts kKilowatt{1000};
inline constexpr Joules kKilowattHour{3.6e6};

} // namespace rafter
