#!/usr/bin/env bash
# Under Wine: build the Windows installer, install it, play, uninstall, and run the tests.
#
#     xvfb-run -s "-screen 0 1280x800x24" packaging/try_windows.sh [prepare|build|play|tests]...
#
# What `prepare` makes is kept in build/wine, so run it again only when a dependency changes.
# `play` upgrades from the installer that OLDER names, if that is set. `tests` gives pytest the
# words in TESTS. docs/packages.md lists what it needs.
# shellcheck source=packaging/playing.sh
. "$(dirname "$0")/playing.sh"
work=$root/build/wine
mkdir -p "$work" && cd "$work"

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d;mscms=n"
export WINEQT_QPA_FONTDIR='Z:\usr\share\fonts\truetype\dejavu'
trap 'wineserver --kill || true' EXIT  # This prefix's server alone.

# Python cannot start under Wine with its output sent to a file, so it always gets a pipe.
wine_within() { timeout "$1" wine "${@:2}" </dev/null 2>&1; }
tidy_within() { timeout "$1" sed -uE '/ALSA lib|Read access denied/d; s/\r//'; }
within() { wine_within "$@" | tidy_within "$1"; }
windows() { within 180 "$@"; }
python_path="Z:$work/python;Z:$work/python/Library/bin"
python() { WINEPATH=$python_path within 3600 "$work/python/python.exe" "$@"; }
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
    timeout 600 wineboot --init 2>/dev/null
    windows winecfg -v win10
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
    rm -rf wheel
    python3 -m pip wheel --quiet --no-deps --wheel-dir wheel ./checkout
    python -m pip install --quiet --no-index --no-deps --force-reinstall wheel/*.whl
}

tests() {
    copy_checkout
    (
        # Wine can keep the console of a program that a test killed, and that holds the pipe open.
        trap 'wineserver --kill || true' EXIT
        cd checkout
        # shellcheck disable=SC2086 # TESTS is several words.
        WINEPATH=$python_path wine_within 3600 "$work/python/python.exe" \
            -m pytest -q --tb=short ${TESTS:--n 3 --dist worksteal}
    ) | tidy_within 3600
}

build() {
    copy_checkout
    (cd checkout && PYTHONPATH=. python packaging/make.py --folder-only)
    # Wine cannot wait for a Linux program, so the last step of make.py is taken here.
    version=$(cd checkout && python3 -c "import suite; print(suite.__version__)")
    makensis -V2 "-DVERSION=$version" checkout/packaging/installer.nsi
    (cd checkout && PYTHONPATH=. python -c "import sys; sys.path.append('packaging'); import make; make.report_sizes()")
    mkdir -p "$root/dist"
    cp checkout/dist/*.exe "$root/dist"
    # That is a 32-bit program, which 64-bit Wine cannot run alone, so `play` gets a 64-bit twin.
    makensis -V2 "-DVERSION=$version" -DTARGET=amd64-unicode -DCOMPRESSOR=zlib checkout/packaging/installer.nsi
    mv checkout/dist/*.exe setup.exe
}

play_alone() {
    windows "$home/cardsuite.exe" "${SMALL_GAME[@]}" &
    id=$(window Memory)
    win_small_game "$id"
    wait $!
}

# Opens the file $1 as a double click does, waits for a window titled $2, and closes it.
double_click() {
    windows start /wait "$(winepath -w "$1")" &
    id=$(window "$2")
    sleep 5
    press "$id" ctrl+q
    wait $!
}

play() {
    user=$WINEPREFIX/drive_c/users/$(id -un)
    home="$user/AppData/Local/Programs/Card Suite" data=$user/AppData/Local/card-suite
    entry="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Card Suite.lnk"
    rm -rf "$data" "$home" "$entry"
    windows "${OLDER:-setup.exe}" /S
    play_alone
    touch "$home/_internal/left-behind"
    windows setup.exe /S
    test ! -e "$home/_internal/left-behind"
    windows "$home/cardsuite.exe" history --json | ada_won 1
    (cd "$root/assets/samples" && windows "$home/cardgame.exe" '*.game') | grep -c game | grep -qx 4

    step "The menu entry, and double clicks"
    # Windows reads the user's file types too, but Wine only the machine's.
    windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
    double_click "$entry" "Card Suite"
    double_click "$root/assets/samples/first-steps.game" Shedding
    double_click "$root/tests/fixtures/format-2.carddeck" "(Memory|Card Suite)"
    has_deck "$data" Tones

    step "The scenes"
    scenes "$home" --through wine --also switches

    step "Uninstalling"
    windows "$home/uninstall.exe" /S
    timeout 120 wineserver --wait
    test ! -e "$home"
    test ! -e "$entry"
    test "$(grep -c CardSuite prefix/user.reg || true)" = 0
    has_no_errors "$data"
}

(($#)) || set -- prepare build play tests
for part in "$@"; do
    step "$part"
    "$part"
done
step "All is well"
