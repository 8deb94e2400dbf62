"""A GPU that can be lost, underneath the real wgpu-native."""

import json
import subprocess
from pathlib import Path


def failing_driver(folder: Path, call: str) -> dict[str, str]:
    """The environment in which the device is lost in a "submit" or a "wait", once `folder`/lost exists."""
    library, manifest = folder / "failing_driver.so", folder / "failing_driver.json"
    subprocess.run(["cc", "-shared", "-fPIC", Path(__file__).with_suffix(".c"), "-o", library], check=True)
    driver = {"library_path": str(library), "api_version": "1.1.0"}
    manifest.write_text(json.dumps({"file_format_version": "1.0.0", "ICD": driver}))
    return {"VK_ICD_FILENAMES": str(manifest), "LOSE_GPU_AT": str(folder / "lost"), "LOSE_GPU_IN": call}
