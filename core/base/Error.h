#pragma once

#include "core/base/Strings.h"

#include <exception>
#include <type_traits>
#include <variant>

namespace spanbench {

/// An expected failure, worded for the user: the place, the cause and the remedy.
/// `core` throws it; a command, a job or a gesture turns it into a Result with attempt().
class Error : public std::exception {
public:
    explicit Error(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}
    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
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
    const QString& error() const { return std::get<1>(m_content).message(); }

private:
    std::variant<T, Error> m_content;
};

template <class Work>
using AttemptValue =
    std::conditional_t<std::is_void_v<std::invoke_result_t<Work>>, std::monostate, std::invoke_result_t<Work>>;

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
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        return Error(tr("Unexpected failure: %1").arg(QString::fromLocal8Bit(error.what())));
    }
}

} // namespace spanbench
