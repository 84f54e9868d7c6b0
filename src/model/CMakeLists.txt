# Item models and the jobs that fill them. Nothing here links Qt Widgets.
add_subdirectory(common)

add_subdirectory(compare)
add_subdirectory(draft)
add_subdirectory(extract)
add_subdirectory(packs)
add_subdirectory(handoff)
add_subdirectory(library)
add_subdirectory(memory)
add_subdirectory(palette)
add_subdirectory(provenance)
add_subdirectory(replay)
add_subdirectory(server)
