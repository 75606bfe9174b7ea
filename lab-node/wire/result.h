// The one way to report an expected failure: a value, or a message that names the thing, the cause and the way out.
#pragma once

#include <any>
#include <string>
#include <utility>
#include <variant>

namespace wire {

struct Failure {
    std::string message; // UTF-8
    /// What the message was made from, if it may be shown again in another language. See model::noteOf.
    std::any facts{};
};

template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::move(value)) {}
    Result(Failure failure) : state_(std::move(failure)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Failure& failure() const { return std::get<1>(state_); }

private:
    std::variant<T, Failure> state_;
};

/// For TRY. Unlike std::move, its result may be ignored.
template <typename T>
T takeValue(Result<T>& result) {
    return std::move(*result);
}

} // namespace wire

/// TRY(result) gives the result's value, or returns its failure from the enclosing function.
/// A statement expression, which g++ and clang both have, is the only expression that can return.
#define TRY(...)                                                                                                       \
    __extension__({                                                                                                    \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried) {                                                                                                  \
            return tried.failure();                                                                                    \
        }                                                                                                              \
        wire::takeValue(tried);                                                                                        \
    })
