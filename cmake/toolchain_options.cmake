# Warnings, and the tools that make a rebuild quick where they are installed.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE_PROGRAM}")
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # Nothing reads errno or the floating-point flags after arithmetic. Without them it is quicker, and no value changes.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG -fno-math-errno -fno-trapping-math")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold RAFTER_HAS_MOLD)
    if(RAFTER_HAS_MOLD AND NOT WIN32)
        add_compile_options(-ffunction-sections -fdata-sections)
        add_link_options(-fuse-ld=mold -Wl,--gc-sections)
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # When optimising, g++ 12 reports these falsely inside std::optional and std::string (GCC bugs 80635, 105329).
    # A folder's sources share one unit, so the linkage warning has nothing to find.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-subobject-linkage)
endif()

if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    add_compile_definitions(WIN32_LEAN_AND_MEAN)
    # As much stack as on Linux, which the readers' limits of depth are made for.
    add_link_options(-Wl,--stack,8388608 -s)
endif()

# Qt 6.4's moc cannot parse libstdc++'s <concepts> and <compare> when they come first; their include guards hide them.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)
