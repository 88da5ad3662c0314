add_library(rafter_window STATIC)
rafter_add_folders(rafter_window .)
set_target_properties(rafter_window PROPERTIES AUTOMOC ON)
target_compile_definitions(rafter_window PRIVATE RAFTER_VERSION="${PROJECT_VERSION}")
target_link_libraries(rafter_window PUBLIC rafter_widgets)

add_executable(rafter ../main.cpp)
set_target_properties(rafter PROPERTIES UNITY_BUILD ON)
target_link_libraries(rafter PRIVATE rafter_window)
add_dependencies(rafter check_catalogs)

include(GNUInstallDirs)
install(TARGETS rafter)
install(FILES "${PROJECT_SOURCE_DIR}/resources/desktop/rafter.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${PROJECT_SOURCE_DIR}/resources/desktop/rafter.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/rafter.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
