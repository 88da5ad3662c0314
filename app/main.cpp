#include "app/window/launch.h"

int main(int argc, char** argv) {
    return rafter::launch(argc, argv);
}
