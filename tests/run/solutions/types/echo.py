def echo_int32(value):
    return value


def echo_int64(value):
    return value


def echo_real(value):
    return value


def echo_flag(value):
    return value


def echo_text(value):
    return value


def echo_ints(value):
    return tuple(value)


def echo_longs(value):
    return value


def echo_reals(value):
    return value


def echo_flags(value):
    return value


def echo_texts(value):
    return value


def echo_table(value):
    return value


def echo_words(value):
    return value
