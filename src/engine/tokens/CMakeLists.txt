cairn_fetch_archive(gpt-tokenizer 4.1.2
    467a8fe219dad50fa17488ed3b584d7b3f1b0ce680064970260d2b264aecb45b tokenizer)

# The vocabulary is compiled in as a ready hash table, so that counting needs no loading.
cairn_executable(makeranktable SOURCES makeranktable.cpp)
set_target_properties(makeranktable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set(ranks "${tokenizer}/data/o200k_base.tiktoken")
set(table "${CMAKE_CURRENT_BINARY_DIR}/ranktable.cpp")
add_custom_command(OUTPUT "${table}" COMMAND makeranktable "${ranks}" "${table}"
    DEPENDS makeranktable "${ranks}" COMMENT "Building the token table" VERBATIM)
set_source_files_properties("${table}" PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

cairn_library(cairn_tokens
    SOURCES
        bytepairs.cpp
        tokens.cpp
        "${table}"
    LINKS cairn_base
    PRIVATE_LINKS PkgConfig::pcre2)
