@echo off
rem Makes a double click open mazes and packs in the mousemaze.exe beside this file, for this user only.
rem Run it again after moving the folder. With /remove, it undoes that.
setlocal
set "classes=HKCU\Software\Classes"
set "kind=MouseMaze.File"

if /i "%~1"=="/remove" (
    for %%K in (.maze .mazedata .mazepack %kind%) do reg delete "%classes%\%%K" /f >nul
    exit /b
)

reg add "%classes%\%kind%" /ve /d "Mouse Maze" /f >nul
reg add "%classes%\%kind%\DefaultIcon" /ve /d "%~dp0mousemaze.exe,0" /f >nul
reg add "%classes%\%kind%\shell\open\command" /ve /d "\"%~dp0mousemaze.exe\" \"%%1\"" /f >nul
for %%E in (.maze .mazedata .mazepack) do reg add "%classes%\%%E" /ve /d "%kind%" /f >nul
