#pragma once

#include "core/base/Strings.h"

#include <exception>
#include <type_traits>
#include <variant>

namespace spanbench {

/// An expected failure. Code tests its kind. Only people read its message: the place, the cause and the remedy.
/// It is caught once, where the command, the action or the job was dispatched.
class Error : public std::exception {
public:
    enum Kind {
        /// A file, a setting or something typed cannot be used.
        BadInput,
        /// A rule of the project forbids it, and nothing was changed.
        Refused,
        /// Another window, command or machine got there first.
        Conflict,
        /// The project or another file could not be written, or is damaged.
        Storage,
        /// A server or another program failed.
        External,
        /// A command was called in a way that cannot work, whatever the files hold.
        Usage,
        Cancelled,
        Unexpected,
    };

    Error(Kind kind, QString message) : m_kind(kind), m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}
    /// The exception that is being handled, whatever its type.
    static Error current();

    Kind kind() const { return m_kind; }
    /// For the log, which may not hold the message.
    const char* kindName() const;
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }
    /// The same kind, in words that add what the caller knows.
    Error reworded(QString message) const { return {m_kind, std::move(message)}; }

private:
    Kind m_kind;
    QString m_message;
    QByteArray m_utf8;
};

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& failure() const { return std::get<1>(m_content); }
    const QString& error() const { return failure().message(); }

private:
    std::variant<T, Error> m_content;
};

template <class Work>
using AttemptValue =
    std::conditional_t<std::is_void_v<std::invoke_result_t<Work>>, std::monostate, std::invoke_result_t<Work>>;

/// For a failure that the caller has a use for, such as one bad record among many.
template <class Work>
Result<AttemptValue<Work>> attempt(Work&& work)
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return std::monostate{};
        } else {
            return work();
        }
    } catch (const std::exception&) {
        return Error::current();
    }
}

} // namespace spanbench
