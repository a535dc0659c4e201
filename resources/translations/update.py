"""Brings the Qt Linguist catalogue up to date with the sources. With --check, fails on what is untranslated instead.

lupdate cannot do this: it skips the tr() that core calls outside any class.
"""

import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = Path(__file__).with_name("spanbench_zh_CN.ts")
LITERAL = r'"(?:\\.|[^"\\])*"'


def source_texts() -> list[str]:
    texts = set()
    for folder in ("core", "ui"):
        for path in [*(ROOT / folder).rglob("*.cpp"), *(ROOT / folder).rglob("*.h")]:
            code = path.read_text(encoding="utf-8")
            for call in re.findall(rf"\b(?:tr|QT_TR_NOOP)\(\s*((?:{LITERAL}\s*)+)\)", code):
                texts.add("".join(map(json.loads, re.findall(LITERAL, call))))
    return sorted(texts)


def placeholders(text: str) -> list[str]:
    return sorted(set(re.findall(r"%\d", text)))


def main() -> int:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    known = {each.findtext("source", ""): each.findtext("translation", "") for each in messages}
    texts = source_texts()
    if "--check" in sys.argv:
        faulty = [text for text in texts if not known.get(text) or placeholders(text) != placeholders(known[text])]
        for text in faulty:
            print(f"{CATALOGUE.name} lacks a fitting translation of {text!r}")
        return 1 if faulty else 0
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "spanbench"
    for text in texts:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, "")
    CATALOGUE.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
