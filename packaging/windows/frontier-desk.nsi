; The Windows installer. `build-installer` runs this.
; It installs for one user, and knows nothing of the library, which is in another folder.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\Frontier Desk.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall"
!define OUR_KEY "${UNINSTALL}\org.frontierdesk.FrontierDesk"
!define FIRST_RELEASES_KEY "${OUR_KEY}_is1" ; Version 0.1 came with Inno Setup.
!define SUFFIX_KEY "Software\Classes\.frontier"
!define FILE_TYPE "FrontierDesk.Campaign"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"

Name "Frontier Desk"
BrandingText "Frontier Desk ${VERSION}"
OutFile "..\..\dist\frontier-desk-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Frontier Desk"
InstallDirRegKey HKCU "${OUR_KEY}" InstallLocation

!define MUI_ICON frontier-desk.ico
!define MUI_UNICON frontier-desk.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LIBRARY_STAYS)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString WELCOME ${LANG_ENGLISH} "This installs Frontier Desk ${VERSION} for you alone, and \
    replaces any earlier version. Your campaigns stay as they are.$\n$\nFrontier Desk is a free, \
    unofficial fan tool under the MIT licence. You need the games' own books to play."
LangString WELCOME ${LANG_SPANISH} "Esto instala Frontier Desk ${VERSION} solo para ti y \
    sustituye cualquier versión anterior. Tus campañas no cambian.$\n$\nFrontier Desk es una \
    herramienta gratuita y no oficial, con licencia MIT. Para jugar necesitas los libros de los juegos."
LangString LIBRARY_STAYS ${LANG_ENGLISH} \
    "This removes the program. Your library, with your campaigns and their backups, stays."
LangString LIBRARY_STAYS ${LANG_SPANISH} \
    "Esto quita el programa. Tu biblioteca, con tus campañas y sus copias de seguridad, se conserva."
LangString STILL_OPEN ${LANG_ENGLISH} "Frontier Desk is open. Close it, then try again."
LangString STILL_OPEN ${LANG_SPANISH} "Frontier Desk está abierto. Ciérralo y vuelve a intentarlo."
LangString CAMPAIGN ${LANG_ENGLISH} "Frontier Desk campaign"
LangString CAMPAIGN ${LANG_SPANISH} "Campaña de Frontier Desk"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed path
    ${DoWhile} ${FileExists} "${path}"
        ClearErrors
        FileOpen $0 "${path}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, so that nothing of the user's goes along.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\frontier-desk.exe"
    RMDir /r "$INSTDIR\_internal"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\frontier-desk.exe"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ReadRegStr $0 HKCU "${FIRST_RELEASES_KEY}" "Inno Setup: App Path"
    ${If} $0 != ""
        StrCpy $INSTDIR $0
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    Delete "$INSTDIR\unins000.exe"
    Delete "$INSTDIR\unins000.dat"
    DeleteRegKey HKCU "${FIRST_RELEASES_KEY}"

    SetOutPath "$INSTDIR"
    File /r "..\..\dist\frontier-desk\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Frontier Desk.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(CAMPAIGN)"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${OUR_KEY}" DisplayName "Frontier Desk"
    WriteRegStr HKCU "${OUR_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${OUR_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${OUR_KEY}" Publisher "The Frontier Desk authors"
    WriteRegStr HKCU "${OUR_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${OUR_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${OUR_KEY}" NoModify 1
    WriteRegDWORD HKCU "${OUR_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${OUR_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Frontier Desk.lnk"

    ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${SUFFIX_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${FILE_TYPE_KEY}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${OUR_KEY}"
SectionEnd
