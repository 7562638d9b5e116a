"""Operations on bits that the processor has and Numba doesn't offer by name."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _count_bits(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.Constant(ir.IntType(1), 0))

    return types.int64(types.int64), emit


def _highest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], ir.IntType(1)(0)))

    return types.int64(types.int64), emit


def _folded_product(_typing: Any, _one: Any, _other: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        wide, narrow = ir.IntType(128), ir.IntType(64)
        product = builder.mul(*(builder.zext(factor, wide) for factor in args))
        return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), narrow)

    return types.int64(types.int64, types.int64), emit


count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
highest_bit = cast(Callable[[int], int], intrinsic(_highest_bit))  # -1 if there is none
# The high half of the 128-bit product XOR its low half, which mixes the bits of both factors well.
folded_product = cast(Callable[[int, int], int], intrinsic(_folded_product))
