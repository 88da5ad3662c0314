find_package(Qt6 REQUIRED COMPONENTS LinguistTools GLOBAL)

file(GLOB languages CONFIGURE_DEPENDS rafter_*.ts)
if(languages)
    qt_add_lrelease(rafter_window TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled)
    qt_add_resources(rafter_window translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES ${compiled})
endif()

set(template "${CMAKE_CURRENT_BINARY_DIR}/template.ts")
set(collect "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${template}"
    "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" "-DLCONVERT=$<TARGET_FILE:Qt6::lconvert>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/collect_texts.cmake")
set(merge "")
if(languages)
    set(merge COMMAND Qt6::lupdate -locations none "${template}" -ts ${languages})
endif()
add_custom_target(translations COMMAND ${collect} ${merge} COMMENT "Collecting the texts to translate" VERBATIM)

if(BUILD_TESTING)
    add_test(NAME Translations.CollectsEveryKindOfText COMMAND ${collect})
endif()
