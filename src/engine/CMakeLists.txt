# One library per room. A room links, and includes, only rooms of an earlier group.
add_subdirectory(base)

add_subdirectory(git)
add_subdirectory(llm)
add_subdirectory(tokens)

add_subdirectory(store)

add_subdirectory(library)
add_subdirectory(runs)
add_subdirectory(select)

add_subdirectory(transcripts)
add_subdirectory(replay)

add_subdirectory(memory)
add_subdirectory(provenance)
add_subdirectory(provenance/report)

add_subdirectory(assistant)
add_subdirectory(care/sharing)
add_subdirectory(care/upkeep)
add_subdirectory(handoff)

add_subdirectory(serve)
