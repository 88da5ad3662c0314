cmake_minimum_required(VERSION 3.25)
project(Rafter VERSION 0.1.0 DESCRIPTION "Compare ML hardware by what it achieves" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/toolchain_options.cmake)
include(cmake/folder_sources.cmake)
include(CTest)

add_subdirectory(engine)
add_subdirectory(widgets)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
