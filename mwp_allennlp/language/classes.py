"""The six classes of the language."""

from enum import Enum


class Class(str, Enum):  # a plain Enum is slow to hash
    """`int` and `float` are `num`; `num` and `unk` are `var`; a `list` holds several `var`."""

    INT = "int"
    FLOAT = "float"
    NUM = "num"
    UNK = "unk"
    VAR = "var"
    LIST = "list"

    def is_a(self, other: "Class") -> bool:
        return self is other or (self in _PARENTS and _PARENTS[self].is_a(other))


_PARENTS = {Class.INT: Class.NUM, Class.FLOAT: Class.NUM, Class.NUM: Class.VAR, Class.UNK: Class.VAR}
