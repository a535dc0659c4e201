"""Writes the rows of a Parquet file to standard output as JSONL."""

import json
import shlex
import sys

# Run with -c, the working folder would come first on the path.
sys.path = [folder for folder in sys.path if folder]
try:
    import pyarrow.parquet
except ImportError:
    sys.exit(f"pyarrow is not installed. Install it with: {shlex.quote(sys.executable)} -m pip install pyarrow")

for batch in pyarrow.parquet.ParquetFile(sys.argv[1]).iter_batches(2000):
    for row in batch.to_pylist():
        print(json.dumps(row, default=str))
