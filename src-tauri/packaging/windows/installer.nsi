; The Windows installer: for one user, with no administrator rights.
; scripts/packaging/windows.js defines VERSION, PAYLOAD, ICON, SIDEBAR, WORDS, OUTPUT, STUB and perhaps SIGNER.

Target ${STUB}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

!define IDENTIFIER "org.lianliankan.game"
; Both names, so that a search finds either, and a change of language leaves no second shortcut.
!define TITLE "Lianliankan 连连看"
!define GAME "$INSTDIR\lianliankan.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${IDENTIFIER}"
!define WEBVIEW2_KEY "Software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define WEBVIEW2_DOWNLOAD "https://go.microsoft.com/fwlink/p/?LinkId=2124703"
!searchparse "${VERSION}-" "" NUMERIC_VERSION "-"

Name "$(game-name)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Lianliankan"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "${TITLE} ${VERSION}"

VIProductVersion "${NUMERIC_VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Lianliankan contributors"

!ifdef SIGNER
  !finalize 'node "${SIGNER}" "%1"' = 0
  !uninstfinalize 'node "${SIGNER}" "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(play-now)"
; The page's second check box is meant for a read-me file, but runs any function.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(on-desktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(records-stay)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The languages, their words and the file types. NSIS picks the language that Windows is in.
!include "${WORDS}"

; NSIS would give Hong Kong and Macao the first Chinese in its list, which is Simplified.
!macro ChooseScript
  System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
  IntOp $0 $0 & 0xFFFF
  ${If} $0 = 0x0C04
  ${OrIf} $0 = 0x1404
    StrCpy $LANGUAGE ${LANG_TRADCHINESE}
  ${EndIf}
!macroend

; A running program cannot be opened for writing. Ending it by force could lose a game in progress.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still-running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro Associate ending type name
  WriteRegStr HKCU "Software\Classes\${ending}" "" "${type}"
  WriteRegStr HKCU "Software\Classes\${ending}\OpenWithProgids" "${type}" ""
  WriteRegStr HKCU "Software\Classes\${type}" "" "${name}"
  WriteRegStr HKCU "Software\Classes\${type}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "Software\Classes\${type}\shell\open\command" "" '"${GAME}" "%1"'
!macroend

!macro Dissociate ending type name
  ReadRegStr $0 HKCU "Software\Classes\${ending}" ""
  ${If} $0 == "${type}"
    DeleteRegValue HKCU "Software\Classes\${ending}" ""
  ${EndIf}
  DeleteRegValue HKCU "Software\Classes\${ending}\OpenWithProgids" "${type}"
  DeleteRegKey /ifempty HKCU "Software\Classes\${ending}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "Software\Classes\${ending}"
  DeleteRegKey HKCU "Software\Classes\${type}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  !insertmacro ChooseScript
FunctionEnd

Function un.onInit
  !insertmacro ChooseScript
FunctionEnd

Function CheckSystem
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(windows-too-old)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  ReadRegStr $0 HKCU "${APP_KEY}" DisplayVersion
  ${WordFind} "$0-" "-" "+1{" $1
  ${VersionCompare} $1 "${NUMERIC_VERSION}" $1
  ${If} $0 != ""
  ${AndIf} $1 = 1
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(newer-installed)" /SD IDNO IDNO`
    SetErrorLevel 2
    Quit
  ${EndIf}
FunctionEnd

; After a silent install or a "No", the game makes the same offer when it starts.
Function OfferWebView
  SetRegView 32
  ReadRegStr $0 HKLM "${WEBVIEW2_KEY}" pv
  SetRegView default
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ReadRegStr $0 HKCU "${WEBVIEW2_KEY}" pv
  ${EndIf}
  ${If} $0 == ""
  ${OrIf} $0 == "0.0.0.0"
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION "$(no-web-view)" /SD IDNO IDYES`
      ExecShell open "${WEBVIEW2_DOWNLOAD}"
    ${EndIf}
  ${EndIf}
FunctionEnd

Function AddDesktopShortcut
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "${GAME}" "" "" "" "" "" "$(tagline)"
FunctionEnd

Section
  Call CheckSystem
  !insertmacro WaitUntilClosed lianliankan.exe
  !insertmacro WaitUntilClosed llk.exe

  SetOutPath "$INSTDIR"
  ; Only some builds have it, so an upgrade may not replace it.
  Delete "$INSTDIR\WebView2Loader.dll"
  File "${PAYLOAD}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${GAME}" "" "" "" "" "" "$(tagline)"

  !insertmacro EachFileType Associate
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${APP_KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon '"${GAME}",0'
  WriteRegStr HKCU "${APP_KEY}" Publisher "The Lianliankan contributors"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0

  Call OfferWebView
SectionEnd

; The records are in $APPDATA, which this never touches.
Section Uninstall
  !insertmacro WaitUntilClosed lianliankan.exe
  !insertmacro WaitUntilClosed llk.exe

  ; By name, since /D= can put the game in a folder that holds other things.
  Delete "${GAME}"
  Delete "$INSTDIR\llk.exe"
  Delete "$INSTDIR\WebView2Loader.dll"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\CREDITS.md"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$DESKTOP\${TITLE}.lnk"
  ; The web view's cache.
  RMDir /r "$LOCALAPPDATA\${IDENTIFIER}"

  !insertmacro EachFileType Dissociate
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
