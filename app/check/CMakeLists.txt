add_executable(rafter-check-catalogs main.cpp)
target_link_libraries(rafter-check-catalogs PRIVATE rafter_engine)

# Runs again when a built-in file changes.
get_target_property(embedded rafter_engine RAFTER_EMBEDDED_FILES)
add_custom_command(OUTPUT catalogs.checked
    COMMAND rafter-check-catalogs
    COMMAND "${CMAKE_COMMAND}" -E touch catalogs.checked
    DEPENDS ${embedded}
    COMMENT "Checking the catalogs")
add_custom_target(check_catalogs ALL DEPENDS catalogs.checked)
