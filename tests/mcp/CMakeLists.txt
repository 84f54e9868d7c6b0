# MCP from outside, with the official clients. The scripts are copied beside the packages that they
# import, which the first run installs.
find_program(CAIRN_NODE node)
find_program(CAIRN_NPM NAMES npm.cmd npm)

foreach(file IN ITEMS package.json package-lock.json clients.mjs conformance.mjs project.mjs)
    configure_file(${file} ${file} COPYONLY)
endforeach()

add_test(NAME mcppackages COMMAND "${CMAKE_COMMAND}" "-DNPM=${CAIRN_NPM}" -P "${CMAKE_CURRENT_SOURCE_DIR}/install.cmake")
set_tests_properties(mcppackages PROPERTIES FIXTURES_SETUP mcppackages TIMEOUT 600)

foreach(script IN ITEMS clients conformance)
    add_test(NAME mcp${script} COMMAND "${CAIRN_NODE}" ${script}.mjs "$<TARGET_FILE:cairn>")
    set_tests_properties(mcp${script} PROPERTIES FIXTURES_REQUIRED mcppackages TIMEOUT 600)
endforeach()
