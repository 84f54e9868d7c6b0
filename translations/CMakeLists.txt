# cairn_en.ts holds only the English plural forms. `.ci/translations --update` refreshes both files.
set(catalogues "")
foreach(language IN ITEMS en pt_BR)
    set(source "${CMAKE_CURRENT_SOURCE_DIR}/cairn_${language}.ts")
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/cairn_${language}.qm")
    add_custom_command(OUTPUT "${catalogue}"
        COMMAND Qt6::lrelease -silent "${source}" -qm "${catalogue}" DEPENDS "${source}" VERBATIM)
    list(APPEND catalogues "${catalogue}")
endforeach()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(cairn_translations STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(cairn_translations PRIVATE Qt6::Core)
qt6_add_resources(cairn_translations translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
