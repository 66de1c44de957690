// Calls a C++ function with arguments of the types in its own signature.
// It comes before the solution, so that none of the solution's macros can reach it.
#ifndef PUZZLEBENCH_CALL_HPP
#define PUZZLEBENCH_CALL_HPP

#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "harness.h"

namespace puzzlebench {

template <class T> struct is_pair : std::false_type {};
template <class A, class B> struct is_pair<std::pair<A, B>> : std::true_type {};

template <class T, class = void> struct grows : std::false_type {};
template <class T>
struct grows<T, std::void_t<decltype(std::declval<T &>().clear())>> : std::true_type {};

template <class T>
constexpr bool is_text = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view> ||
                         std::is_same_v<T, const char *> || std::is_same_v<T, char *>;

template <class T> T take() {
    if constexpr (std::is_same_v<T, bool>) {
        return puzzlebench_take_flag();
    } else if constexpr (std::is_same_v<T, char>) {
        return puzzlebench_take_character();
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(puzzlebench_take_integer(sizeof(T), std::is_signed_v<T>));
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(puzzlebench_take_real());
    } else if constexpr (is_text<T>) {
        std::size_t length = 0;
        const char *text = puzzlebench_take_text(&length);
        if constexpr (std::is_pointer_v<T>) {
            return (new std::string(text, length))->data();
        } else {
            return T(text, length);
        }
    } else if constexpr (is_pair<T>::value) {
        if (puzzlebench_take_list() != 2) {
            puzzlebench_answer("unfit", "cannot-hold\npair\nother-length");
        }
        return T{take<typename T::first_type>(), take<typename T::second_type>()};
    } else if constexpr (std::is_pointer_v<T>) {
        using Item = std::remove_const_t<std::remove_pointer_t<T>>;
        std::size_t length = puzzlebench_take_list();
        Item *items = new Item[length];
        for (std::size_t index = 0; index < length; index++) {
            items[index] = take<Item>();
        }
        return items;
    } else {
        // No spare capacity, so that a sanitizer sees a step past the end.
        T items{};
        std::size_t length = puzzlebench_take_list();
        if constexpr (grows<T>::value) {
            items.resize(length);
        } else if (length != items.size()) {
            puzzlebench_answer("unfit", "cannot-hold\narray\nother-length");
        }
        for (auto &&item : items) {
            item = take<typename T::value_type>();
        }
        return items;
    }
}

template <class T> void give(const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        puzzlebench_give_flag(value);
    } else if constexpr (std::is_same_v<T, char>) {
        puzzlebench_give_text('s', &value, 1);
    } else if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
        puzzlebench_give_signed(static_cast<long long>(value));
    } else if constexpr (std::is_integral_v<T>) {
        puzzlebench_give_unsigned(static_cast<unsigned long long>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        puzzlebench_give_real(static_cast<double>(value));
    } else if constexpr (is_text<T>) {
        std::string_view text = value;
        puzzlebench_give_text('s', text.data(), text.size());
    } else if constexpr (is_pair<T>::value) {
        puzzlebench_give_list(2);
        give(value.first);
        give(value.second);
    } else {
        puzzlebench_give_list(value.size());
        for (const auto &item : value) {
            give<typename T::value_type>(item);
        }
    }
}

template <class... Parameters, class Function> void invoke(Function function) {
    // Braces take the arguments from left to right.
    std::tuple<std::decay_t<Parameters>...> arguments{take<std::decay_t<Parameters>>()...};
    puzzlebench_start();
    auto pass = [&](auto &...each) { return function(std::forward<Parameters>(each)...); };
    auto result = std::apply(pass, arguments);
    puzzlebench_stop();
    give(result);
}

template <class Result, class... Parameters> void call(Result (*function)(Parameters...)) {
    invoke<Parameters...>(function);
}

// The object is on the heap: its members may be tables too large for the stack.
template <class Owner, class... Parameters, class Method> void call_on_new(Method method) {
    invoke<Parameters...>([=](Parameters... each) {
        return (new Owner()->*method)(std::forward<Parameters>(each)...);
    });
}

template <class Result, class Owner, class... Parameters>
void call(Result (Owner::*method)(Parameters...)) {
    call_on_new<Owner, Parameters...>(method);
}

template <class Result, class Owner, class... Parameters>
void call(Result (Owner::*method)(Parameters...) const) {
    call_on_new<Owner, Parameters...>(method);
}

}  // namespace puzzlebench

#endif
