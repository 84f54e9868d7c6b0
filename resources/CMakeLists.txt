# The application's icon, and those of Bootstrap Icons that icons.txt names, with their licence.
cairn_fetch_archive(bootstrap-icons 1.10.3
    ac4093a87160d44c07691f144ab9ab6adf06fdc44afb23428dcebe5a9120e7a1 bootstrap)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons.txt)
file(READ icons.txt names)
string(REGEX MATCHALL "[a-z0-9-]+" icons "${names}")
list(TRANSFORM icons REPLACE ".+" "${bootstrap}/icons/\\0.svg")

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(cairn_resources STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(cairn_resources PRIVATE Qt6::Core)
qt6_add_resources(cairn_resources application PREFIX / FILES cairn.svg)
qt6_add_resources(cairn_resources bootstrap
    PREFIX /bootstrap BASE "${bootstrap}" FILES ${icons} "${bootstrap}/LICENSE.md")

# A library of its own, since the command line needs the demo but no icons.
file(GLOB_RECURSE demo RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS demo/*)
add_library(cairn_demo_files STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(cairn_demo_files PRIVATE Qt6::Core)
qt6_add_resources(cairn_demo_files demo PREFIX / FILES ${demo})

# The page that `serve --assistant` gives its visitors.
add_library(cairn_assistant_page STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(cairn_assistant_page PRIVATE Qt6::Core)
qt6_add_resources(cairn_assistant_page assistant PREFIX /
    FILES assistant/index.html assistant/page.css assistant/page.js assistant/words.js)

add_library(cairn_report_style STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(cairn_report_style PRIVATE Qt6::Core)
qt6_add_resources(cairn_report_style report PREFIX / FILES report.css)
