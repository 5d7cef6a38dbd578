; Untried. After the PyInstaller build:  iscc /DVersion=0.1.0 packaging\windows\frontier-desk.iss
[Setup]
AppId=org.frontierdesk.FrontierDesk
AppName=Frontier Desk
AppVersion={#Version}
DefaultDirName={autopf}\Frontier Desk
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesInstallIn64BitMode=x64compatible
LicenseFile=..\..\LICENSE
OutputDir=..\..\dist
OutputBaseFilename=frontier-desk-{#Version}-setup

[Files]
Source: "..\..\dist\frontier-desk\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Frontier Desk"; Filename: "{app}\Frontier Desk.exe"

[Run]
Filename: "{app}\Frontier Desk.exe"; Description: "Open Frontier Desk"; Flags: postinstall nowait skipifsilent
