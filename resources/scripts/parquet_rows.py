"""Writes the rows of a Parquet file to standard output as JSONL, with the names of Hugging Face's class labels."""

import json
import shlex
import sys
from typing import Any

# Run with -c, the working folder would come first on the path.
sys.path = [folder for folder in sys.path if folder]
try:
    import pyarrow.parquet
except ImportError:
    sys.exit(f"pyarrow is not installed. Install it with: {shlex.quote(sys.executable)} -m pip install pyarrow")


def named(value: Any, feature: Any) -> Any:
    """Puts names in the place of the numbers that the feature declares as class labels."""
    if isinstance(feature, list) and feature:
        feature = {"feature": feature[0]}
    if not isinstance(feature, dict):
        return value
    if feature.get("_type") == "ClassLabel":
        names = feature.get("names", [])
        return names[value] if isinstance(value, int) and 0 <= value < len(names) else value
    if isinstance(value, list):
        return [named(item, feature.get("feature", feature)) for item in value]
    if isinstance(value, dict):
        members = feature.get("feature", feature)
        return {key: named(item, members.get(key)) for key, item in value.items()}
    return value


file = pyarrow.parquet.ParquetFile(sys.argv[1])
declared = json.loads((file.schema_arrow.metadata or {}).get(b"huggingface", "{}")).get("info", {}).get("features", {})
features = {key: feature for key, feature in declared.items() if "ClassLabel" in json.dumps(feature)}
for batch in file.iter_batches(2000):
    for row in batch.to_pylist():
        print(json.dumps(named(row, features), default=str))
