"""The values that NumPy and pandas put in records, as JSON can hold them."""

from __future__ import annotations

import datetime
import math
from collections.abc import Mapping
from typing import Any


def plain(value: Any, place: str) -> Any:
    """`place` says where the value stands, for a message."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if is_missing(value):
        return None
    if isinstance(value, Mapping):
        members = {key: plain(each, f"{place}, {key!r}") for key, each in value.items() if not is_missing(each)}
        for key in ("doc_id", "id"):
            # One missing id makes pandas turn the others into floats, and 1.0 would not pair with 1.
            if isinstance(members.get(key), float) and members[key].is_integer():
                members[key] = int(members[key])
        return members
    if isinstance(value, (list, tuple)):
        return [plain(each, place) for each in value]
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if value is None or isinstance(value, (str, int)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise TypeError(f"{place}: JSON cannot hold {value!r:.60}.")


def is_missing(value: Any) -> bool:
    """pandas has NaN, NA or NaT where a record lacked a key."""
    if getattr(value, "ndim", None) == 0 and hasattr(value, "tolist"):
        value = value.tolist()
    return (isinstance(value, float) and math.isnan(value)) or type(value).__name__ in ("NAType", "NaTType")
