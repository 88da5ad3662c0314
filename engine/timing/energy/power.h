#pragma once

#include "hardware/device.h"
#include "hardware/parameter.h"
#include "timing/tally.h"

namespace rafter {

/// One chip's mean draw over a stretch of its time: idle power, plus terms for being busy, multiplying and
/// reading memory, which level off at the rated limit.
Watts chipPower(const Tally& tally, const Device& device, const Profile& profile, double clock);

/// From one chip's draw to that of `devices` of them with their hosts, outside a data centre.
PowerDraw powerDraw(Watts chip, Watts host, double devices);
/// Sets each power at the facility. An estimate takes the usual PUE for its own devices; whoever costs the result
/// then applies that of its fleet, so that watts and electricity bill agree.
void applyPue(Result& result, double pue);

/// The rest of the system, for one device.
Watts busyHostPower(const Device& device, const Profile& profile);
Watts idleHostPower(const Device& device, const Profile& profile);

} // namespace rafter
