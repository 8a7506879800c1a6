"""Arithmetic on single 3D vectors, on which plain floats are far quicker than NumPy."""

from collections.abc import Sequence
from math import hypot, nan

Vector = tuple[float, float, float]


def dot(first: Vector, second: Vector) -> float:
    (a, b, c), (x, y, z) = first, second
    return a * x + b * y + c * z


def cross(first: Sequence[float], second: Sequence[float]) -> Vector:
    (a, b, c), (x, y, z) = first, second
    return b * z - c * y, c * x - a * z, a * y - b * x


def unit(vector: Sequence[float]) -> Vector:
    x, y, z = vector
    length = hypot(x, y, z) or nan
    return x / length, y / length, z / length


def scaled(vector: Vector, factor: float) -> Vector:
    x, y, z = vector
    return x * factor, y * factor, z * factor


def difference(first: Vector, second: Vector) -> Vector:
    (a, b, c), (x, y, z) = first, second
    return a - x, b - y, c - z


def moved(start: Vector, step: Vector, times: float = 1) -> Vector:
    (a, b, c), (x, y, z) = start, step
    return a + x * times, b + y * times, c + z * times
