"""Stands in for GaussianDreamer's `launch.py`: its command line, configuration and output layout.

The result is a rod of solid splats inside a cloud of transparent ones.
"""

import argparse
import json
import os
import sys
from pathlib import Path

import numpy as np
from omegaconf import OmegaConf

FIELDS = ["x", "y", "z", "nx", "ny", "nz", "f_dc_0", "f_dc_1", "f_dc_2", "opacity"]
FIELDS += ["scale_0", "scale_1", "scale_2", "rot_0", "rot_1", "rot_2", "rot_3"]


def write_splats(path, centres, opacities):
    rows = np.zeros((len(centres), len(FIELDS)), "<f4")
    rows[:, :3], rows[:, FIELDS.index("opacity")] = centres, opacities
    header = ["ply", "format binary_little_endian 1.0", f"element vertex {len(rows)}"]
    header += [f"property float {field}" for field in FIELDS] + ["end_header\n"]
    path.write_bytes("\n".join(header).encode() + rows.tobytes())


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--config", required=True)
    parser.add_argument("--gpu", required=True)
    parser.add_argument("--train", action="store_true", required=True)
    arguments, overrides = parser.parse_known_args()
    config = OmegaConf.merge(OmegaConf.load(arguments.config), OmegaConf.from_cli(overrides))
    OmegaConf.resolve(config)

    record = {"prompt": config.system.prompt_processor.prompt, "seed": config.seed}
    parts = config.system.prompt_processor, config.system.guidance
    record["models"] = [part.pretrained_model_name_or_path for part in parts]
    with Path("runs.jsonl").open("a") as runs:
        print(json.dumps({**record, "environment": dict(os.environ)}), file=runs)
    for step in range(50):
        print(f"step {step}", end="\r", flush=True)
    if Path(f"crash-{config.seed}").exists():
        sys.exit("RuntimeError: CUDA out of memory")

    trial = config.tag + ("@20240101-000000" if config.get("use_timestamp", True) else "")
    save = Path(config.exp_root_dir, config.name, trial, "save")
    save.mkdir(parents=True)
    noise = np.random.default_rng(config.seed).uniform(-1, 1, (2000, 3))
    write_splats(save / "shape.ply", noise, 5)
    if not Path("no-result").exists():
        centres = np.concatenate([noise[:1000] * [0.1, 0.1, 1], noise[1000:]])
        write_splats(save / "last_3dgs.ply", centres, np.repeat([4, -8], 1000))


if __name__ == "__main__":
    main()
