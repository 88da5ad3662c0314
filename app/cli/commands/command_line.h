#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace rafter::cli {

/// All of rafter-cli: takes the arguments after the program's name and returns the exit status.
int runCommandLine(std::vector<std::string> arguments, std::ostream& out, std::ostream& err);

} // namespace rafter::cli
