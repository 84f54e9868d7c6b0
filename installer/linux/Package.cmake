install(FILES linux/cairn.desktop DESTINATION ${data_dir}/applications)
install(FILES linux/cairn.xml DESTINATION ${data_dir}/mime/packages)
install(FILES linux/local.cairn.Cairn.metainfo.xml DESTINATION ${data_dir}/metainfo)
install(FILES ../resources/cairn.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
install(FILES linux/cairn-server@.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Cairn keeps what a model was told, what it did, which lines it wrote and what
the team learned. It is a desktop app with a command line and an MCP server,
works on the transcripts that you already have, and sends nothing unasked.")

# dpkg-shlibdeps finds what is linked. These are loaded or run later.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, fonts-dejavu-core, git, libsecret-1-0, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, fonts-symbola, qt6-wayland, wl-clipboard, xclip")

# Debian wants a changelog in every package.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(linux/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf changelog
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION ${docs_dir})
