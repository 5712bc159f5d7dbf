; The Windows installer. It is for one user, so it needs no administrator.
; Saved games are in %LOCALAPPDATA%\card-suite, which it never touches.

; NSIS for Windows makes 32-bit installers only, which install 64-bit programs just as well.
; A Wine with no 32-bit part needs -DTARGET=amd64-unicode.
!define /ifndef TARGET x86-unicode
Target ${TARGET}
!define /ifndef COMPRESSOR lzma
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!define NAME "Card Suite"
!define BUILD "..\build\win32"
!define PROGRAM "$INSTDIR\cardsuite.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\card-suite"

Name "${NAME}"
OutFile "..\dist\card-suite-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${BUILD}\icon.ico"
!define MUI_UNICON "${BUILD}\icon.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It follows Windows' language; the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Arabic

!macro OPEN_WITH_US SUFFIX TITLE
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "CardSuite.${SUFFIX}"
  WriteRegStr HKCU "${CLASSES}\CardSuite.${SUFFIX}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\CardSuite.${SUFFIX}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\CardSuite.${SUFFIX}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro FORGET SUFFIX
  ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} $0 == "CardSuite.${SUFFIX}"
    DeleteRegKey HKCU "${CLASSES}\.${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\CardSuite.${SUFFIX}"
!macroend

; A program that is open cannot be deleted, and must not lose its libraries meanwhile.
!macro REMOVE_PROGRAMS
  retry:
  Delete "${PROGRAM}"
  ${If} ${FileExists} "${PROGRAM}"
    StrCpy $0 "${PROGRAM}"
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(^FileError_NoIgnore)" /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
  Delete "$INSTDIR\cardgame.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro TELL_EXPLORER
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro REMOVE_PROGRAMS
  SetOutPath "$INSTDIR"
  File /r "${BUILD}\card-suite\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  !insertmacro OPEN_WITH_US game "Shedding game"
  !insertmacro OPEN_WITH_US carddeck "Memory deck"
  !insertmacro TELL_EXPLORER

  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro REMOVE_PROGRAMS
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro FORGET game
  !insertmacro FORGET carddeck
  !insertmacro TELL_EXPLORER
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
