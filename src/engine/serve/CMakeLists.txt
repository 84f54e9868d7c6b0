find_package(Threads REQUIRED)

# A target of its own, so that Boost is compiled and linted only when the listener changes.
cairn_library(cairn_listener
    SOURCES http/httpconnection.cpp http/listener.cpp http/message.cpp
    LINKS cairn_base
    PRIVATE_LINKS Boost::headers OpenSSL::SSL Threads::Threads "$<$<BOOL:${WIN32}>:ws2_32;mswsock>")
target_compile_options(cairn_listener PRIVATE ${CAIRN_LIGHT_OPTIMISATION} $<$<BOOL:${MSVC}>:/bigobj>)

cairn_library(cairn_serve
    SOURCES
        assistantroutes.cpp
        demo.cpp
        inbox.cpp
        offers.cpp
        routes.cpp
        server.cpp
        connect/clients.cpp
        connect/connection.cpp
        connect/jsonentry.cpp
        connect/tomlentry.cpp
        http/origin.cpp
        mcp/exchange.cpp
        mcp/jsonrpc.cpp
        mcp/methods.cpp
        mcp/revisions.cpp
        mcp/schema.cpp
        mcp/transports.cpp
        tools/memorytools.cpp
        tools/runtools.cpp
        tools/screened.cpp
        tools/selectiontools.cpp
    LINKS cairn_assistant cairn_handoff cairn_library cairn_listener
    PRIVATE_LINKS cairn_assistant_page cairn_provenance cairn_select cairn_tokens PkgConfig::toml Qt6::Network)
target_compile_definitions(cairn_serve PRIVATE CAIRN_SERVER_VERSION="${PROJECT_VERSION}")
