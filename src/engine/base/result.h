#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace cairn {

/// What went wrong, for tests, exit codes and JSON. The sentence for people is Error::message.
enum class ErrorCode {
    NotFound,
    AlreadyExists,
    Ambiguous,
    Invalid,     ///< The input breaks the rules of its format.
    Unsupported, ///< The input is of a kind or version that we do not read.
    TooLarge,    ///< The input is past one of the limits in limits.h.
    Damaged,     ///< Something that we stored no longer matches its hash or format.
    Unsafe,      ///< A link or path leads outside the place where it must stay.
    Conflict,    ///< Something changed in the meantime.
    Busy,
    Io,
    Cancelled,
};

struct Error
{
    ErrorCode code;
    QString message; ///< Translated. It may quote untrusted text, so show it as plain text.
};

/// The stable name of a code in JSON.
constexpr const char *nameOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::NotFound:
        return "not_found";
    case ErrorCode::AlreadyExists:
        return "already_exists";
    case ErrorCode::Ambiguous:
        return "ambiguous";
    case ErrorCode::Invalid:
        return "invalid";
    case ErrorCode::Unsupported:
        return "unsupported";
    case ErrorCode::TooLarge:
        return "too_large";
    case ErrorCode::Damaged:
        return "damaged";
    case ErrorCode::Unsafe:
        return "unsafe";
    case ErrorCode::Conflict:
        return "conflict";
    case ErrorCode::Busy:
        return "busy";
    case ErrorCode::Io:
        return "io";
    case ErrorCode::Cancelled:
        return "cancelled";
    }
    return "";
}

/// A value or the reason why there is none. Both convert implicitly.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(const T &value) : m_state(std::in_place_index<0>, value) {}
    Result(T &&value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const Error &error() const { return std::get<1>(m_state); }

    T &operator*() & { return std::get<0>(m_state); }
    const T &operator*() const & { return std::get<0>(m_state); }
    T operator*() && { return std::get<0>(std::move(m_state)); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    T valueOr(const T &fallback) const { return *this ? **this : fallback; }

private:
    std::variant<T, Error> m_state;
};

template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error &error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace cairn

/// Returns the error of a Result from the enclosing function.
#define CAIRN_TRY(...)                                                                             \
    do {                                                                                           \
        if (const auto &CAIRN_UNIQUE(tried) = (__VA_ARGS__); !CAIRN_UNIQUE(tried))                 \
            return CAIRN_UNIQUE(tried).error();                                                    \
    } while (false)

/// `CAIRN_ASSIGN(const QByteArray bytes, readFile(path));` takes the value or returns the error.
// NOLINTBEGIN(bugprone-macro-parentheses): the target is a declaration
#define CAIRN_ASSIGN(target, ...)                                                                  \
    auto CAIRN_UNIQUE(assigned) = (__VA_ARGS__);                                                   \
    if (!CAIRN_UNIQUE(assigned))                                                                   \
        return CAIRN_UNIQUE(assigned).error();                                                     \
    target = *std::move(CAIRN_UNIQUE(assigned))
// NOLINTEND(bugprone-macro-parentheses)

#define CAIRN_UNIQUE(name) CAIRN_JOIN(name, __LINE__)
#define CAIRN_JOIN(a, b) CAIRN_JOIN_EXPANDED(a, b)
#define CAIRN_JOIN_EXPANDED(a, b) a##b
