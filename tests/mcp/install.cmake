# Installs the locked packages into the working directory, unless they are there.
file(SHA256 package-lock.json lock)
if(NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/node_modules/.installed-${lock}")
    execute_process(COMMAND "${NPM}" ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
        COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH "${CMAKE_CURRENT_BINARY_DIR}/node_modules/.installed-${lock}")
endif()
