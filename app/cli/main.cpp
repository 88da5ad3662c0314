#include "commands/command_line.h"

#include <iostream>

int main(int argc, char** argv) {
    return rafter::cli::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr);
}
