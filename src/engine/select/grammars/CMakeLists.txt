# tree-sitter's generated parsers. They are not our code, so they get no warnings and no lint; their
# private names clash, so no unity build; and they are optimised in every kind of build.
add_library(cairn_grammars STATIC)
set_target_properties(cairn_grammars PROPERTIES
    UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON C_STANDARD 11)
target_compile_options(cairn_grammars PRIVATE "$<IF:$<C_COMPILER_ID:MSVC>,/w;/utf-8,-w;-O2;-g0>")

# Further arguments name the archive's folders, if it holds several grammars.
function(cairn_grammar language version sha256)
    cairn_fetch_archive(tree-sitter-${language} ${version} ${sha256} archive)
    if(NOT ARGN)
        set(ARGN .)
    endif()
    foreach(folder IN LISTS ARGN)
        cmake_path(SET folder NORMALIZE "${archive}/${folder}/src")
        file(GLOB sources "${folder}/*.c")
        target_sources(cairn_grammars PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES "${folder}")
    endforeach()
endfunction()

# Debian 12's tree-sitter reads ABI 13 and 14: check a grammar's before raising its pin.
cairn_grammar(c 0.23.6 88175d4425037ec0026233a44f82064a676573b1fd748fc709ae607332151243)
cairn_grammar(c-sharp 0.23.1 19c59068a19ff74b688c0985a19382503fc16b27f2b44b392aed908106700805)
cairn_grammar(cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
cairn_grammar(go 0.23.4 8779d20d322b4319ad8c833ea72ecb6d109cf1fec8979bdcdb5315a2e511dd2c)
cairn_grammar(java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
cairn_grammar(javascript 0.23.1 90e80b25a67517a4daf6ad751557bee21efbda7b7a5a554897933245d1734398)
cairn_grammar(python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)
cairn_grammar(ruby 0.23.1 1f0f0c100e31ddf650962ebb1f1fb8420bdbabccd49582f6e731ea7478db639d)
cairn_grammar(rust 0.23.3 5c1d96a9628875c7ba122da1a3aa0bf62b547b5a720673fa318336de27506c66)
cairn_grammar(typescript 0.23.2 0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1
    typescript tsx)
