# A program of its own, so that no other pays for loading the keychain's libraries, or has to lend
# it the main thread.
cairn_executable(cairn-keychain SOURCES main.cpp LINKS Qt6::Core Qt6Keychain::Qt6Keychain)
