"""The package's extras, which install the libraries that only some commands need."""

from importlib.util import find_spec

from ..errors import TreegraftError

_PARSE = ("numba", "numpy", "sklearn")
#: For each extra, these are the modules that it installs.
EXTRAS = {
    "parse": _PARSE,
    "neural": (*_PARSE, "onnxruntime", "onnxscript", "torch", "transformers"),
    "plot": ("matplotlib",),
}


def require(extra: str) -> None:
    """Say how to install an extra if it is missing, before an import fails with a traceback."""
    if not all(map(find_spec, EXTRAS[extra])):
        raise TreegraftError(
            f"this needs the extra `{extra}`: run pip install '.[{extra}]' in its source"
        )
