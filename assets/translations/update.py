"""Bring the translation files up to date with the source, and compile them.

    .venv/bin/python assets/translations/update.py [LANGUAGE...]

Naming a language, such as `it`, starts a file for it. English holds only the plurals, which are
filled in here from the "(s)" in each source text.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

HERE = Path(__file__).resolve().parent
SOURCES = sorted(HERE.parents[1].glob("suite/**/*.py"))


def qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(PySide6.__file__).with_name(name)
    subprocess.run([tool, "-silent", *arguments], check=True)


def extract(target: Path, *options: str) -> None:
    """Collect the source's texts into the .ts file `target`."""
    # The layers without Qt mark their texts by making a Message or an InputError of them.
    aliases = "-tr-function-alias", "QT_TR_NOOP+=Message,QT_TR_NOOP+=InputError"
    tidy = "-locations", "none", "-no-obsolete"
    qt_tool("lupdate", *aliases, *tidy, *options, *SOURCES, "-ts", target)


def fill_english_plurals(path: Path) -> None:
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.clear()
            for form, ending in zip(translation, ("", "s"), strict=True):
                form.text = source.replace("(s)", ending)
    tree.write(path, encoding="utf-8", xml_declaration=True)


def main(languages: list[str]) -> None:
    english = HERE / "cardsuite_en.ts"
    extract(english, "-pluralonly")
    fill_english_plurals(english)
    files = {*HERE.glob("*.ts"), *(HERE / f"cardsuite_{language}.ts" for language in languages)}
    for path in files - {english}:
        extract(path)
    qt_tool("lrelease", *sorted(files))


if __name__ == "__main__":
    main(sys.argv[1:])
