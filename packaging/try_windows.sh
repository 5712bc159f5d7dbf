#!/usr/bin/env bash
# Under Wine: run the tests, build the Windows installer, install it, play a game and uninstall.
#
#     xvfb-run -s "-screen 0 1280x800x24" packaging/try_windows.sh [prepare|tests|build|play]...
#
# It needs micromamba, and Debian's wine, wine64, fonts-wine, nsis, binutils and xdotool.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$root/build/wine
. "$root/packaging/playing.sh"
mkdir -p "$work" && cd "$work"

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d;mscms=n"
export WINEQT_QPA_FONTDIR='Z:\usr\share\fonts\truetype\dejavu'
trap 'wineserver --kill || true' EXIT  # This prefix's server alone.

# Python cannot start under Wine with its output sent to a file, so it always gets a pipe.
windows() { timeout 1800 wine "$@" </dev/null 2>&1 | sed -uE '/ALSA lib|Read access denied/d; s/\r//'; }
python() { WINEPATH="Z:$work/python;Z:$work/python/Library/bin" windows "$work/python/python.exe" "$@"; }
pip() {
    python3 -m pip install --quiet --target python/Lib/site-packages --platform win_amd64 \
        --python-version 3.11 --only-binary=:all: "$@"
}

prepare() {
    rm -rf python prefix wheel
    # Python 3.12 crashes under Wine 8.
    micromamba create -q -y -p "$work/python" --platform win-64 -c conda-forge python=3.11 pip
    mv python/lib/python3.11/site-packages/* python/Lib/site-packages/ && rm -r python/lib
    # pip reads markers for the system that it runs on, so it is told what only Windows needs.
    python3 -m pip wheel --quiet --no-deps --wheel-dir wheel "$root"
    pip "$(echo wheel/*.whl)[sound,network,heic,test,package]" colorama pefile pywin32-ctypes pywin32
    wineboot --init 2>/dev/null && wine winecfg -v win10
    stand_in_for_system_libraries
}

# Wine 8 lacks three that Qt and Rust need. These go into the prefix, never into the installer.
stand_in_for_system_libraries() {
    rm -rf icu
    micromamba create -q -y -p "$work/icu" --platform win-64 -c conda-forge --no-deps icu=78.3
    { echo "LIBRARY icuuc.dll"; echo EXPORTS; objdump -p icu/Library/bin/icuuc78.dll |
        grep -oiE '\bucnv_\w+_78$' | sort -u | sed -E 's/(.*)_78/\1 = icuuc78.\1_78/'; } > icuuc.def
    ld -m i386pep --shared -e 0 -o icuuc.dll icuuc.def
    { echo "LIBRARY mscms.dll"; echo EXPORTS; printf '%s = fail\n' GetColorProfileFromHandle \
        CloseColorProfile WcsCreateIccProfile OpenColorProfileW; } > mscms.def
    printf '.text\n.globl fail\nfail: xor %%eax,%%eax\nret\n' | as -o fail.o
    objcopy -O pe-x86-64 fail.o fail.obj
    ld -m i386pep --shared -e 0 -o mscms.dll fail.obj mscms.def
    printf '%s\n' "LIBRARY bcryptprimitives.dll" EXPORTS "ProcessPrng = advapi32.SystemFunction036" > random.def
    ld -m i386pep --shared -e 0 -o bcryptprimitives.dll random.def
    cp --remove-destination ./*.dll icu/Library/bin/icu{uc,dt}78.dll prefix/drive_c/windows/system32/
}

# The programs and the tests come from a copy, as they would from a fresh clone.
copy_checkout() {
    rm -rf checkout && mkdir checkout
    git -C "$root" ls-files -z | tar -C "$root" --null -T - -c | tar -x -C checkout
    python3 -m pip wheel --quiet --no-deps --wheel-dir wheel ./checkout
    python -m pip install --quiet --no-index --no-deps --force-reinstall wheel/*.whl
}

tests() {
    copy_checkout
    (cd checkout && python -m pytest -q --tb=short -n 3 --dist worksteal)
}

build() {
    copy_checkout
    (cd checkout && PYTHONPATH=. python packaging/make.py --folder-only)
    # Wine cannot wait for a Linux program, so the last step of make.py is taken here.
    version=$(cd checkout && python3 -c "import suite; print(suite.__version__)")
    makensis -V2 "-DVERSION=$version" checkout/packaging/installer.nsi
    mkdir -p "$root/dist" && cp checkout/dist/*.exe "$root/dist" && du -m checkout/dist/*.exe
    # That is a 32-bit program, which 64-bit Wine cannot run alone, so `play` gets a 64-bit twin.
    makensis -V2 "-DVERSION=$version" -DTARGET=amd64-unicode checkout/packaging/installer.nsi
}

play() {
    local user=$WINEPREFIX/drive_c/users/$(id -un)
    local home="$user/AppData/Local/Programs/Card Suite" data=$user/AppData/Local/card-suite
    local entry="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Card Suite.lnk"
    rm -rf "$data"
    windows checkout/dist/*.exe /S
    test -f "$entry"
    (cd checkout/assets/samples && windows "$home/cardgame.exe" '*.game') | grep -c game | grep -x 4
    windows "$home/cardgame.exe" --check --time-limit 30 --cases checkout/assets/samples \
        -- "$(winepath -w "$home/cardgame.exe")" | grep "4 of 4 right"

    windows "$home/cardsuite.exe" "${SMALL_GAME[@]}" &
    win_small_game "$(window Memory)"
    wait $!

    # As a double click does. Windows reads the user's file types too, but Wine only the machine's.
    windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
    windows start /wait "$(winepath -w checkout/assets/samples/first-steps.game)" &
    press "$(window Shedding)" End ctrl+q
    wait $!

    windows checkout/dist/*.exe /S  # An upgrade.
    windows "$home/cardsuite.exe" history --json | ada_won 1
    windows "$home/uninstall.exe" /S
    wineserver --wait
    test ! -e "$home"
    test ! -e "$entry"
    test "$(grep -c CardSuite prefix/user.reg)" = 0
    test -f "$data/cardsuite.sqlite3"
    test ! -e "$data/errors.log"
}

for step in ${@:-prepare tests build play}; do
    echo "== $step"
    "$step"
done
echo "All is well."
