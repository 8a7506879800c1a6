"""Optional dependencies, and what to tell a user when one is missing or fails."""

import re
from importlib.util import find_spec

from anchorbank.errors import MissingExtraError

_MODULES = {
    "torch": ("torch", "safetensors"),
    "shap-e": ("torch", "diffusers", "transformers"),
    "words": ("torch", "transformers", "onnx"),
    "report": ("sklearn", "jinja2"),
    "formats": ("assimp_py", "cascadio", "pxr"),
    "serve": ("fastapi", "uvicorn"),
    "ray": ("ray",),
}


def installed(extra: str) -> bool:
    """Whether the packages of `extra` are there. None of them is imported."""
    return all(find_spec(module) for module in _MODULES[extra])


def present() -> list[str]:
    """The names of the extras that are installed."""
    return list(filter(installed, _MODULES))


def install_hint(extra: str) -> str:
    return f'run pip install ".[{extra}]" in the anchorbank folder'


def require(extra: str, feature: str) -> None:
    if not installed(extra):
        raise MissingExtraError(f"{feature} needs the {extra} extra: {install_hint(extra)}")


def first_sentence(error: BaseException) -> str:
    """The cause that another library's error gives, without the paragraphs that follow it."""
    return re.split(r"\n|\.(?: |$)", str(error).strip())[0] or type(error).__name__
