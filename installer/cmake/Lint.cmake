# `lint` runs clang-tidy on every target, `lint_<target>` on one.
#
# clang-tidy spends nearly all its time in Qt's headers, so a target's files are linted as one
# translation unit. Names that are private to a file must therefore be unique within its target.
find_program(CAIRN_CLANG_TIDY clang-tidy-19)

if(CAIRN_CLANG_TIDY)
    add_custom_target(lint)
endif()

function(cairn_lint target)
    if(NOT CAIRN_CLANG_TIDY)
        return()
    endif()
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "^${PROJECT_BINARY_DIR}/")
    set(includes "")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    set(unit "${PROJECT_BINARY_DIR}/lint/${target}.cpp")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "${includes}")

    set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
    set(ours "^${PROJECT_SOURCE_DIR}/(src|tests)")
    add_custom_command(OUTPUT "${unit}.passed"
        COMMAND "${CAIRN_CLANG_TIDY}" --quiet "--config-file=${PROJECT_SOURCE_DIR}/.clang-tidy" "${unit}"
            -- -std=c++20 -fPIC -fno-caret-diagnostics
            "-I$<JOIN:$<FILTER:${folders},INCLUDE,${ours}>,;-I>"
            "-isystem$<JOIN:$<FILTER:${folders};${PROJECT_BINARY_DIR},EXCLUDE,${ours}|^/usr/include/?$>,;-isystem>"
            "-D$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,;-D>"
        COMMAND "${CMAKE_COMMAND}" -E touch "${unit}.passed"
        DEPENDS "$<TARGET_OBJECTS:${target}>" "${PROJECT_SOURCE_DIR}/.clang-tidy"
        COMMENT "Linting ${target}"
        COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(lint_${target} DEPENDS "${unit}.passed")
    add_dependencies(lint_${target} ${target})
    add_dependencies(lint lint_${target})
endfunction()
