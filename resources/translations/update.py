"""Brings the Qt Linguist catalogues up to date with the sources. With --check, fails if they are not, or incomplete.

lupdate finds the texts, and files them by class. Our catalogues have one context instead, so that a word is translated
once and keeps its translation when it moves.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree


@dataclass(frozen=True)
class Language:
    code: str
    folders: tuple[str, ...]
    plural_forms: int
    plurals_only: bool = False


# The commands speak only English, and English needs only its plural forms.
LANGUAGES = (Language("en", ("core", "ui", "app"), 2, plurals_only=True), Language("zh_CN", ("core", "ui"), 1))


@dataclass
class Message:
    plural: bool
    forms: list[str]
    finished: bool


Catalogue = dict[str, Message]


def read_catalogue(path: Path) -> Catalogue:
    catalogue = {}
    for message in ElementTree.parse(path).iter("message"):
        plural = message.get("numerus") == "yes"
        forms = [form.text or "" for form in message.iter("numerusform" if plural else "translation")]
        finished = any(forms) and message.find("translation[@type]") is None
        catalogue[message.findtext("source", "")] = Message(plural, forms, finished)
    return catalogue


def write_catalogue(path: Path, language: Language, catalogue: Catalogue) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language.code)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "spanbench"
    for text, message in sorted(catalogue.items()):
        element = ElementTree.SubElement(context, "message", {"numerus": "yes"} if message.plural else {})
        ElementTree.SubElement(element, "source").text = text
        translation = ElementTree.SubElement(element, "translation", {} if message.finished else {"type": "unfinished"})
        for form in message.forms:
            (ElementTree.SubElement(translation, "numerusform") if message.plural else translation).text = form
    ElementTree.indent(root, "")
    path.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def extract(root: Path, language: Language) -> Catalogue:
    """The texts of the sources, untranslated."""
    # Debian keeps Qt 6's tools off the path, where "lupdate" may be Qt 5's.
    lupdate = next(filter(None, map(shutil.which, ("lupdate-qt6", "/usr/lib/qt6/bin/lupdate", "lupdate"))), None)
    if lupdate is None:
        sys.exit("lupdate is missing. On Debian, install qt6-l10n-tools.")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        command = [lupdate, "-extensions", "cpp,h", "-I", ".", *language.folders, "-target-language", language.code]
        result = subprocess.run([*command, "-ts", found], cwd=root, capture_output=True, text=True, check=False)
        # lupdate warns at each use of the free tr(), but keeps the text. Only outside any namespace does it drop it.
        dropped = [line for line in result.stderr.splitlines() if "without context" in line]
        if result.returncode != 0 or dropped:
            sys.exit("lupdate failed:\n" + ("\n".join(dropped) or result.stderr))
        return {text: each for text, each in read_catalogue(found).items() if each.plural or not language.plurals_only}


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%(?:\d|L?n)", text))


def faults(language: Language, known: Catalogue, found: Catalogue) -> Iterator[str]:
    for text in sorted(known.keys() - found.keys()):
        yield f"holds {text!r}, which the sources do not; run resources/translations/update.py"
    for text, wanted in sorted(found.items()):
        message = known.get(text)
        if message is None or message.plural != wanted.plural:
            yield f"lacks {text!r}; run resources/translations/update.py"
        elif not message.finished or not all(message.forms):
            yield f"has no finished translation of {text!r}"
        elif message.plural and (len(message.forms) != language.plural_forms or "%n" in text):
            yield f"needs {language.plural_forms} plural form(s) of {text!r}, with the count as %Ln"
        elif any(placeholders(form) != placeholders(text) for form in message.forms):
            yield f"has other placeholders than {text!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    arguments = parser.parse_args()
    faulty = False
    for language in LANGUAGES:
        path = arguments.root / f"resources/translations/spanbench_{language.code}.ts"
        known, found = read_catalogue(path), extract(arguments.root, language)
        if not arguments.check:
            kept = {text: each for text, each in known.items() if text in found and each.plural == found[text].plural}
            known = found | kept
            write_catalogue(path, language, known)
        for fault in faults(language, known, found):
            print(path.name, fault)
            faulty = True
    return 1 if faulty and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
