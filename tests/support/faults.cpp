// Loaded into the real program with LD_PRELOAD, to make its Nth change to the disk go wrong:
//   CAIRN_KILL_AT=N   kills the process instead, halfway through if the change is a write;
//   CAIRN_FULL_AT=N   fails that change, and every later one that needs space, with ENOSPC.

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <dlfcn.h>
#include <sys/stat.h>

// Declared here because the system's headers would also declare the functions defined below.
extern "C" int raise(int signal);

namespace {

enum class Fault { None, Kill, Full };

long setting(const char *name)
{
    const char *text = std::getenv(name);
    return text ? std::atol(text) : 0;
}

Fault nextFault()
{
    static const long killAt = setting("CAIRN_KILL_AT");
    static const long fullAt = setting("CAIRN_FULL_AT");
    static std::atomic<long> changes = 0;
    const long change = ++changes;
    if (killAt > 0 && change >= killAt)
        return Fault::Kill;
    return fullAt > 0 && change >= fullAt ? Fault::Full : Fault::None;
}

template <typename Return, typename... Arguments>
Return callOriginal(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Return (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <typename Return, typename... Arguments>
Return callUnless(Fault fault, const char *name, Arguments... arguments)
{
    constexpr int sigkill = 9;
    if (fault == Fault::Kill)
        raise(sigkill);
    if (fault == Fault::Full) {
        errno = ENOSPC;
        return -1;
    }
    return callOriginal<Return>(name, arguments...);
}

template <typename... Arguments>
int change(const char *name, Arguments... arguments)
{
    return callUnless<int>(nextFault(), name, arguments...);
}

template <typename... Arguments>
int removal(const char *name, Arguments... arguments)
{
    return callUnless<int>(nextFault() == Fault::Kill ? Fault::Kill : Fault::None, name,
                           arguments...);
}

template <typename... Offset>
ssize_t writing(const char *name, int file, const void *bytes, size_t size, Offset... offset)
{
    struct stat status = {};
    const bool isOnDisk = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    const Fault fault = isOnDisk ? nextFault() : Fault::None;
    if (fault == Fault::Kill)
        callOriginal<ssize_t>(name, file, bytes, size / 2, offset...);
    return callUnless<ssize_t>(fault, name, file, bytes, size, offset...);
}

} // namespace

// clang-format off
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {
ssize_t write(int file, const void *bytes, size_t size) { return writing("write", file, bytes, size); }
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t at) { return writing("pwrite64", file, bytes, size, at); }
int rename(const char *from, const char *to) { return change("rename", from, to); }
int renameat2(int a, const char *from, int b, const char *to, unsigned flags) { return change("renameat2", a, from, b, to, flags); }
int link(const char *from, const char *to) { return change("link", from, to); }
int linkat(int a, const char *from, int b, const char *to, int flags) { return change("linkat", a, from, b, to, flags); }
int mkdir(const char *path, mode_t mode) noexcept { return change("mkdir", path, mode); }
int fsync(int file) { return change("fsync", file); }
int fdatasync(int file) { return change("fdatasync", file); }
int syncfs(int file) { return change("syncfs", file); }
int unlink(const char *path) { return removal("unlink", path); }
int rmdir(const char *path) { return removal("rmdir", path); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// clang-format on
