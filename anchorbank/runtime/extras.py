"""Optional parts: the extras, and the encoders and generators that other packages register."""

import re
from importlib.util import find_spec
from typing import Any

from anchorbank.errors import MissingExtraError, UsageError

_MODULES = {
    "torch": ("torch", "safetensors"),
    "shap-e": ("torch", "diffusers", "transformers"),
    "words": ("huggingface_hub", "onnx", "platformdirs", "safetensors", "tokenizers"),
    "report": ("sklearn", "jinja2"),
    "formats": ("assimp_py", "cascadio", "pxr"),
    "serve": ("fastapi", "python_multipart", "uvicorn"),
    "ray": ("ray",),
}
ENCODERS = "anchorbank.encoders"
GENERATORS = "anchorbank.generators"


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


def load_plugin(group: str, name: str, built_in: list[str]) -> Any:
    """The entry point `name` of `group`, loaded. If there is none, the error lists the choices."""
    from importlib.metadata import entry_points

    registered, kind = entry_points(group=group), group.rpartition(".")[2].removesuffix("s")
    if name not in registered.names:
        choices = ", ".join(dict.fromkeys([*built_in, *sorted(registered.names)]))
        raise UsageError(f'unknown {kind} "{name}": choose {choices}')
    try:
        return registered[name].load()
    except (ImportError, AttributeError) as error:
        raise UsageError(f'the installed {kind} "{name}" cannot be loaded: {error}') from error
