// Calls a C++ function with arguments of the types in its own signature.
// It comes before the solution, so that none of the solution's macros can reach it.
#ifndef PUZZLEBENCH_CALL_HPP
#define PUZZLEBENCH_CALL_HPP

// A function may count on its judge for these. They are left out where they bring in a name that
// the solution has too, such as `malloc` or `time`, so nothing below may need them.
#ifndef PUZZLEBENCH_NO_HEADERS
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>
#endif

#include "harness.h"

namespace puzzlebench {

template <class T> struct strip { using type = T; };
template <class T> struct strip<const T> : strip<T> {};
template <class T> struct strip<volatile T> : strip<T> {};
template <class T> struct strip<T &> : strip<T> {};
template <class T> struct strip<T &&> : strip<T> {};
template <class T> using plain = typename strip<T>::type;

template <class...> struct checked { using type = void; };
template <class... T> using if_valid = typename checked<T...>::type;

template <class A, class B> constexpr bool is = false;
template <class A> constexpr bool is<A, A> = true;

template <class T> constexpr bool is_real = is<T, float> || is<T, double> || is<T, long double>;
template <class T> constexpr bool is_c_text = is<T, const char *> || is<T, char *>;

template <class T> constexpr bool is_pointer = false;
template <class T> constexpr bool is_pointer<T *> = true;

template <class T> constexpr bool is_scalar = !__is_class(T) && !is_pointer<T>;

template <class T, class = void> constexpr bool is_text = false;
template <class T>
constexpr bool is_text<T, if_valid<typename T::traits_type>> = is<typename T::value_type, char>;

template <class T, class = void> constexpr bool is_pair = false;
template <class T> constexpr bool is_pair<T, if_valid<typename T::first_type>> = true;

template <class T, class = void> constexpr bool grows = false;
template <class T> constexpr bool grows<T, if_valid<decltype(T().clear())>> = true;

template <class T, class = void> constexpr bool is_linked = false;
template <class T> constexpr bool is_linked<T *, if_valid<decltype(T::val), decltype(T::next)>> = true;

template <class T, class = void> constexpr bool is_tree = false;
template <class T> constexpr bool is_tree<T *, if_valid<decltype(T::val), decltype(T::left)>> = true;

// With `new`, since a solution may delete it.
template <class Node> void *make_node() {
    if constexpr (__is_constructible(Node)) {
        return new Node();
    } else {
        return new Node(0);
    }
}

template <class Node> const puzzlebench_nodes *nodes_of(const Node *) {
    if constexpr (is_tree<Node *>) {
        static const puzzlebench_nodes type = PUZZLEBENCH_NODES(Node, make_node<Node>, 2, left, right);
        return &type;
    } else {
        static const puzzlebench_nodes type = PUZZLEBENCH_NODES(Node, make_node<Node>, 1, next, next);
        return &type;
    }
}

template <class T> T take() {
    if constexpr (is_linked<T> || is_tree<T>) {
        return static_cast<T>(puzzlebench_take_nodes(puzzlebench::nodes_of(T())));
    } else if constexpr (is<T, bool>) {
        return puzzlebench_take_flag();
    } else if constexpr (is<T, char>) {
        return puzzlebench_take_character();
    } else if constexpr (is_real<T>) {
        return static_cast<T>(puzzlebench_take_real());
    } else if constexpr (is_scalar<T>) {
        return static_cast<T>(puzzlebench_take_integer(sizeof(T), T(-1) < T(1)));
    } else if constexpr (is_text<T> || is_c_text<T>) {
        puzzlebench_size length = 0;
        const char *text = puzzlebench_take_text(&length);
        if constexpr (is_c_text<T>) {
            return static_cast<char *>(__builtin_memcpy(new char[length + 1](), text, length));
        } else {
            return T(text, length);
        }
    } else if constexpr (is_pair<T>) {
        if (puzzlebench_take_list() != 2) {
            puzzlebench_answer("unfit", "cannot-hold\npair\nother-length");
        }
        return T{take<typename T::first_type>(), take<typename T::second_type>()};
    } else if constexpr (is_pointer<T>) {
        using Item = plain<decltype(*T())>;
        puzzlebench_size length = puzzlebench_take_list();
        Item *items = new Item[length];
        for (puzzlebench_size index = 0; index < length; index++) {
            items[index] = take<Item>();
        }
        return items;
    } else {
        // No spare capacity, so that a sanitizer sees a step past the end.
        T items{};
        puzzlebench_size length = puzzlebench_take_list();
        if constexpr (grows<T>) {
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
    if constexpr (is_linked<T> || is_tree<T>) {
        puzzlebench_give_nodes(value, puzzlebench::nodes_of(value));
    } else if constexpr (is<T, bool>) {
        puzzlebench_give_flag(value);
    } else if constexpr (is<T, char>) {
        puzzlebench_give_text('s', &value, 1);
    } else if constexpr (is_real<T>) {
        puzzlebench_give_real(static_cast<double>(value));
    } else if constexpr (is_scalar<T>) {
        if constexpr (T(-1) < T(1)) {
            puzzlebench_give_signed(static_cast<long long>(value));
        } else {
            puzzlebench_give_unsigned(static_cast<unsigned long long>(value));
        }
    } else if constexpr (is_c_text<T>) {
        puzzlebench_give_text('s', value, __builtin_strlen(value));
    } else if constexpr (is_text<T>) {
        puzzlebench_give_text('s', value.data(), value.size());
    } else if constexpr (is_pair<T>) {
        puzzlebench_give_count('l', 2);
        puzzlebench::give(value.first);
        puzzlebench::give(value.second);
    } else {
        puzzlebench_give_count('l', value.size());
        for (const auto &item : value) {
            puzzlebench::give<typename T::value_type>(item);
        }
    }
}

// What a call does besides giving its result. From 0 on, it gives that argument too.
enum { UNCHANGED = -1, UNTIMED = -2 };

template <int How, class Function> void give_result(Function function) {
    if constexpr (How != UNTIMED) {
        puzzlebench_start();
    }
    if constexpr (is<decltype(function()), void>) {
        function();
        if constexpr (How != UNTIMED) {
            puzzlebench_stop();
        }
        puzzlebench_give_null();
    } else {
        auto result = function();
        if constexpr (How != UNTIMED) {
            puzzlebench_stop();
        }
        puzzlebench::give(result);
    }
}

template <int Place, class First, class... Rest> void give_at(const First &first, const Rest &...rest) {
    if constexpr (Place == 0) {
        puzzlebench::give(first);
    } else {
        puzzlebench::give_at<Place - 1>(rest...);
    }
}

// A constructor, because only braces take their arguments from left to right.
template <int How, class... Parameters> struct invoke {
    template <class Function> invoke(Function function, plain<Parameters> &&...each) {
        if constexpr (How >= 0) {
            // An argument that is taken by value is copied, and so stays as it was.
            puzzlebench_give_count('l', 2);
            puzzlebench::give_result<How>([&] { return function(each...); });
            puzzlebench::give_at<How>(each...);
        } else {
            puzzlebench::give_result<How>([&] { return function(static_cast<Parameters &&>(each)...); });
        }
    }
};

template <int How, class Result, class... Parameters> void call(Result (*function)(Parameters...)) {
    invoke<How, Parameters...>{function, take<plain<Parameters>>()...};
}

// With no object, a new one is made. It is on the heap: its members may be too large for the stack.
template <int How, class Owner, class... Parameters, class Method>
void call_on(Method method, Owner *object) {
    auto function = [=](Parameters... each) {
        Owner *owner = object;
        if constexpr (How != UNTIMED) {
            owner = new Owner();
        }
        return (owner->*method)(static_cast<Parameters &&>(each)...);
    };
    invoke<How, Parameters...>{function, take<plain<Parameters>>()...};
}

template <int How, class Result, class Owner, class... Parameters>
void call(Result (Owner::*method)(Parameters...), plain<Owner> *object = nullptr) {
    puzzlebench::call_on<How, Owner, Parameters...>(method, object);
}

template <int How, class Result, class Owner, class... Parameters>
void call(Result (Owner::*method)(Parameters...) const, plain<Owner> *object = nullptr) {
    puzzlebench::call_on<How, Owner, Parameters...>(method, object);
}

// For a function with default arguments, which a pointer to it would not have.
template <int How, class Function, class... Parameters>
void call_as(void (*)(Parameters...), Function function) {
    invoke<How, Parameters...>{function, take<plain<Parameters>>()...};
}

template <class Class, class... Parameters> struct construct {
    Class *object;
    construct(plain<Parameters> &&...each) : object(new Class(static_cast<Parameters &&>(each)...)) {}
};

// A constructor has no address, so its parameters come as those of a function. Since an object may
// keep a reference to an argument, the arguments are never freed.
template <class Class, class... Parameters> Class *make(void (*)(Parameters...)) {
    return construct<Class, Parameters...>{
        static_cast<plain<Parameters> &&>(*new plain<Parameters>(take<plain<Parameters>>()))...}
        .object;
}

}  // namespace puzzlebench

#endif
