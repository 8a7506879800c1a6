"""The arithmetic of recipes: numbers, named sizes, ranges (`a..b`) and choices (`a|b`).

A formula is parsed into a syntax tree, and only the few nodes listed here are understood.
Nothing is ever executed as Python.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from anchorbank.recipes.document import FormulaError

MAX_LENGTH = 200
MAX_MAGNITUDE = 1e6

Sizes = Mapping[str, float]
Draw = Callable[[], float]
_Compiled = Callable[[Sizes, Draw], float]

_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
}
_COMPARISONS: dict[type[ast.AST], Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_FUNCTIONS: dict[tuple[str, int], Callable[..., float]] = {
    ("sin", 1): lambda degrees: math.sin(math.radians(degrees)),
    ("cos", 1): lambda degrees: math.cos(math.radians(degrees)),
    ("tan", 1): lambda degrees: math.tan(math.radians(degrees)),
    ("sqrt", 1): math.sqrt,
    ("abs", 1): abs,
    ("round", 1): lambda value: float(round(value)),
    ("min", 2): min,
    ("max", 2): max,
}
COMMA_HINT = "inside [ ] or { }, quote a formula that has a comma"
_SYNTAX_HINT = (
    "use numbers, sizes, + - * / % **, comparisons, a..b, a|b and "
    f"{', '.join(name for name, _ in _FUNCTIONS)}"
)


@dataclass(frozen=True)
class Formula:
    """A checked formula and the sizes it mentions."""

    text: str
    names: frozenset[str]
    _compiled: _Compiled = field(repr=False, compare=False)

    def __call__(self, sizes: Sizes, draw: Draw) -> float:
        """Its value, taking one number in [0, 1) from `draw` for each range or choice."""
        try:
            value = self._compiled(sizes, draw)
        except (ArithmeticError, ValueError) as error:
            raise FormulaError(self.text, str(error)) from error
        if not abs(value) <= MAX_MAGNITUDE:
            raise FormulaError(self.text, f"it comes to {value:g}, past {MAX_MAGNITUDE:,.0f}")
        return value

    def __reduce__(self) -> tuple[Callable[[str], "Formula"], tuple[str]]:
        return parse_formula, (self.text,)


@lru_cache(maxsize=4096)
def parse_formula(text: str) -> Formula:
    """`text` checked and compiled. Raises ValueError if it is not a formula."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a formula has {len(text)} characters; the limit is {MAX_LENGTH}")
    names: set[str] = set()
    try:
        # `<<` binds just as a range should: looser than + and -, tighter than |.
        tree = ast.parse(text.strip().replace("<<", "?").replace("..", "<<"), mode="eval")
        compiled = _compile(tree.body, names)
    except (SyntaxError, ValueError, OverflowError) as error:
        hint = COMMA_HINT if is_cut_short(text) else _SYNTAX_HINT
        raise ValueError(f"{text!r} is not a formula: {hint}") from error
    return Formula(text, frozenset(names), compiled)


def is_cut_short(text: object) -> bool:
    """Whether `text` is a formula that YAML has split at a comma, such as `min(a`."""
    return (
        isinstance(text, str)
        and re.search(r"\b(min|max)\(", text) is not None
        and (text.count("(") > text.count(")"))
    )


def _compile(node: ast.expr, names: set[str]) -> _Compiled:
    """A function that evaluates `node`. The sizes that it mentions are added to `names`."""
    match node:
        case ast.Constant(value=int() | float() as number):
            value = float(number)
            return lambda sizes, draw: value
        case ast.Name(id=name):
            names.add(name)
            return lambda sizes, draw: sizes[name]
        case ast.UnaryOp(op=ast.UAdd()):
            return _compile(node.operand, names)
        case ast.UnaryOp(op=ast.USub()):
            operand = _compile(node.operand, names)
            return lambda sizes, draw: -operand(sizes, draw)
        case ast.BinOp(op=ast.LShift()):
            low, high = _compile(node.left, names), _compile(node.right, names)
            return lambda sizes, draw: _between(low(sizes, draw), high(sizes, draw), draw())
        case ast.BinOp(op=ast.BitOr()):
            options = [_compile(option, names) for option in _options(node)]
            return lambda sizes, draw: options[int(draw() * len(options))](sizes, draw)
        case ast.BinOp(left, op, right) if apply := _OPERATORS.get(type(op)):
            first, second = _compile(left, names), _compile(right, names)
            return lambda sizes, draw: apply(first(sizes, draw), second(sizes, draw))
        case ast.Compare(left, [test], [right]) if holds := _COMPARISONS.get(type(test)):
            first, second = _compile(left, names), _compile(right, names)
            return lambda sizes, draw: float(holds(first(sizes, draw), second(sizes, draw)))
        case ast.Call(ast.Name(id=name), args, []) if (name, len(args)) in _FUNCTIONS:
            function = _FUNCTIONS[name, len(args)]
            arguments = [_compile(argument, names) for argument in args]
            return lambda sizes, draw: function(*(each(sizes, draw) for each in arguments))
    raise ValueError(f"unsupported syntax: {type(node).__name__}")


def _between(low: float, high: float, fraction: float) -> float:
    return low + (high - low) * fraction


def _options(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return [*_options(node.left), node.right]
    return [node]
