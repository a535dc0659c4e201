"""Makes an installed Spanbench independent of its system, by adding what it uses of the active conda environment.

Usage: assemble.py FOLDER, where FOLDER is the prefix of `cmake --install`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
NEWEST_GLIBC = (2, 28)
GLIBC_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread|resolv|util)\.so\.\d+|ld-linux.*")
PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
]
DATA = [
    "etc/fonts/conf.d/*.conf",
    "fonts/DejaVuSans.ttf",
    "fonts/NotoSans-Italic-VF.ttf",
    "fonts/NotoSans-VF.ttf",
    "share/qt6/translations/qtbase_zh_CN.qm",
    "share/X11/locale/*.*",
    "share/X11/locale/*/Compose",
    "ssl/cacert.pem",
]
COMPILED_IN = ["cli11", "nlohmann_json"]
# These packages lack their licence's text, or the GPL on which it builds. The one beside each has it.
LICENCE_LENDERS = {"libfreetype6": "freetype", "libgcc": "readline", "libstdcxx": "readline", "qt6-main": "readline"}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    build: str
    licence: str
    folder: Path  # as it was unpacked, before conda wrote the environment's path into its files


class Environment:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix.resolve()
        self.packages: dict[str, Package] = {}
        self.owners: dict[Path, Package] = {}
        for path in prefix.glob("conda-meta/*.json"):
            record = json.loads(path.read_text(encoding="utf-8"))
            folder = Path(record["extracted_package_dir"])
            package = Package(record["name"], record["version"], record["build"], record["license"], folder)
            self.packages[package.name] = package
            self.owners.update((Path(name), package) for name in record["files"])

    def copy(self, name: Path, bundle: Path) -> Package:
        """Takes the package's own file, so that the bundle neither names this machine's folders nor looks in them."""
        real = (self.prefix / name).resolve().relative_to(self.prefix)
        package = self.owners[real]
        (bundle / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(package.folder / real, bundle / name)
        return package

    def matching(self, pattern: str) -> list[Path]:
        names = [path.relative_to(self.prefix) for path in self.prefix.glob(pattern) if path.is_file()]
        if not names:
            sys.exit(f"The conda environment has no {pattern}.")
        return names

    def libraries_of(self, binaries: list[Path]) -> set[Path]:
        found = set()
        for name, place in re.findall(r"^\t(\S+) => (.*?)(?: \(0x\w+\))?$", output("ldd", *binaries), re.MULTILINE):
            if Path(place).resolve().is_relative_to(self.prefix) and Path(place).is_absolute():
                found.add(Path("lib", name))
            elif not GLIBC_LIBRARY.fullmatch(Path(name).name):
                sys.exit(f"{name} is needed, and is not in the conda environment: {place}.")
        return found


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, env=os.environ | {"LC_ALL": "C"})


def check_glibc(binaries: list[Path]) -> None:
    for binary in binaries:
        versions = re.findall(r"Name: GLIBC_(\d+)\.(\d+)", output("x86_64-conda-linux-gnu-readelf", "-V", binary))
        if any((int(major), int(minor)) > NEWEST_GLIBC for major, minor in versions):
            sys.exit(f"{binary} needs a newer glibc than the bundle promises.")


def write_licences(packages: set[Package], environment: Environment, folder: Path) -> None:
    folder.mkdir()
    shutil.copy(HERE.parents[1] / "LICENSE", folder / "spanbench.txt")
    shutil.copy(environment.prefix / "share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION", folder / "gcc-exception.txt")
    lines = [(HERE / "licences.txt").read_text(encoding="utf-8")]
    for package in sorted(packages, key=lambda package: package.name):
        lines.append(f"{package.name} {package.version} ({package.build}): {package.licence}")
        sources = [package, environment.packages[LICENCE_LENDERS.get(package.name, package.name)]]
        texts = [source.folder / "info/licenses" for source in sources if (source.folder / "info/licenses").is_dir()]
        # SQLite is in the public domain.
        if not texts and package.licence != "blessing":
            sys.exit(f"The package {package.name} has no text of its licence.")
        for text in texts:
            shutil.copytree(text, folder / package.name, dirs_exist_ok=True)
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def assemble(bundle: Path, environment: Environment) -> None:
    program = bundle / "libexec/spanbench"
    program.parent.mkdir()
    (bundle / "bin/spanbench").rename(program)
    shutil.copy(HERE / "launcher.sh", bundle / "bin/spanbench")
    shutil.copy(HERE / "qt.conf", program.parent)

    plugins = [Path("lib/qt6/plugins", name) for name in PLUGINS]
    libraries = plugins + sorted(environment.libraries_of([program, *(environment.prefix / name for name in plugins)]))
    data = [name for pattern in DATA for name in environment.matching(pattern)]
    packages = {environment.copy(name, bundle) for name in libraries + data}
    packages.update(environment.packages[name] for name in COMPILED_IN)
    shutil.copy(HERE / "fonts.conf", bundle / "etc/fonts")

    binaries = [program, *(bundle / name for name in libraries)]
    output("x86_64-conda-linux-gnu-strip", "--strip-unneeded", *binaries)
    # An RPATH, unlike a RUNPATH, comes before the user's LD_LIBRARY_PATH.
    output("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", program)
    check_glibc(binaries)
    write_licences(packages, environment, bundle / "licences")


if __name__ == "__main__":
    assemble(Path(sys.argv[1]), Environment(Path(os.environ["CONDA_PREFIX"])))
