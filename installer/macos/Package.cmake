# The bundle is put together on install, so that the build folder is the same on every system.
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION Cairn.app/Contents)
install(FILES macos/cairn.icns DESTINATION ${data_dir})

# macdeployqt copies in Qt and every other library. The signature is ad hoc: Apple silicon needs one.
install(CODE "set(deploy \"$<TARGET_FILE:Qt6::macdeployqt>\")")
install(CODE [[
    set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Cairn.app")
    execute_process(COMMAND "${deploy}" "${app}" "-executable=${app}/Contents/MacOS/cairn"
        "-executable=${app}/Contents/MacOS/cairn-keychain" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
]])
set_target_properties(cairn cairn-desktop cairn-keychain PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Cairn)
