@echo off
rem For Windows: put a shortcut to this file in the Startup folder.
cd /d "%~dp0.."
:again
.venv\Scripts\rummikub.exe
if %errorlevel%==0 exit /b
if %errorlevel%==78 (pause & exit /b)
rem Discord resets the token after 1,000 logins in a day.
timeout /t 120
goto again
