add_subdirectory(widgets)
add_subdirectory(compare)
add_subdirectory(draft)
add_subdirectory(extract)
add_subdirectory(llm)

add_subdirectory(packs)
add_subdirectory(handoff)
add_subdirectory(memory)
add_subdirectory(provenance)
add_subdirectory(replay)
add_subdirectory(welcome)

add_subdirectory(shell)
