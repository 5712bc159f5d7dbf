"""For PyInstaller: one folder, with a windowed `cardsuite` and a console `cardgame`."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)  # noqa: F821 - PyInstaller gives it.

import contents
import gpl
import notices
from places import BUILD, FOLDER, HERE
from suite import __version__

MAC = sys.platform == "darwin"
WINDOW_PROGRAM = "cardsuite-gui" if MAC else "cardsuite"
ICON = None if sys.platform == "linux" else str(BUILD / ("icon.icns" if MAC else "icon.ico"))


def analysed(script, modules=(), data=(), without=()):
    analysis = Analysis(
        [str(HERE / script)],
        pathex=[str(HERE.parent)],
        # These load their parts by name.
        hiddenimports=[*collect_submodules("chardet"), *modules],
        datas=[*collect_data_files("chardet"), *data],
        excludes=[*contents.UNUSED_MODULES, *contents.GPL_MODULES, *without],
        runtime_hooks=[str(HERE / "own_libraries.py")],
        # The LGPL wants these replaceable, so they stay out of the program's own file.
        module_collection_mode=dict.fromkeys(("PySide6", "shiboken6", "zeroconf"), "pyc"),
    )
    analysis.binaries = contents.wanted(analysis.binaries)
    analysis.datas = contents.wanted(analysis.datas)
    gpl.refuse(place for place, _, _ in [*analysis.pure, *analysis.binaries, *analysis.datas])
    return analysis


def program(name, analysis, console):
    code = PYZ(analysis.pure)
    return EXE(code, analysis.scripts, name=name, console=console, icon=ICON, exclude_binaries=True)


window = analysed(
    "entry_cardsuite.py",
    [*collect_submodules("suite"), *collect_submodules("zeroconf")],
    [
        *contents.own_files(),
        *collect_data_files("wormhole_mailbox_server", includes=["db-schemas"]),
        *collect_data_files("autobahn.nvx", includes=["*.c"]),  # It reads them as it is imported.
    ],
)
console = analysed("entry_cardgame.py", without=["PySide6", "PIL", "suite.ui", "suite.launch"])
(BUILD / "notices.txt").write_text(notices.text([*window.pure, *window.binaries]), encoding="utf-8")

folder = COLLECT(
    program(WINDOW_PROGRAM, window, console=False),
    program("cardgame", console, console=True),
    window.binaries,
    window.datas,
    console.binaries,
    [("assets/notices.txt", str(BUILD / "notices.txt"), "DATA")],
    name=FOLDER.name,
)
if MAC:
    kinds = {"game": "Shedding game", "carddeck": "Memory deck"}
    BUNDLE(
        folder,
        name="Card Suite.app",
        icon=ICON,
        bundle_identifier="app.card-suite",
        version=__version__,
        info_plist={
            # Left to itself, PyInstaller takes these three from `cardgame`, a console program.
            "CFBundleExecutable": WINDOW_PROGRAM,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",
            "CFBundleLocalizations": list(contents.LANGUAGES),
            "NSLocalNetworkUsageDescription": "To play with friends in the same house.",
            "NSMicrophoneUsageDescription": "To record a sound for a card.",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeExtensions": [suffix],
                    "CFBundleTypeName": name,
                    "CFBundleTypeRole": "Viewer",
                }
                for suffix, name in kinds.items()
            ],
        },
    )
