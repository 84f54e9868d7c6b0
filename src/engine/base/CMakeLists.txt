if(WIN32)
    set(platform platform_windows.cpp)
else()
    set(platform platform_posix.cpp)
endif()

cairn_library(cairn_base
    SOURCES
        cachedatabase.cpp
        files.cpp
        json.cpp
        jsonreader.cpp
        jsonwriter.cpp
        language.cpp
        objectid.cpp
        secrets.cpp
        secretshapes.cpp
        shareddatabase.cpp
        sqlite.cpp
        text.cpp
        timestamp.cpp
        userfolders.cpp
        ${platform}
    LINKS cairn_translations
    PRIVATE_LINKS OpenSSL::Crypto SQLite::SQLite3)
