add_subdirectory(widgets)

add_subdirectory(welcome)

add_subdirectory(shell)
