"""Models on disk: one folder of memory-mapped .npy files each. They are only a cache."""

import json
import os
import shutil
import tempfile
import zlib
from pathlib import Path

import numpy as np

from engine.arrays import Array, Arrays

MANIFEST = "manifest.json"
MODEL_KEY = "model"  # of the database's record of the model, and of its copy for replicas


class Snapshots:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def save(self, model_id: str, arrays: Arrays) -> None:
        """The model appears whole or not at all. Other models are deleted by `keep_only`."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder, prefix="partial-") as scratch:
            draft = Path(scratch) / model_id
            draft.mkdir(mode=0o700)
            manifest = {}
            for name, array in arrays.items():
                path = draft / f"{name}.npy"
                with path.open("wb") as file:
                    np.save(file, array, allow_pickle=False)
                    file.flush()
                    os.fsync(file.fileno())
                manifest[name] = (path.stat().st_mtime_ns, _checksum(array))
            (draft / MANIFEST).write_text(json.dumps(manifest))
            shutil.rmtree(self.folder / model_id, ignore_errors=True)
            draft.rename(self.folder / model_id)

    def load(self, model_id: str, *, verify: bool = False) -> Arrays | None:
        """None if missing or damaged. Without `verify`, untouched files are taken on trust."""
        folder = self.folder / model_id
        arrays = {}
        try:
            for name, (written, checksum) in json.loads((folder / MANIFEST).read_text()).items():
                path = folder / f"{name}.npy"
                arrays[name] = np.asarray(np.load(path, mmap_mode="r"))
                doubtful = verify or path.stat().st_mtime_ns != written
                if doubtful and _checksum(arrays[name]) != checksum:
                    return None
        except Exception:  # a damaged header can make numpy's parser raise almost anything
            return None
        return arrays or None

    def keep_only(self, model_id: str) -> None:
        """Processes that still map a deleted model can go on reading it."""
        for path in self.folder.iterdir():
            if path.name != model_id:
                shutil.rmtree(path, ignore_errors=True)


def _checksum(array: Array) -> int:
    layout = zlib.crc32(f"{array.dtype.str}{array.shape}".encode())
    return zlib.crc32(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data, layout)
