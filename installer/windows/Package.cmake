# For MSYS2, where the libraries stand beside the compiler.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH libraries)
install(FILES windows/cairn.ico DESTINATION .)
install(DIRECTORY "${libraries}/../share/licenses" DESTINATION ${docs_dir} OPTIONAL)

# windeployqt brings Qt and its plugins; CMake then finds whatever those and the programs load.
install(CODE "set(deploy \"$<TARGET_FILE:Qt6::windeployqt>\")")
install(CODE "set(libraries \"${libraries}\")")
install(CODE [[
    set(bin "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin")
    execute_process(COMMAND "${deploy}" --no-compiler-runtime "${bin}/cairn-desktop.exe"
        COMMAND_ERROR_IS_FATAL ANY)
    file(GLOB programs "${bin}/*.exe")
    file(GLOB plugins "${bin}/*/*.dll")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES "${libraries}"
        PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
        RESOLVED_DEPENDENCIES_VAR needed CONFLICTING_DEPENDENCIES_PREFIX twice)
    file(COPY ${needed} DESTINATION "${bin}")
]])

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Cairn)
set(CPACK_PACKAGE_EXECUTABLES cairn-desktop Cairn)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_NSIS_MUI_ICON "${CMAKE_CURRENT_LIST_DIR}/cairn.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME cairn.ico)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)

# ctx:// links and bundles. A sidecar's last extension is .json, which is not ours to claim.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR "ctx" "" "URL:Cairn pack"
    WriteRegStr HKCR "ctx" "URL Protocol" ""
    WriteRegStr HKCR "ctx\shell\open\command" "" '"$INSTDIR\bin\cairn-desktop.exe" -- "%1"'
    WriteRegStr HKCR ".cairn" "" "Cairn.Bundle"
    WriteRegStr HKCR "Cairn.Bundle" "" "Cairn bundle"
    WriteRegStr HKCR "Cairn.Bundle\DefaultIcon" "" "$INSTDIR\cairn.ico"
    WriteRegStr HKCR "Cairn.Bundle\shell\open\command" "" '"$INSTDIR\bin\cairn-desktop.exe" -- "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR "ctx"
    DeleteRegKey HKCR ".cairn"
    DeleteRegKey HKCR "Cairn.Bundle"
]])
